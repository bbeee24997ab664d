// The bar of phrases that could come next in a rule or on a card.
import { address, element, post } from "./workshop-host.js";

const PAUSE = 120;
const bar = document.getElementById("phrases");
let timer;
let latest = 0; // Only the answer to the newest question is shown.

/** Offers what could follow a text. A click calls `insert` with how many letters to take back, and what to put there. */
export function offerPhrases(before, isCard, insert) {
  const question = ++latest;
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const phrases = await post(address("phrases"), JSON.stringify({ before, isCard })).then((response) => response.json(), () => []);
    if (question !== latest) return;
    const begun = before.match(/[\p{L}\p{N}][\p{L}\p{N}'’-]*$/u)?.[0] ?? "";
    const space = begun || /(^|\s)$/.test(before) ? "" : " ";
    const choose = (phrase) => question === latest && insert(begun.length, space + phrase + (phrase.endsWith(".") ? "" : " "));
    bar.lastElementChild.replaceChildren(...phrases.map((phrase) => element("button", { textContent: phrase, onclick: () => choose(phrase) })));
    bar.hidden = !phrases.length;
  }, PAUSE);
}

export function withdrawPhrases() {
  latest += 1;
  clearTimeout(timer);
  bar.hidden = true;
}

bar.addEventListener("mousedown", (event) => event.preventDefault()); // The cursor stays where the phrase will go.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey && event.code === "Space" && !bar.hidden) {
    event.preventDefault();
    bar.querySelector("button").focus();
  }
}, true);
