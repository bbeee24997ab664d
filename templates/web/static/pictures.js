// A browser has six connections to the host, and a card may take a while to draw. Pictures take only a few, so that a tap never waits.

const AT_ONCE = 3;
const asked = new Set();
let loading = 0;

/** Gives their pictures to those whose pictures have been asked for already. */
export function fillIn(root) {
  for (const image of root.querySelectorAll("img[data-src]:not([src])")) {
    if (asked.has(image.dataset.src)) image.src = image.dataset.src;
  }
}

export function loadPictures() {
  while (loading < AT_ONCE) {
    const image = [".lesson", ".shown", ".hands .tile:not([hidden]):nth-child(-n+60 of :not([hidden]))", ".felt", "body"].map((part) => document.querySelector(`${part} img[data-src]:not([src])`)).find(Boolean);
    if (!image) return;
    const address = image.dataset.src;
    const done = () => { loading -= 1; loadPictures(); };
    const failed = () => { asked.delete(address); done(); };
    loading += 1;
    asked.add(address);
    Object.assign(new Image(), { onload: done, onerror: failed, src: address });
    fillIn(document);
  }
}
