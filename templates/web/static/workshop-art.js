// The dialog in which a card's picture is picked.
import { parse } from "./morph.js";
import { address, complain, game } from "./workshop-host.js";
import { loadPictures } from "./workshop-pictures.js";
import { upload } from "./workshop-uploads.js";

const dialog = document.getElementById("art");
const [words, chooser] = dialog.querySelectorAll("input");
const found = dialog.querySelector(".found");
let take;
let timer;

/** Opens it with a search for some words. `onPick` is given the art's name. */
export function pickArt(first, onPick) {
  take = onPick;
  words.value = first;
  found.replaceChildren();
  dialog.showModal();
  words.select();
  search();
}

async function search() {
  const asked = words.value;
  const response = await fetch(address(`art?words=${encodeURIComponent(asked)}`));
  const html = await response.text();
  if (!response.ok || asked !== words.value) return;
  found.replaceChildren(parse(html));
  loadPictures();
}

function pick(name) {
  dialog.close();
  take(name);
}

words.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, 200);
});
dialog.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.value) pick(button.value);
  else if (button || target === dialog) dialog.close();
});
chooser.addEventListener("change", async () => {
  const { names, refusal } = await upload([...chooser.files], game);
  chooser.value = "";
  dialog.close();
  complain(refusal);
  if (names.length) pick(names[0]);
});
