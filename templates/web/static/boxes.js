// The boxes of a menu. Enter goes on to the next one, and from the last it makes the menu's first tap.
import { scene } from "./scene.js";

const drafts = new Map(); // By name: what was typed in a box that is kept, and the host's value that it was typed over.
let match = "";

scene.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  if (!event.target.matches(".boxes input")) return;
  const boxes = [...scene.querySelectorAll(".boxes input")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (next) next.focus();
  else scene.querySelector(".actions .tap").click();
});

scene.addEventListener("focusin", ({ target }) => target.matches(".boxes input") && target.select());

scene.addEventListener("input", ({ target: box }) => {
  if (box.matches("[data-kept]")) drafts.set(box.name, { typed: box.value, over: box.defaultValue });
});

/** Puts back what was typed, unless another device has filled that box in since. */
function restoreDrafts() {
  const [now] = (scene.dataset.version ?? "").split(".");
  if (now !== match || scene.matches(".over")) drafts.clear();
  match = now;
  for (const box of scene.querySelectorAll("[data-kept]")) {
    const draft = drafts.get(box.name);
    if (draft && draft.over !== box.defaultValue) {
      drafts.delete(box.name);
      box.value = box.defaultValue;
    } else if (draft && box.value !== draft.typed) {
      box.value = draft.typed;
    }
  }
}

/** The box whose number the browser cannot read. It would be sent as a blank, and so be lost. */
export function unreadableBox() {
  return [...scene.querySelectorAll(".boxes input")].find((box) => box.validity.badInput);
}

new MutationObserver(restoreDrafts).observe(scene, { attributeFilter: ["data-stamp"] });
restoreDrafts();
