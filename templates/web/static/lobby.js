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
