// One of the game's files on the page. What is typed is saved at once, and kept in the browser until the host has it.
import { GridEditor } from "./workshop-grid.js";
import { address, complain, game, post, stamp } from "./workshop-host.js";
import { TextEditor } from "./workshop-text.js";

const PAUSE = 200; // Milliseconds without a key, after which a change is saved.

export class OpenDocument {
  #shown; // What the host last said of the file.
  #base; // The version that the editor's value was made from.
  #awaited = 0; // The host's states before this number do not show the last save yet.
  #unsaved = null; // The spot of the last change, until the host has it.
  #saving = null;
  #timer;

  /** `isRules` says which phrases it is offered, and `onState` is called whenever `state` may have changed. */
  constructor(name, isRules, onState) {
    Object.assign(this, { name, isRules, onState, element: stamp("document"), editor: null });
    this.element.querySelector("h2").textContent = name;
    this.clash = this.element.querySelector(".clash");
    this.clash.addEventListener("click", ({ target }) => target.dataset.keep && this.#settle(target.dataset.keep));
  }

  get state() {
    if (this.#saving || this.#timer) return "saving";
    return this.#unsaved === null ? "saved" : "unsaved";
  }

  /** Takes the host's word of the file. It waits while the page has something newer. */
  receive(shown, number) {
    this.#shown = { ...shown, number };
    if (!this.editor) this.#takeUpDraft();
    this.#follow();
  }

  /** The host has started afresh, and so has the numbering of its states. */
  reconnect() {
    this.#awaited = 0;
    this.save();
  }

  /** Sends what has been typed, if anything. It ends when the host has it or has refused it. */
  async save() {
    clearTimeout(this.#timer);
    this.#timer = null;
    while (this.#saving) await this.#saving;
    if (this.#unsaved === null || !this.clash.hidden) return this.onState();
    this.#saving = this.#send();
    await this.#saving;
    this.#saving = null;
    this.#follow();
  }

  async #send() {
    const sent = JSON.stringify(this.editor.value);
    try {
      await this.#post(this.editor.value, this.#unsaved);
      if (sent === JSON.stringify(this.editor.value)) this.#unsaved = null;
      this.#keepDraft();
    } catch (error) {
      if (error.status === 409) this.clash.hidden = false;
      else if (error.status) complain(error);
    }
  }

  async #post(value, spot) {
    const response = await post(address("save"), JSON.stringify({ name: this.name, base: this.#base, value, spot }));
    ({ version: this.#base, number: this.#awaited } = await response.json());
  }

  /** Ends a clash. The page's version is saved either way, so that Undo or Redo can reach the one that was not chosen. */
  async #settle(keep) {
    this.clash.hidden = true;
    this.#base = null;
    this.#unsaved = "";
    await this.save();
    if (keep === "theirs" && this.#unsaved === null) await post(address("undo"), "").catch(complain);
  }

  #changed(spot) {
    this.#unsaved = spot;
    this.#keepDraft();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE);
    this.onState();
  }

  #follow() {
    const shown = this.#shown;
    if (this.#unsaved === null && shown.number >= this.#awaited) {
      if (shown.version !== this.#base || shown.locked || !this.#fits(shown.value)) this.#fill(shown.value, shown.locked);
      this.#base = shown.version;
      this.editor.annotate(shown);
    }
    this.onState();
  }

  #fits(value) {
    return this.editor instanceof (Array.isArray(value) ? GridEditor : TextEditor);
  }

  #fill(value, isLocked) {
    if (!this.#fits(value)) {
      this.editor?.element.remove();
      this.editor = new (Array.isArray(value) ? GridEditor : TextEditor)(this, (spot) => this.#changed(spot));
      this.element.append(this.editor.element);
    }
    this.editor.fill(value, isLocked);
  }

  get #draftKey() {
    return `workshop ${game} ${this.name}`;
  }

  #keepDraft() {
    try {
      if (this.#unsaved === null) localStorage.removeItem(this.#draftKey);
      else localStorage.setItem(this.#draftKey, JSON.stringify({ base: this.#base, value: this.editor.value }));
    } catch {
      // The browser's store is full or turned off. Leaving the page with an unsaved change still asks first.
    }
  }

  #takeUpDraft() {
    const draft = !this.#shown.locked && JSON.parse(localStorage.getItem(this.#draftKey));
    if (!draft) return;
    this.#base = draft.base;
    this.#fill(draft.value, false);
    this.#changed("");
  }
}
