// Dragging cards with a mouse. A drop is the same two taps as picking the card and then the place.
import { scene } from "./scene.js";

let dragged = null; // The path of taps that picks it, and the place that it comes from.

/** `tap` sends a path of taps to the host. */
export function allowDragging(tap) {
  scene.addEventListener("dragstart", (event) => {
    const tile = event.target.closest?.(".open .tile");
    const path = tile && pathTo(tile);
    if (!path) return event.preventDefault();
    dragged = { path, from: tile.closest("[data-drop]")?.dataset.drop };
    event.dataTransfer.effectAllowed = "move";
    document.body.classList.add("dragging");
  });
  scene.addEventListener("dragover", (event) => {
    const place = placeUnder(event);
    mark(place);
    if (place) event.preventDefault();
  });
  scene.addEventListener("drop", (event) => {
    event.preventDefault();
    const place = placeUnder(event);
    if (place) tap(`${dragged.path} to:${place.dataset.drop}`);
  });
  // The card may have been redrawn by then, and so never hear that its drag has ended.
  for (const name of ["dragend", "drop", "pointerdown"]) document.addEventListener(name, stop);
}

/** A picked card takes the other picked ones with it. A pile's top card is moved from the pile's menu. */
function pathTo(tile) {
  if (tile.matches(".picked")) return scene.dataset.path;
  return tile.dataset.key === "shown" ? "" : tile.dataset.key.replace(/^top:/, "zone:");
}

function placeUnder({ target }) {
  const place = dragged && target.closest?.("[data-drop]");
  return place && place.dataset.drop !== dragged.from ? place : null;
}

function mark(place) {
  for (const other of scene.querySelectorAll(".under")) other.classList.toggle("under", other === place);
  place?.classList.add("under");
}

function stop() {
  dragged = null;
  mark(null);
  document.body.classList.remove("dragging");
}
