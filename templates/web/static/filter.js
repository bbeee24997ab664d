// Narrowing the cards of a searched pile to those with some words.
import { folded } from "./keys.js";
import { loadPictures } from "./pictures.js";
import { scene } from "./scene.js";

function filter() {
  for (const box of scene.querySelectorAll(".filter")) {
    const words = box.value.split(" ").map(folded);
    for (const tile of box.closest(".found").querySelectorAll(".tile")) {
      const text = folded(tile.querySelector("img").alt + tile.textContent);
      tile.hidden = !words.every((word) => text.includes(word));
    }
    loadPictures();
  }
}

scene.addEventListener("input", filter);
new MutationObserver(filter).observe(scene, { attributeFilter: ["data-stamp"] });
