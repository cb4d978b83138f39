// The board of "I'm stuck", which is edited here and judged by the server.
// It is kept in the form's "sheet" field, and fires "sheet:change" after each edit.

import { find } from "../lib/page.js";

/** @typedef {{digit?: number, given?: boolean, marks?: number, notes?: number, doubtful?: boolean}} Cell */

/** @param {number} digit */
const bit = (digit) => 1 << (digit - 1);

/** @param {Cell} cell its digit, or its only mark, or else 0 */
function loneDigit({ digit, marks = 0, notes = 0 }) {
  const small = Math.log2(marks | notes) + 1;
  return digit ?? (Number.isInteger(small) ? small : 0);
}

/** @param {Cell} cell */
function kindOf({ digit, given }) {
  if (!digit) return "mark";
  return given ? "given" : "own";
}

/** @type {(digit: number, kind: string) => Cell} */
const cellOf = (digit, kind) => (kind === "mark" ? { marks: bit(digit) } : { digit, given: kind === "given" });

export class Sheet {
  /** The chosen cell, in reading order; -1 for none. */
  chosen = -1;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.field = find(root, "[name=sheet]", HTMLInputElement);
    this.keys = find(root, "[data-keys]", HTMLElement);
    /** @type {Cell[]} */
    this.cells = JSON.parse(this.field.value);
    /** What a digit writes: given, own or mark. */
    this.kind = this.cells.some((cell) => cell.digit) ? "own" : "given";
    if (!this.keys.hidden) this.chosen = 0;
    this.draw();
  }

  get squares() {
    return [...this.root.querySelectorAll(".square")].filter((square) => square instanceof SVGElement);
  }

  /** @param {number} index */
  choose(index) {
    this.chosen = Math.max(0, Math.min(index, this.cells.length - 1));
    this.keys.hidden = false;
    this.draw();
    this.squares[this.chosen]?.focus({ preventScroll: true });
  }

  /**
   * Chooses a cell that was tapped. A digit that is written over stays of its kind.
   * @param {number} index
   */
  tap(index) {
    const cell = this.cells[index];
    if (cell?.digit) this.kind = kindOf(cell);
    this.choose(index);
  }

  /** @param {Cell} cell */
  put(cell) {
    this.cells[this.chosen] = cell;
    this.field.value = JSON.stringify(this.cells);
    this.draw();
    this.root.dispatchEvent(new Event("sheet:change", { bubbles: true }));
  }

  /**
   * Writes in the chosen cell. Givens are typed in a row, so each leads to the next cell.
   * @param {number} digit 0 for a blank
   */
  write(digit) {
    if (this.chosen < 0 || digit ** 2 > this.cells.length) return;
    const { marks = 0, notes } = this.cells[this.chosen] ?? {};
    if (!digit) this.put({});
    else if (this.kind === "mark") this.put({ marks: marks ^ bit(digit), notes });
    else this.put(cellOf(digit, this.kind));
    if (this.kind === "given") this.choose(this.chosen + 1);
  }

  /** @param {boolean} back whether an empty cell hands on to the one before it */
  erase(back) {
    const { digit, marks, notes } = this.cells[this.chosen] ?? {};
    if (back && this.kind === "given" && !(digit || marks || notes)) this.choose(this.chosen - 1);
    this.put({});
  }

  /** @param {string} kind */
  canSwitch(kind) {
    const cell = this.cells[this.chosen] ?? {};
    return loneDigit(cell) !== 0 && kindOf(cell) !== kind;
  }

  /** @param {string} kind */
  switchTo(kind) {
    if (this.canSwitch(kind)) this.put(cellOf(loneDigit(this.cells[this.chosen] ?? {}), kind));
  }

  /** @param {HTMLElement} button */
  press({ dataset }) {
    if (dataset.write) this.kind = dataset.write;
    if (dataset.digit) this.write(Number(dataset.digit));
    if (dataset.switch) this.switchTo(dataset.switch);
    this.draw();
  }

  /** @param {KeyboardEvent} event on a cell */
  type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.normalize("NFKC").toLowerCase();
    if (/^[0-9 .]$/.test(key)) this.write(Number(key) || 0);
    else if (key === "backspace" || key === "delete") this.erase(key === "backspace");
    else if (key === "s") this.switchTo(this.canSwitch("own") ? "own" : "given");
    else return;
    event.preventDefault();
  }

  draw() {
    for (const [index, square] of this.squares.entries()) {
      const { digit, given = false, marks = 0, notes } = this.cells[index] ?? {};
      find(square, ".digit", SVGElement).textContent = String(digit ?? "");
      square.classList.toggle("given", given);
      square.classList.toggle("selected", index === this.chosen);
      square.setAttribute("tabindex", index === Math.max(0, this.chosen) ? "0" : "-1");
      for (const text of square.querySelectorAll(".mark")) {
        text.classList.toggle("off", !(marks & bit(Number(text.getAttribute("data-digit")))));
      }
      for (const text of notes ? [] : square.querySelectorAll(".corner")) text.textContent = "";
    }
    this.keys.dataset.keys = this.kind;
    for (const button of this.keys.querySelectorAll("button")) {
      if (button.dataset.write) button.ariaPressed = String(button.dataset.write === this.kind);
      if (button.dataset.switch) button.ariaDisabled = String(!this.canSwitch(button.dataset.switch));
    }
  }
}
