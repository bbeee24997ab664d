// The workshop's page: its tabs, and the stream from which all else on it is drawn.
import { morphChildren, parse } from "./morph.js";
import { beforeEachAction } from "./workshop-actions.js";
import { OpenDocument } from "./workshop-document.js";
import { Refusal, address, complain, game } from "./workshop-host.js";
import { withdrawPhrases } from "./workshop-phrases.js";
import { forgetFailures, loadPictures } from "./workshop-pictures.js";
import { keepPictures, showPreview } from "./workshop-preview.js";
import { onDrop, upload } from "./workshop-uploads.js";

const [offline, saving] = ["offline", "saving"].map((id) => document.getElementById(id));
const tabs = [...document.querySelectorAll("[role=tab]")];
const documents = new Map(); // By the names of their files.
let state = { number: 0, hasBook: false };
let source;

const openTab = () => tabs.find((tab) => tab.hash === location.hash) ?? tabs[0];
const all = () => [...documents.values()];

function showTab() {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === openTab());
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== openTab();
  }
  showPreview(openTab().hash === "#rules" && state.hasBook, state.number);
}

function fillSlots(html) {
  const sent = parse(html);
  keepPictures(sent);
  for (const part of sent.querySelectorAll("[data-slot]")) morphChildren(document.querySelector(`[data-slot="${part.dataset.slot}"]`), part);
}

function showDocuments() {
  for (const [name, each] of documents) {
    if (each.state === "saved" && !state.documents.some((shown) => shown.name === name)) {
      each.element.remove();
      documents.delete(name);
    }
  }
  for (const shown of state.documents) {
    if (!documents.has(shown.name)) {
      const isRules = shown.name === state.rules;
      documents.set(shown.name, new OpenDocument(shown.name, isRules, showSaving));
      document.querySelector(`#${isRules ? "rules" : "cards"}-pane .documents`).append(documents.get(shown.name).element);
    }
    documents.get(shown.name).receive(shown, state.number);
  }
}

function showSaving() {
  const worst = ["unsaved", "saving"].find((name) => all().some((each) => each.state === name)) ?? "saved";
  saving.textContent = saving.dataset[worst];
  saving.className = worst;
  if (worst === "saving") complain(null);
}

// A browser allows six connections to a host, so a hidden tab gives its own up.
function connect() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(address("events"));
  source.onerror = () => {
    offline.hidden = false;
    source.close();
    setTimeout(connect, 1000);
  };
  source.onopen = () => {
    offline.hidden = true;
    forgetFailures();
    for (const each of all()) each.reconnect();
  };
  source.onmessage = ({ data }) => {
    const sent = JSON.parse(data);
    fillSlots(sent.html);
    if (sent.documents) {
      state = sent;
      document.title = state.title;
      showDocuments();
      showTab();
    }
    loadPictures();
  };
}

async function addFiles(files, droppedOn) {
  const { names, refusal } = await upload(files, game);
  complain(refusal);
  if (names.length === 1 && files[0].type.startsWith("image/")) for (const each of all()) each.editor.setArt?.(droppedOn, names[0]);
}

document.getElementById("faces").addEventListener("click", ({ target }) => {
  const card = target.closest("[data-card]");
  if (!card) return;
  history.replaceState(null, "", "#cards");
  showTab();
  all().some((each) => each.editor.goToCard?.(Number(card.dataset.card)));
});
document.addEventListener("change", async ({ target }) => {
  if (!target.matches("[data-upload]")) return;
  await addFiles([...target.files], target);
  target.value = "";
});
addEventListener("hashchange", () => {
  withdrawPhrases();
  showTab();
  requestAnimationFrame(() => all().forEach((each) => each.editor.showMistake()));
});
addEventListener("beforeunload", (event) => all().some((each) => each.state === "unsaved") && event.preventDefault());
document.addEventListener("visibilitychange", () => {
  for (const each of all()) each.save();
  connect();
});
beforeEachAction(() => Promise.all(all().map((each) => each.save())));
onDrop(addFiles);

// The page that began this game may have had some of its files refused.
if (sessionStorage.refused) complain(new Refusal(400, sessionStorage.refused));
sessionStorage.removeItem("refused");
showTab();
connect();
