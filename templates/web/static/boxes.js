// The boxes of a menu. Enter goes on to the next one, and from the last it makes the menu's first tap.
import { scene } from "./scene.js";

scene.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".boxes input")) return;
  event.preventDefault();
  const boxes = [...scene.querySelectorAll(".boxes input")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (next) next.focus();
  else scene.querySelector(".actions .tap").click();
});

scene.addEventListener("focusin", ({ target }) => target.matches(".boxes input") && target.select());

/** The box whose number the browser cannot read. It would be sent as a blank, and so be lost. */
export function unreadableBox() {
  return [...scene.querySelectorAll(".boxes input")].find((box) => box.validity.badInput);
}
