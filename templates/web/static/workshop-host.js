// The workshop's requests to the host, and telling what became of them.

export const game = new URLSearchParams(location.search).get("game");

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The address of one of a game's routes, as in "card?key=1". */
export function address(route, of = game) {
  const url = new URL(`/workshop/${route}`, location.origin);
  url.searchParams.set("game", of);
  return url.href;
}

/** Sends a body, and throws a Refusal unless it is taken. If the host asks for patience, it waits. */
export async function post(url, body) {
  const response = await fetch(url, { method: "POST", body });
  if (response.status === 429) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return post(url, body);
  }
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

/** Shows an error until it is dismissed. With none, it takes the last one away. */
export function complain(error) {
  const box = document.getElementById("problem");
  const isUnreachable = error instanceof TypeError;
  box.hidden = !error;
  (box.querySelector("p") ?? box).textContent = isUnreachable ? document.getElementById("offline")?.textContent ?? error.message : error?.message;
}

/** A copy of what the page's template of some name holds. */
export function stamp(name) {
  return document.getElementById(name).content.firstElementChild.cloneNode(true);
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
