// Showing a scene that the host has drawn.
import { morph, parse } from "./morph.js";
import { fillIn, loadPictures } from "./pictures.js";
import { markRows } from "./rows.js";

const CARD_WIDTHS = [260, 220, 190, 165, 145, 128, 112, 100, 90, 80, 72, 64, 57, 51, 46];
const NARROWEST_IN_HAND = 56;
const PHONE = matchMedia("(max-width: 760px), (max-height: 480px)"); // As in the style sheets.
let [trayHeights, inSight, feltHeights] = [[], null, 0];

export const scene = document.getElementById("scene");

/** Returns whether it was news. One that was overtaken on its way is dropped. */
export function show(html) {
  const wanted = parse(html).getElementById("scene");
  const [[epoch, number], [oldEpoch, oldNumber]] = [wanted, scene].map(({ dataset }) => dataset.stamp.split("."));
  if (epoch === oldEpoch && Number(number) <= Number(oldNumber)) return false;
  const [asked, figures, hadFocus] = [question(), values(), scene.contains(document.activeElement)];
  const wasTyping = document.activeElement?.matches("input");
  const paper = scene.querySelector(".paper");
  const wasAtEnd = !paper || paper.scrollHeight - paper.scrollTop - paper.clientHeight < 20;
  fillIn(wanted);
  morph(scene, wanted);
  arrange();
  if (wasAtEnd) showLastRound();
  for (const [element, value] of values()) showChange(element, value - (figures.get(element) ?? value));
  if (question() !== asked) document.getElementById("announcer").textContent = question();
  if (hadFocus && (!scene.contains(document.activeElement) || question() !== asked)) keepFocus(wasTyping);
  return true;
}

export function arrange() {
  loadPictures();
  fitHand();
  steadyTray();
  fitCards();
  markRows(scene);
  const log = scene.querySelector(".news ol");
  if (log) log.scrollTop = log.scrollHeight;
  document.title = scene.querySelector("h1").textContent;
}

export function showLastRound() {
  scene.querySelector(".paper")?.scrollTo({ top: 1e6 });
}

/** On a wide screen, a hand that does not fit beside the buttons takes the whole width, and then smaller cards. */
function fitHand() {
  const [tray, hands] = [".tray", ".tray .hands"].map((selector) => scene.querySelector(selector));
  if (!hands) return;
  const fits = () => PHONE.matches || hands.scrollWidth <= hands.clientWidth;
  hands.style.removeProperty("--hand");
  tray.classList.remove("long-hand");
  tray.classList.toggle("long-hand", !fits());
  for (let width = hands.querySelector(".tile")?.offsetWidth - 4; !fits() && width >= NARROWEST_IN_HAND; width -= 4) {
    hands.style.setProperty("--hand", `${width}px`);
  }
}

/** On a wide screen it stays as tall as it lately was, so that the table does not jump at every tap. */
function steadyTray() {
  const tray = scene.querySelector(".tray");
  if (!tray) return;
  tray.style.minHeight = "";
  trayHeights = PHONE.matches ? [0] : [tray.offsetHeight, ...trayHeights.slice(0, 5)];
  tray.style.minHeight = `min(52dvh, ${Math.max(...trayHeights)}px)`;
}

function fitCards() {
  const [felt, seats] = [".felt", ".seats"].map((selector) => scene.querySelector(selector));
  if (!felt) return;
  const fits = (width) => {
    seats.style.setProperty("--card", `${width}px`);
    const boxes = [felt, ...seats.querySelectorAll(".seat, .plate")];
    return felt.scrollHeight <= felt.clientHeight && boxes.every((box) => box.scrollWidth <= box.clientWidth + 6);
  };
  const widths = CARD_WIDTHS.filter((width) => width <= Math.max(90, felt.clientWidth / 7));
  const scrolled = felt.scrollTop; // Trying out the widths moves it.
  let [low, high] = [0, widths.length - 1];
  seats.className = "seats roomy";
  seats.classList.toggle("roomy", fits(widths[0]));
  for (const last of ["tight", "cramped"]) seats.classList.toggle(last, !fits(widths[high]));
  if (seats.matches(".cramped")) low = high; // Its rows scroll, so larger cards would only seem to fit.
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fits(widths[middle])) high = middle;
    else low = middle + 1;
  }
  // On a table that is too crowded even so, what matters now is brought into sight.
  if (!fits(widths[low])) {
    felt.scrollTop = scrolled;
    const wanted = [".tappable:not(.open *)", ".combat", ".turn:not(.open *)"].map((selector) => felt.querySelector(selector)).find(Boolean);
    const heights = `${felt.clientHeight} ${felt.scrollHeight}`;
    if (wanted && (wanted !== inSight || heights !== feltHeights)) {
      for (const each of [wanted.closest(".seat"), wanted]) each?.scrollIntoView({ block: "nearest" });
    }
    [inSight, feltHeights] = [wanted, heights];
  }
}

function question() {
  return [...scene.querySelectorAll("#prompt, #warning, .cover p")].map(({ textContent }) => textContent).join(" ");
}

function values() {
  return new Map([...scene.querySelectorAll("[data-value]")].map((element) => [element, Number(element.dataset.value)]));
}

/** Someone who was typing goes on in the same box, or in the first of the next round's. */
function keepFocus(wasTyping) {
  if (document.activeElement?.matches(".bar *, .picked, .boxes input")) return;
  const box = scene.querySelector(".boxes input");
  if (box && (wasTyping || !scene.querySelector(".choices .dice")) && matchMedia("(pointer: fine)").matches) box.focus();
  else scene.querySelector("#prompt").focus({ preventScroll: true });
}

function showChange(element, change) {
  if (!change) return;
  const { right, top, height } = element.getBoundingClientRect();
  const label = document.createElement("span");
  label.className = change < 0 ? "change loss" : "change";
  label.textContent = change < 0 ? `−${-change}` : `+${change}`;
  label.ariaHidden = "true";
  Object.assign(label.style, { left: `${right}px`, top: `${top + height / 3}px`, fontSize: `${Math.max(20, height * 0.45)}px` });
  label.onanimationend = () => label.remove();
  document.body.append(label);
}
