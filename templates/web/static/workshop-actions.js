// The page's forms. Each is sent once all that was typed has been saved, and the stream then shows what it did.
import { address, complain, element, post } from "./workshop-host.js";

const status = document.getElementById("status");
let saveAll;

/** `save` is awaited before each action. */
export function beforeEachAction(save) {
  saveAll = save;
}

/** Does something to the game. The answer may be another page, a file, or a few words. */
export async function act(action, fields, waiting = "") {
  complain(null);
  status.textContent = waiting;
  try {
    await saveAll();
    const response = await post(address(action), new URLSearchParams(fields));
    const [, download] = response.headers.get("Content-Disposition")?.match(/"(.+)"/) ?? [];
    if (response.redirected) location.assign(response.url);
    if (download) element("a", { href: URL.createObjectURL(await response.blob()), download }).click();
    status.textContent = response.redirected ? "" : download ? status.dataset.downloaded.replace("…", download) : await response.text();
  } catch (error) {
    status.textContent = "";
    complain(error);
  }
}

const busy = new WeakSet();

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.action) return;
  event.preventDefault();
  if (busy.has(form) && form.dataset.waiting) return;
  busy.add(form);
  await act(form.dataset.action, new FormData(form, submitter), form.dataset.waiting);
  busy.delete(form);
});
document.addEventListener("change", ({ target }) => target.closest("form[data-instant]")?.requestSubmit());
document.addEventListener("click", ({ target }) => target.closest("[data-dismiss]") && complain(null));
addEventListener("hashchange", () => { status.textContent = ""; });
