// The line to the host. Phones sleep and hosts restart, so losing it is routine: each scene is whole, and the next mends all.

const SILENCE = 12_000; // The host sends a beat every five seconds.
const RETRY = 1000;
const PATIENCE = 8000;

let source, timer, onScene, isShut;

export function listen(callback) {
  onScene = callback;
  // A browser allows six connections to a host, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  connect();
}

function connect() {
  source?.close();
  clearTimeout(timer);
  if (document.hidden || isShut) return;
  source = new EventSource("/table/events");
  source.onmessage = ({ data }) => { heard(); onScene(data); };
  source.addEventListener("beat", heard);
  source.addEventListener("shut", shut);
  source.onerror = lost;
  timer = setTimeout(lost, SILENCE);
}

function heard() {
  document.getElementById("offline").hidden = true;
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE);
}

/** The host has turned the phones out. There is no line to find again, and the hand must not stay in sight. */
function shut({ data }) {
  isShut = true;
  source.close();
  clearTimeout(timer);
  document.body.innerHTML = data;
}

function lost() {
  source.close();
  clearTimeout(timer);
  document.getElementById("offline").hidden = false;
  timer = setTimeout(connect, RETRY);
  // A stream does not say why it failed. A phone that has been turned out must go back to the way in.
  fetch("/table/why").then(({ status }) => status === 401 && location.assign("/"), () => {});
}

/** The body of the answer. A refusal is thrown, with the host's words for it. */
export async function request(address, fields) {
  const options = fields ? { method: "POST", body: fields, signal: AbortSignal.timeout?.(PATIENCE) } : {};
  let response, text;
  try {
    response = await fetch(address, options);
    text = await response.text();
  } catch {
    // It may or may not have arrived. The next scene will show which.
    connect();
    throw new Error(document.getElementById("offline").textContent);
  }
  if (response.status === 409) connect();
  if (!response.ok) throw new Error(text);
  return text;
}

export function fieldsOf(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.set(button.name, button.value);
  if (button?.dataset.level) fields.set("level", button.dataset.level);
  return fields;
}

export function addressOf(form, button) {
  return button?.getAttribute("formaction") ?? form.getAttribute("action");
}
