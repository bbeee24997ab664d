// The dialogs: panels that the host fills, and a card seen close.
import { addressOf, fieldsOf, request } from "./link.js";
import { morphChildren, parse } from "./morph.js";
import { show } from "./scene.js";

const [panel, body, problem, zoom] = ["panel", "panel-body", "panel-problem", "zoom"].map((id) => document.getElementById(id));
const LONGEST_TEXT = 2000;
let address = "";

export async function open(name) {
  body.replaceChildren();
  if (!panel.open) panel.showModal();
  await load(`/table/${name}`);
  if (!name.includes("?")) body.querySelector("[autofocus]")?.focus();
}

/** For a panel that follows the table, as the list of players does. */
export function refresh() {
  if (panel.open && body.querySelector("[data-live]")) load(address, true);
}

/** Close whatever may show a hand: a card seen close, a hint, an answer and the log. */
export function closeSecrets() {
  zoom.close();
  if (/^\/table\/(hint|log|ask|word)/.test(address)) panel.close();
}

export async function enlarge(card) {
  zoom.querySelector("img").src = card.dataset.card;
  const words = [card.querySelector("img").alt, ...[...card.querySelectorAll("b, .told, .meaning, .unseen")].map((each) => each.textContent)];
  const caption = zoom.querySelector("p");
  const text = words.filter(Boolean).join(" · ");
  caption.textContent = text;
  if (!zoom.open) zoom.showModal();
  // The host marks the game's words in it. If it cannot be reached, the plain text stays.
  const html = await request(`/table/card?${new URLSearchParams({ key: card.dataset.key, text: text.slice(0, LONGEST_TEXT) })}`).catch(() => "");
  if (html && caption.textContent === text && text.length <= LONGEST_TEXT) caption.replaceChildren(parse(html));
}

async function load(wanted, quietly = false) {
  address = wanted;
  if (!quietly) [body.ariaBusy, problem.textContent] = ["true", ""];
  try {
    const html = await request(wanted);
    if (address === wanted) morphChildren(body, parse(html));
  } catch (error) {
    problem.textContent = error.message;
  }
  body.ariaBusy = "false";
}

async function send(form, button) {
  const [action, fields] = [addressOf(form, button), fieldsOf(form, button)];
  if (form.method === "get") {
    await load(`${action}?${fields}`);
    return body.querySelector("[role=status]")?.scrollIntoView({ block: "nearest" }); // A long form may hide its answer.
  }
  try {
    problem.textContent = "";
    show(await request(action, fields));
  } catch (error) {
    problem.textContent = error.message;
  }
  await load(address, true);
}

panel.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target, event.submitter);
});
panel.addEventListener("change", ({ target }) => target.form?.hasAttribute("data-on-change") && send(target.form));
for (const dialog of [panel, zoom]) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    const isOutside = target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
    if (isOutside || (dialog === zoom && !target.closest(".word")) || target.closest("[data-close]")) dialog.close();
  });
}
