// Rows of cards that may be wider than their place. An arrow at either end says that there is more, and slides to it.
const ROWS = ".hands, .group.large, .sprawling .cramped :is(.zones, .clashes)";
const SLACK = 8; // Pixels out of sight that are only a row's padding.

export function markRows(scene) {
  for (const row of scene.querySelectorAll(ROWS)) mark(row);
}

function mark(row) {
  row.classList.remove("more-before", "more-after");
  const after = row.scrollWidth - row.clientWidth - row.scrollLeft;
  row.classList.toggle("more-before", row.scrollLeft > SLACK);
  row.classList.toggle("more-after", after > SLACK);
}

document.addEventListener("scroll", ({ target }) => target.matches?.(ROWS) && mark(target), true);

// The arrows are drawn by the row itself, so a tap on one is a tap on the row.
document.addEventListener("click", ({ target, clientX }) => {
  if (!target.matches(".more-before, .more-after")) return;
  const { left, width } = target.getBoundingClientRect();
  target.scrollBy({ left: (clientX < left + width / 2 ? -0.7 : 0.7) * width, behavior: "smooth" });
});
