// Fetches the pictures that are in view, two at a time, so that a save never waits behind them.
import { address } from "./workshop-host.js";

const AT_ONCE = 2;
const MARGIN = 300; // Pixels beyond the window that count as in view.
const [asked, loaded] = [new Set(), new Set()];
let loading = 0;

/** A picture that is outdated stays until its successor has come. */
export function loadPictures() {
  const waiting = [];
  for (const image of document.querySelectorAll("img[data-picture]")) {
    const wanted = address(image.dataset.picture);
    if (loaded.has(wanted) && image.src !== wanted) image.src = wanted;
    else if (!asked.has(wanted) && isInView(image)) waiting.push(image);
  }
  const urgency = (image) => (image.closest("dialog") ? 2 : +Boolean(image.closest(".current")));
  waiting.sort((one, other) => urgency(other) - urgency(one));
  for (const image of waiting.slice(0, AT_ONCE - loading)) load(address(image.dataset.picture));
}

/** Lets those that could not be fetched be asked for again. */
export function forgetFailures() {
  for (const wanted of asked) if (!loaded.has(wanted)) asked.delete(wanted);
}

function load(wanted) {
  const done = () => { loading -= 1; loadPictures(); };
  loading += 1;
  asked.add(wanted);
  Object.assign(new Image(), { onload: () => { loaded.add(wanted); done(); }, onerror: done, src: wanted });
}

function isInView(image) {
  const { top, bottom, width } = image.parentElement.getBoundingClientRect();
  return width > 0 && bottom > -MARGIN && top < innerHeight + MARGIN;
}

document.addEventListener("scroll", loadPictures, true);
addEventListener("resize", loadPictures);
