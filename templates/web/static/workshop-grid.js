// The editor of a list: a grid of cells, with each column's use over it and each mistake under its row.
import { pickArt } from "./workshop-art.js";
import { act } from "./workshop-actions.js";
import { element, stamp } from "./workshop-host.js";
import { messageOf } from "./workshop-marks.js";
import { offerPhrases, withdrawPhrases } from "./workshop-phrases.js";
import { pointAtCard } from "./workshop-preview.js";

const textsOf = (row) => [...row.querySelectorAll("textarea")].map((box) => box.value);
const isBlank = (texts) => texts.every((text) => !text.trim());
const boxAt = (row, column) => row?.querySelectorAll("textarea")[column];
const columnOf = (box) => box.closest("td").cellIndex;

export class GridEditor {
  #width = 1;
  #isLocked = false;

  constructor(file, onChange) {
    Object.assign(this, { file, onChange, element: stamp("grid") });
    this.body = this.element.querySelector("tbody");
    this.element.addEventListener("click", ({ target }) => this.#click(target));
    this.body.addEventListener("input", ({ target }) => target.matches("textarea") && this.#typed(target));
    this.body.addEventListener("change", ({ target }) => target.matches("select") && act("use", { name: file.name, heading: target.name, use: target.value }));
    this.body.addEventListener("focusin", ({ target }) => target.matches("textarea") && this.#enter(target));
    this.body.addEventListener("keydown", (event) => event.target.matches("textarea") && this.#press(event));
    this.body.addEventListener("paste", (event) => event.target.matches("textarea") && this.#paste(event));
  }

  /** Its rows. One that is blank is left out, unless the file has it. */
  get value() {
    return this.#rows.filter((row) => row.isGap || !isBlank(textsOf(row))).map(textsOf);
  }

  get #rows() {
    return [...this.body.querySelectorAll("tr.cells")];
  }

  fill(value, isLocked) {
    const width = Math.max(1, ...value.map((texts) => texts.length));
    if (width !== this.#width || isLocked !== this.#isLocked) this.body.replaceChildren();
    this.#width = width;
    this.#isLocked = isLocked;
    this.element.classList.toggle("locked", isLocked);
    const rows = this.#rows;
    for (const spare of rows.slice(value.length)) spare.remove();
    value.forEach((texts, index) => {
      const row = rows[index] ?? this.#addRow();
      row.isGap = isBlank(texts);
      row.querySelectorAll("textarea").forEach((box, column) => box.value.trim() === (texts[column] ?? "") || put(box, texts[column] ?? ""));
    });
    this.#keepSpareRow();
  }

  /** Shows how the host read the rows that the grid has now. */
  annotate({ value, marks, tables, leftOut, cards, isWhole }) {
    this.element.classList.toggle("whole", isWhole);
    const filled = this.#rows.filter((row) => !isBlank(textsOf(row)));
    const rows = value.map((texts) => (isBlank(texts) ? null : filled.shift()));
    for (const old of this.body.querySelectorAll("tr.said")) old.remove();
    for (const old of this.body.querySelectorAll(".wrong, .doubtful")) old.classList.remove("wrong", "doubtful");
    rows.forEach((row, index) => {
      if (!row) return;
      row.card = cards[index];
      row.title = leftOut[index] ?? "";
      row.classList.toggle("left-out", index in leftOut);
      if (index in leftOut && !(index - 1 in leftOut && leftOut[index - 1] === leftOut[index])) this.#say(row, element("p", { className: "quiet", textContent: leftOut[index] }));
    });
    this.#showUses(tables.map((table) => ({ ...table, row: rows[table.row] })).filter(({ row }) => row));
    for (const mark of marks.toReversed()) this.#mark(rows[mark.row] ?? this.#rows[0], mark);
    pointAtCard(document.activeElement.closest("tr.cells")?.card);
  }

  /** Puts the cursor in the row of the preview's card with some number. Returns whether the grid has it. */
  goToCard(number) {
    const box = boxAt(this.#rows.find((row) => row.card === number), 0);
    box?.focus();
    return Boolean(box);
  }

  showMistake() {
    this.body.querySelector(".mark")?.scrollIntoView({ block: "nearest" });
  }

  /** Gives a picture to the card whose row holds some element, if the list has a column for art. */
  setArt(inRow, name) {
    const box = inRow.closest("tr.cells:not(.headings)")?.querySelector("[data-use=art] textarea");
    if (box && this.body.contains(box) && !this.#isLocked) this.#write(box, name);
  }

  #showUses(tables) {
    const menus = new Set();
    let table;
    for (const row of this.#rows) {
      table = tables.find((each) => each.row === row) ?? table;
      row.classList.toggle("headings", table?.row === row && table.hasHeader);
      [...row.cells].slice(0, this.#width).forEach((cell, column) => this.#setUse(cell, table?.columns[column]));
      if (table?.row === row && !this.element.matches(".whole")) menus.add(this.#menusOver(row, table.columns));
    }
    for (const old of this.body.querySelectorAll("tr.uses")) if (!menus.has(old)) old.remove();
  }

  #setUse(cell, { use = "", heading = "" } = {}) {
    cell.dataset.use = use;
    if (heading) cell.querySelector("textarea").ariaLabel = heading;
    if (use !== "art" || this.#isLocked) cell.querySelector("[data-pick]")?.remove();
    else if (!cell.querySelector("[data-pick]")) cell.append(stamp("pick"));
  }

  /** The row of menus over a table. One that is still right is kept, as it may be open. */
  #menusOver(row, columns) {
    const shows = JSON.stringify([this.#width, columns]);
    if (row.previousElementSibling?.shows === shows) return row.previousElementSibling;
    const cells = Array.from({ length: this.#width }, (_, column) => {
      const { heading, use } = columns[column] ?? {};
      return element("td", {}, use ? Object.assign(stamp("use"), { name: heading, value: use }) : "");
    });
    const menus = element("tr", { className: "uses", shows }, ...cells);
    row.before(menus);
    return menus;
  }

  #mark(row, mark) {
    const box = boxAt(row, mark.column);
    (box?.closest("td") ?? row).classList.add(mark.isWarning ? "doubtful" : "wrong");
    const fix = (words) => this.#write(box, box.value.replace(mark.faulty, () => words));
    const message = messageOf(mark, box && !this.#isLocked ? fix : null);
    if (box?.closest("td").querySelector("[data-pick]")) message.append(Object.assign(stamp("search"), { row }));
    this.#say(row, message);
  }

  #say(row, message) {
    row.after(element("tr", { className: "said" }, element("td", { colSpan: this.#width + 1 }, message)));
  }

  #addRow() {
    const cells = Array.from({ length: this.#width }, (_, column) => this.#newCell(column));
    const row = element("tr", { className: "cells" }, ...cells, element("td", { className: "end" }, this.#isLocked ? "" : stamp("row-tools")));
    const above = this.#rows.at(-1);
    cells.forEach((cell, column) => this.#setUse(cell, { use: above?.cells[column].dataset.use, heading: boxAt(above, column)?.ariaLabel }));
    this.body.append(row);
    return row;
  }

  #newCell(column) {
    const box = element("textarea", { rows: 1, cols: 1, readOnly: this.#isLocked, ariaLabel: String(column + 1) });
    return element("td", {}, element("div", { className: "cell" }, box));
  }

  #addColumn() {
    for (const row of this.#rows) row.lastElementChild.before(this.#newCell(this.#width));
    this.#width += 1;
  }

  #keepSpareRow() {
    const last = this.#rows.at(-1);
    if (!this.#isLocked && !(last && isBlank(textsOf(last)))) this.#addRow();
  }

  #click(target) {
    const row = target.closest("[data-pick]")?.row ?? target.closest("tr");
    if (target.closest("[data-delete]")) {
      while (row.nextElementSibling?.matches(".said")) row.nextElementSibling.remove();
      row.remove();
      this.#keepSpareRow();
      this.onChange("");
    } else if (target.closest("[data-insert]")) {
      const added = this.#addRow();
      let last = row;
      while (last.nextElementSibling.matches(".said")) last = last.nextElementSibling;
      last.after(added);
      boxAt(added, 0).focus();
    } else if (target.closest("[data-pick]")) {
      const words = row.querySelector("[data-use=art].wrong textarea") ?? row.querySelector("[data-use=name] textarea");
      pickArt(words?.value.split(":").pop() ?? "", (name) => this.setArt(row, name));
    } else if (target.matches(".cells td")) {
      target.querySelector("textarea")?.focus();
    } else if (target.closest("[data-add=row]")) {
      boxAt(this.#rows.at(-1), 0).focus();
    } else if (target.closest("[data-add=column]")) {
      this.#addColumn();
      boxAt(this.body.querySelector(".headings") ?? this.#rows[0], this.#width - 1).focus();
    }
  }

  #enter(box) {
    pointAtCard(box.closest("tr").card);
    if (box.closest("tr:not(.headings) [data-use=text]") && !this.#isLocked) this.#offer(box);
    else withdrawPhrases();
  }

  #offer(box) {
    // A click has not yet moved the cursor when the focus comes.
    setTimeout(() => {
      const cursor = box.selectionEnd;
      offerPhrases(box.value.slice(0, cursor), true, (back, text) => {
        box.focus();
        box.setRangeText(text, cursor - back, cursor, "end");
        this.#typed(box);
      });
    });
  }

  #write(box, text) {
    box.value = text;
    box.focus();
    this.#typed(box);
  }

  #typed(box) {
    const row = box.closest("tr");
    box.parentElement.dataset.text = box.value;
    row.isGap = false;
    this.#keepSpareRow();
    this.#enter(box);
    this.onChange(`${this.#rows.indexOf(row)} ${columnOf(box)}`);
  }

  /** Tab, Enter and the arrows go to another cell and select it, as in a spreadsheet. Shift-Enter starts a new line. */
  #press(event) {
    const box = event.target;
    const boxes = event.key === "Tab" ? [...this.body.querySelectorAll("textarea")] : [];
    const beside = boxes[boxes.indexOf(box) + (event.shiftKey ? -1 : 1)];
    if (beside) {
      event.preventDefault();
      return enter(beside);
    }
    const isOneLine = box.scrollHeight < 2 * parseFloat(getComputedStyle(box).lineHeight);
    const steps = { Enter: 1, ArrowDown: +(isOneLine || box.selectionEnd === box.value.length), ArrowUp: -(isOneLine || !box.selectionStart) };
    const step = steps[event.key];
    if (!step || event.shiftKey || event.altKey || event.isComposing) return;
    event.preventDefault();
    const rows = this.#rows;
    const next = rows[rows.indexOf(box.closest("tr")) + step];
    const startsNewCard = event.key === "Enter" && next && isBlank(textsOf(next));
    if (next) enter(boxAt(next, startsNewCard ? 0 : columnOf(box)));
  }

  /** Cells that were copied from a spreadsheet fill as many here. */
  #paste(event) {
    const box = event.target;
    const text = event.clipboardData.getData("text/plain");
    const isColumn = text.trim().includes("\n") && !box.closest("[data-use=text], [data-use=flavor]");
    if (this.#isLocked || !(text.includes("\t") || isColumn)) return;
    event.preventDefault();
    const [top, left] = [this.#rows.indexOf(box.closest("tr")), columnOf(box)];
    copiedCells(text).forEach((texts, down) => {
      const row = this.#rows[top + down] ?? this.#addRow();
      while (left + texts.length > this.#width) this.#addColumn();
      texts.forEach((each, across) => put(boxAt(row, left + across), each));
    });
    this.#keepSpareRow();
    this.onChange("");
  }
}

function enter(box) {
  box.focus();
  box.select();
}

/** Sets a cell's text. A hidden copy of it gives the cell its size. */
function put(box, text) {
  box.value = text;
  box.parentElement.dataset.text = text;
}

/** The rows in a spreadsheet's clipboard: tabs part the cells, and one with several lines is in quotes. */
function copiedCells(text) {
  const rows = [[]];
  const plain = `${text.replaceAll("\r", "").replace(/\n$/, "")}\n`;
  for (const [, quoted, bare, end] of plain.matchAll(/(?:"((?:[^"]|"")*[\n\t](?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    rows.at(-1).push(bare ?? quoted.replaceAll('""', '"'));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}
