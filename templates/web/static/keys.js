// Playing by keyboard: arrows and first letters move among what can be tapped, and Escape goes back.
import { scene } from "./scene.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const PAUSE = 900; // After this many milliseconds, a letter starts a new name.
let [typed, typedAt] = ["", -PAUSE];

document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input") && event.key !== "Escape") return;
  const choices = [...scene.querySelectorAll(".tray button:not([type=button]), .felt .tappable")].sort(trayFirst);
  if (event.key === "Escape") {
    scene.querySelector(".back")?.click();
  } else if (event.key in STEPS && !event.target.matches("[role=log]")) {
    const place = choices.indexOf(document.activeElement);
    choices.at(place < 0 ? Math.min(0, STEPS[event.key]) : (place + STEPS[event.key]) % choices.length)?.focus();
    event.preventDefault();
  } else if (event.key === " " && event.timeStamp - typedAt < PAUSE) {
    event.preventDefault(); // It is a part of a name, and no tap.
    typedAt = event.timeStamp;
  } else if (event.key.length === 1 && event.key !== " ") {
    typed = (event.timeStamp - typedAt < PAUSE ? typed : "") + folded(event.key);
    typedAt = event.timeStamp;
    choices.find((choice) => folded(choice.querySelector("img")?.alt || choice.textContent).startsWith(typed))?.focus();
  }
});

function trayFirst(one, other) {
  return Boolean(other.closest(".offer, .bench, .actions")) - Boolean(one.closest(".offer, .bench, .actions"));
}

export function folded(text) {
  return text.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}
