// A browser has six connections to the host, and a card may take a while to draw. Pictures take only a few, so that a tap never waits.

const AT_ONCE = 3;
const RETRY = 5000;
const FIRST_TO_LAST = [".lesson", ".shown", ".hands .tile:not([hidden]):nth-child(-n+60 of :not([hidden]))", ".felt", "body"];
const [asked, drawn] = [new Set(), new Set()];
let loading = 0;

/** Gives their pictures to those whose pictures have come. Until then a card has no src, and shows its name. */
export function fillIn(root) {
  for (const image of root.querySelectorAll("img[data-src]:not([src])")) {
    if (drawn.has(image.dataset.src)) image.src = image.dataset.src;
  }
}

export function loadPictures() {
  const blanks = FIRST_TO_LAST.flatMap((part) => [...document.querySelectorAll(`${part} img[data-src]:not([src])`)]);
  for (const { dataset: { src: address } } of blanks) {
    if (loading < AT_ONCE && !asked.has(address)) load(address);
  }
}

function load(address) {
  const done = () => { loading -= 1; loadPictures(); };
  const onload = () => { drawn.add(address); fillIn(document); done(); };
  const onerror = () => { setTimeout(() => asked.delete(address), RETRY); done(); };
  loading += 1;
  asked.add(address);
  Object.assign(new Image(), { onload, onerror, src: address });
}
