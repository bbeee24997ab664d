// The table's page. It knows no game: it shows the scenes that the host draws, and tells it of taps.
import "./filter.js";
import "./keys.js";
import "./language.js";
import "./timer.js";
import { unreadableBox } from "./boxes.js";
import { allowDragging } from "./dragging.js";
import { addressOf, fieldsOf, listen, request } from "./link.js";
import * as panel from "./panel.js";
import { arrange, scene, show, showLastRound } from "./scene.js";

// The answer to a tap comes so soon that the second half of a double tap would land on the next menu.
const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };
const TOAST = 4000;
let [lastTap, isSending, toastTimer] = [null, false];

scene.addEventListener("click", (event) => {
  if (!event.detail || !event.target.closest("button")) return;
  const { timeStamp: time, clientX: x, clientY: y } = event;
  if (lastTap && time - lastTap.time < DOUBLE_TAP.milliseconds && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { time, x, y };
  }
});

scene.addEventListener("submit", (event) => {
  event.preventDefault();
  const box = event.submitter?.closest(".actions") && unreadableBox();
  if (box) box.reportValidity();
  else send(addressOf(scene, event.submitter), fieldsOf(scene, event.submitter));
});
allowDragging((path) => send(addressOf(scene), fieldsOf(scene, { name: "path", value: path, dataset: {} })));

async function send(address, fields) {
  if (isSending) return;
  isSending = true;
  document.body.ariaBusy = "true";
  try {
    show(await request(address, fields));
    toast("");
  } catch (error) {
    toast(error.message);
  }
  isSending = false;
  document.body.ariaBusy = "false";
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest(".word")) event.preventDefault();
  const [opener, card] = ["[data-panel]", "[data-card][type=button]"].map((selector) => target.closest(selector));
  if (opener) panel.open(opener.dataset.panel);
  else if (card) panel.enlarge(card);
});

// A card that a tap would play is seen close by holding it, or with the right button.
document.addEventListener("contextmenu", (event) => {
  const card = event.target.closest("[data-card]");
  if (!card) return;
  event.preventDefault();
  panel.enlarge(card);
});

// Not pointerover, which a card that is drawn under a resting mouse gets too.
scene.addEventListener("pointerleave", () => point(null));
for (const name of ["pointermove", "focusin"]) scene.addEventListener(name, ({ target }) => point(target));

function point(element) {
  const card = element?.closest("[data-card]")?.dataset.card;
  document.body.style.setProperty("--pointed", card ? `url("${card}")` : "none");
}

function toast(message) {
  const element = document.getElementById("toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST);
}

// A card that was pointed at may be in a hand that has since been covered.
new MutationObserver(() => point(null)).observe(scene, { attributeFilter: ["data-stamp"] });
let viewer = scene.dataset.viewer;
new MutationObserver(() => {
  if (viewer !== scene.dataset.viewer) panel.closeSecrets();
  viewer = scene.dataset.viewer;
}).observe(scene, { attributeFilter: ["data-viewer"] });
// The host's screen is the scoreboard, and must not go dark. Browsers allow this to no phone, as it takes HTTPS.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
addEventListener("resize", arrange);
document.fonts.ready.then(arrange);
arrange();
showLastRound();
listen((html) => {
  show(html);
  panel.refresh();
});
if (location.hash === "#players") {
  history.replaceState(null, "", "/table");
  panel.open("players");
}
