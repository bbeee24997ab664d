// The pages before a game. A kit takes a while to make, so its button says so.
import "./language.js";

document.addEventListener("submit", async (event) => {
  const { submitter: button, target: form } = event;
  if (!button?.dataset.download) return;
  event.preventDefault();
  const progress = document.getElementById("progress");
  progress.textContent = button.dataset.download;
  button.disabled = true;
  try {
    const response = await fetch(`${button.formAction}?${new URLSearchParams(new FormData(form))}`);
    if (!response.ok) throw new Error(await response.text());
    const [, download] = response.headers.get("Content-Disposition").match(/"(.+)"/);
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download }).click();
    progress.textContent = "";
  } catch (error) {
    progress.textContent = error.message;
  }
  button.disabled = false;
});

// The shelf shows only the games that fit the players, their age and their time. An unknown figure fits anything.
const wanted = document.getElementById("wanted");

function narrowShelf() {
  const { players, age, minutes } = Object.fromEntries(new FormData(wanted));
  for (const game of document.querySelectorAll("[data-players]")) {
    const [fewest, most = fewest] = game.dataset.players.split("–").map(Number);
    const misfits = [
      players && (players < fewest || players > most),
      age && age < parseInt(game.dataset.age),
      minutes && minutes < parseInt(game.dataset.minutes),
    ];
    game.hidden = misfits.some(Boolean);
  }
}

if (wanted) for (const event of ["change", "pageshow"]) addEventListener(event, narrowShelf);
