// Beginning a game from files: its folder is made, they are copied in, and its page opens.
import { complain, post } from "./workshop-host.js";
import { onDrop, upload } from "./workshop-uploads.js";

const form = document.getElementById("begin");
let page; // The address of the new game. Another try uses the same folder.

async function begin(files) {
  if (!files.length) return;
  const lists = files.filter(({ name }) => /\.(csv|tsv|xlsx|xlsm|ods)$/i.test(name));
  const title = form.elements.title.value.trim() || (lists[0]?.name.replace(/\.\w+$/, "") ?? "");
  // Until a game has rules, it is called what its list is.
  const titled = (file) => new File([file], title.replace(/[\\/]/g, "-") + file.name.match(/\.\w+$/));
  files = files.map((file) => (lists.length === 1 && file === lists[0] ? titled(file) : file));
  try {
    page ??= (await post(form.action, new URLSearchParams({ model: "files", title }))).url;
    const { names, refusal } = await upload(files, new URL(page).searchParams.get("game"));
    if (!names.length) throw refusal;
    if (refusal) sessionStorage.setItem("refused", refusal.message);
    location.assign(page);
  } catch (error) {
    complain(error);
  }
}

// A second click must not make a second folder.
form.addEventListener("submit", (event) => {
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
});
addEventListener("pageshow", () => { form.ariaBusy = null; });
document.getElementById("files").addEventListener("change", ({ target }) => begin([...target.files]));
onDrop(begin);
