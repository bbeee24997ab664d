// The cards or the book, beside what is being edited.
import { morph } from "./morph.js";
import { address } from "./workshop-host.js";
import { loadPictures } from "./workshop-pictures.js";

const faces = document.getElementById("faces");
const book = document.getElementById("book");
let [wanted, drawn] = [0, null]; // The numbers of two of the host's states.
let isDrawing = false;
let lastHeading;

/** Marks the card with some number, and brings it into view. */
export function pointAtCard(number) {
  const card = faces.querySelector(`[data-card="${number}"]`);
  faces.querySelector(".current")?.classList.remove("current");
  card?.classList.add("current");
  if (card && faces.scrollHeight > faces.clientHeight) card.scrollIntoView({ block: "nearest" });
}

/** Turns the book to the last heading that ends with some words, as the rules' own come after any summary. */
export function pointAtHeading(words) {
  if (!words || words === lastHeading) return;
  lastHeading = words;
  const headings = [...book.contentDocument.querySelectorAll("h1, h2, h3, h4")];
  headings.findLast((heading) => heading.textContent.trim().endsWith(words.trim()))?.scrollIntoView();
}

/** Gives the cards that the host has sent the pictures that stand in their places now. */
export function keepPictures(sent) {
  const shown = faces.querySelectorAll("img");
  sent.querySelectorAll("[data-slot=faces] img").forEach((image, index) => {
    if (shown[index]?.src) image.src = shown[index].src;
  });
}

/** Shows the book as it is in one of the host's states, or else the cards. */
export function showPreview(isBook, number) {
  faces.hidden = isBook;
  book.hidden = !isBook;
  wanted = number;
  if (isBook) drawBook();
  loadPictures();
}

async function drawBook() {
  if (isDrawing || drawn === wanted || book.hidden) return;
  isDrawing = true;
  drawn = wanted;
  try {
    const response = await fetch(address("book"));
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.ok) morph(book.contentDocument.documentElement, fresh.documentElement);
  } finally {
    isDrawing = false;
  }
  drawBook();
}

// Its links are to its own parts, which a frame with no address would look for in the workshop.
book.contentDocument.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  book.contentDocument.getElementById(decodeURIComponent(link.hash.slice(1)))?.scrollIntoView();
});
