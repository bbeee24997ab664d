// The message of a mistake, as it stands under the words at fault.
import { act } from "./workshop-actions.js";
import { element, stamp } from "./workshop-host.js";

/** `fix` is called with the words that a click has chosen in place of the faulty ones. */
export function messageOf(mark, fix) {
  const lines = mark.lines.map(({ text, fix: words, component }) => {
    if ((words === null && !component) || !fix) return element("p", { textContent: text });
    const button = stamp("fix");
    button.querySelector("span").textContent = text;
    button.addEventListener("mousedown", (event) => event.preventDefault()); // Losing the focus could move it away.
    button.addEventListener("click", () => (component ? act("add-component", { sentence: text }) : fix(words)));
    return button;
  });
  return element("div", { className: `problem mark${mark.isWarning ? " mild" : ""}`, role: "alert" }, ...lines);
}
