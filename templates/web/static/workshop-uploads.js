// Files that are dropped on a page or chosen there, and copying them into a game's folder.
import { Refusal, address, post } from "./workshop-host.js";

const MOST_FILES = 1000;

/** Calls `take` with the files of each drop, and with the element that they were dropped on. */
export function onDrop(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    const files = [];
    for (const [entry, file] of dropped) {
      if (entry?.isDirectory) await collect(entry, files);
      else files.push(file);
    }
    take(files, event.target);
  });
}

/** Copies files into a game. Returns the names that they have there, and a Refusal for any that were not taken. */
export async function upload(files, game) {
  const names = [];
  const refused = [];
  for (const file of files) {
    try {
      const response = await post(address(`upload?name=${encodeURIComponent(file.name)}`, game), file);
      names.push(await response.text());
    } catch (error) {
      refused.push(error instanceof Refusal ? error.message : `${file.name}: ${error.message}`);
    }
  }
  return { names, refusal: refused.length ? new Refusal(400, refused.join("\n")) : null };
}

async function collect(folder, files) {
  const reader = folder.createReader();
  const nextEntries = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await nextEntries(); entries.length && files.length < MOST_FILES; entries = await nextEntries()) {
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory) await collect(entry, files);
      else files.push(await new Promise((resolve, reject) => entry.file(resolve, reject)));
    }
  }
}
