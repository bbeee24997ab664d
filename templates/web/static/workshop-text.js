// The editor of a text, which is the rules or a deck in XML. It is Ace, with each mistake under its line.
import { element } from "./workshop-host.js";
import { messageOf } from "./workshop-marks.js";
import { offerPhrases } from "./workshop-phrases.js";
import { pointAtHeading } from "./workshop-preview.js";

ace.config.set("basePath", "/workshop/editor");
const { Range } = ace.require("ace/range");
const MODES = { md: "ace/mode/markdown", xml: "ace/mode/xml" };
const LINES_SEARCHED = 40; // A sentence may run on over several.

export class TextEditor {
  #isFilling = false;
  #markers = [];
  #messages = [];

  constructor(file, onChange) {
    this.element = element("div", { className: "text" });
    this.ace = ace.edit(this.element, {
      useWorker: false,
      mode: MODES[file.name.split(".").pop().toLowerCase()],
      wrap: true,
      showPrintMargin: false,
      showFoldWidgets: false,
      showLineNumbers: !file.isRules, // They would be taken for the rules' own numbers.
      behavioursEnabled: false,
      fontSize: 15,
      newLineMode: "unix",
      enableKeyboardAccessibility: true,
      textInputAriaLabel: file.name,
      scrollPastEnd: 0.3,
    });
    this.session = this.ace.session;
    this.ace.on("change", ({ start }) => this.#isFilling || onChange(`line ${start.row}`));
    if (file.isRules) this.ace.commands.on("afterExec", ({ command }) => command.name === "insertstring" && this.#dropDoubleMark());
    if (file.isRules) this.ace.on("changeSelection", () => this.ace.isFocused() && this.#followCursor());
    new ResizeObserver(() => { this.ace.resize(true); this.#keepCursorInView(); }).observe(this.element);
  }

  get value() {
    return this.ace.getValue();
  }

  /** Shows another text. Only the stretch that differs is replaced, so the cursor and the scrolling stay. */
  fill(text, isLocked) {
    const old = this.value;
    const most = Math.min(old.length, text.length);
    let start = 0;
    let end = 0;
    while (start < most && old[start] === text[start]) start += 1;
    while (end < most - start && old.at(-1 - end) === text.at(-1 - end)) end += 1;
    this.#isFilling = true;
    this.session.replace(this.#range(start, old.length - end), text.slice(start, text.length - end));
    this.#isFilling = false;
    if (old !== text) this.session.getUndoManager().reset(); // Ctrl-Z must not take back another program's change.
    if (!old) this.ace.selection.moveTo(0, 0);
    this.ace.setReadOnly(isLocked);
  }

  annotate({ marks, locked }) {
    const widgets = this.session.widgetManager;
    for (const marker of this.#markers.splice(0)) this.session.removeMarker(marker);
    for (const message of this.#messages.splice(0)) widgets.removeLineWidget(message);
    for (const [row, own] of Map.groupBy(marks, (mark) => Math.min(mark.row, this.session.getLength() - 1))) {
      const box = element("div", { className: "marks" });
      box.addEventListener("mousedown", (event) => event.stopPropagation());
      for (const mark of own) {
        const range = this.#find(mark) ?? new Range(row, 0, row, this.session.getLine(row).length);
        this.#markers.push(this.session.addMarker(range, mark.isWarning ? "doubtful" : "wrong", "text"));
        box.append(messageOf(mark, locked ? null : (words) => this.#fix(mark, words)));
      }
      this.#messages.push(widgets.addLineWidget({ row, el: box, fixedWidth: true, coverGutter: true }));
    }
    this.session.setAnnotations(marks.map(({ row, lines, isWarning }) => ({ row, text: lines[0].text, type: isWarning ? "warning" : "error" })));
    this.#keepCursorInView();
  }

  /** Brings the first mistake into view. */
  showMistake() {
    if (this.#messages.length) this.ace.scrollToLine(this.#messages[0].row, true);
  }

  /** While someone types, their line stays in view, and so does any message under it. */
  #keepCursorInView() {
    if (!this.ace.isFocused()) return;
    const message = this.#messages.find(({ row }) => row === this.ace.getCursorPosition().row);
    this.ace.renderer.scrollCursorIntoView(null, null, { bottom: Math.min(message?.el.offsetHeight ?? 0, this.element.offsetHeight / 2) });
  }

  /** Enter starts a list's next item. If a dash or a number is typed all the same, it takes the place of that one. */
  #dropDoubleMark() {
    const { row, column } = this.ace.getCursorPosition();
    const doubled = this.session.getLine(row).slice(0, column).match(/^( *)(?:[-*+]|\d+\.) ( *)((?:[-*+]|\d+\.|#+) )$/);
    if (!doubled) return;
    const [, indent, typedIndent, mark] = doubled;
    this.session.replace(new Range(row, 0, row, column), mark.startsWith("#") ? mark : (typedIndent || indent) + mark);
  }

  #fix(mark, words) {
    const range = this.#find(mark);
    if (range) this.ace.selection.moveToPosition(this.session.replace(range, words));
    this.ace.focus();
  }

  #find({ row, faulty }) {
    const at = faulty ? this.session.getLines(row, row + LINES_SEARCHED).join("\n").indexOf(faulty) : -1;
    const start = this.session.doc.positionToIndex({ row, column: 0 }) + at;
    return at < 0 ? null : this.#range(start, start + faulty.length);
  }

  #range(start, end) {
    return Range.fromPoints(this.session.doc.indexToPosition(start), this.session.doc.indexToPosition(end));
  }

  #followCursor() {
    const cursor = this.session.doc.positionToIndex(this.ace.getCursorPosition());
    const before = this.value.slice(0, cursor);
    pointAtHeading([...before.matchAll(/^#+ +(.+)/gm)].at(-1)?.[1]);
    offerPhrases(before, false, (back, text) => {
      this.ace.selection.moveToPosition(this.session.replace(this.#range(cursor - back, cursor), text));
      this.ace.focus();
    });
  }
}
