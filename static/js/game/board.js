// The board that is played on: it shows a position on the server's markup, and
// keeps the selection. It fires "select" when that changes.

import { arrows } from "../lib/board.js";
import { find, setText } from "../lib/page.js";
import { cells, digitAt, digitsIn, marksAt, nameOf, notesAt, peersOf, sees, wrapped } from "./rules.js";

/**
 * @typedef {object} SquareState All that a square shows.
 * @property {number} digit 0 for none
 * @property {number[]} marks
 * @property {number[]} notes
 * @property {number[]} clashing those of its digits, large or small, that a peer holds
 * @property {number} highlight the digit that is picked out, if the square has it, and else 0
 * @property {boolean} selected
 * @property {boolean} seen whether it is a peer of every selected cell
 */

export class PlayBoard extends EventTarget {
  /** @type {Set<number>} */
  selected = new Set();
  /** The digit that is picked out all over the board; 0 for none. */
  highlight = 0;
  /** Whether a plain tap adds to the selection. */
  several = false;
  #cursor = 0;
  #squares;
  /** @type {Map<number, string>} each square's state as it was last drawn */
  #drawn = new Map();

  /** @param {SVGElement} svg */
  constructor(svg) {
    super();
    this.#squares = new Map(cells.map((cell) => [cell, find(svg, `[data-cell="${nameOf(cell)}"]`, SVGElement)]));
    svg.setAttribute("aria-multiselectable", "true");
    svg.addEventListener("mousedown", (event) => event.preventDefault()); // the focus is moved by hand
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    // Tabbing in, or a screen reader's own cursor, selects the cell that it comes to.
    // A focus listener on the SVG itself would make it a stop of its own for Tab.
    svg.parentElement?.addEventListener("focusin", ({ target }) => {
      const cell = this.#cellOf(target);
      if (cell >= 0 && (cell !== this.#cursor || (this.selected.size === 0 && svg.querySelector(":focus-visible")))) {
        this.#select(cell, false);
      }
    });
  }

  /**
   * Returns the cell that an element is the square of, or -1.
   * @param {EventTarget | null | undefined} element
   */
  #cellOf(element) {
    return cells.find((cell) => this.#squares.get(cell) === element) ?? -1;
  }

  /** @param {number} cell */
  isGiven(cell) {
    return this.#squares.get(cell)?.classList.contains("given");
  }

  /** Puts the keyboard's focus on the cell that was chosen last. */
  focus() {
    for (const [cell, square] of this.#squares.entries()) square.setAttribute("tabindex", cell === this.#cursor ? "0" : "-1");
    this.#squares.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /**
   * Moves the selection by an arrow key, round the edges.
   * @param {string} key
   * @param {boolean} extend
   */
  step(key, extend) {
    const by = (this.selected.size > 0 && arrows[key]) || [0, 0];
    this.#select(wrapped(this.#cursor, by), extend);
  }

  letGo() {
    this.selected.clear();
    this.highlight = 0;
    this.dispatchEvent(new Event("select"));
  }

  /**
   * @param {number} cell
   * @param {boolean} extend
   */
  #select(cell, extend) {
    if (!extend) this.selected.clear();
    this.selected.add(cell);
    this.#cursor = cell;
    this.focus();
    this.dispatchEvent(new Event("select"));
  }

  /**
   * Returns the cell under a pointer, or -1.
   * @param {PointerEvent} event
   * @param {number} reach the share of a cell's width, about its centre, that counts
   */
  #cellAt({ clientX, clientY }, reach) {
    const square = document.elementFromPoint(clientX, clientY)?.closest(".square");
    const box = square?.querySelector(".area")?.getBoundingClientRect();
    if (!box) return -1;
    const off = Math.max(Math.abs(clientX - box.x - box.width / 2), Math.abs(clientY - box.y - box.height / 2));
    return off <= (box.width * reach) / 2 + 1 ? this.#cellOf(square) : -1;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const first = this.#cellAt(event, 1);
    if (first < 0 || event.button !== 0) return;
    const extend = this.several || event.ctrlKey || event.metaKey || event.shiftKey;
    // A finger has no Esc, so a second tap on a cell lets it go.
    let release = this.selected.has(first) && (extend || (this.selected.size === 1 && event.pointerType === "touch"));
    this.#select(first, extend);

    const dragging = new AbortController();
    const { signal } = dragging;
    /** @param {PointerEvent} move */
    const drag = (move) => {
      const cell = this.#cellAt(move, 0.7); // so that a diagonal does not catch its neighbours' corners
      if (cell < 0 || cell === this.#cursor) return;
      release = false;
      this.#select(cell, true);
    };
    const drop = () => {
      dragging.abort();
      if (!release) return;
      this.selected.delete(first);
      if (this.selected.size === 0) this.highlight = 0;
      this.dispatchEvent(new Event("select"));
    };
    addEventListener("pointermove", drag, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", () => dragging.abort(), { signal });
  }

  /**
   * @param {import("./rules.js").Board} board
   * @param {number} cell
   * @returns {SquareState}
   */
  #stateOf(board, cell) {
    const digit = digitAt(board, cell);
    const marks = digitsIn(marksAt(board, cell));
    const notes = digitsIn(notesAt(board, cell));
    const held = [digit, ...marks, ...notes].filter(Boolean);
    return {
      digit,
      marks,
      notes,
      clashing: held.filter((one) => sees(board, cell, one)),
      highlight: held.includes(this.highlight) ? this.highlight : 0,
      selected: this.selected.has(cell),
      seen: this.selected.size > 0 && [...this.selected].every((other) => peersOf(other).includes(cell)),
    };
  }

  /**
   * Draws the squares that have changed.
   * @param {import("./rules.js").Board} board
   */
  draw(board) {
    for (const [cell, square] of this.#squares) {
      const state = this.#stateOf(board, cell);
      const drawn = JSON.stringify(state);
      if (this.#drawn.get(cell) !== drawn) drawSquare(square, state);
      this.#drawn.set(cell, drawn);
    }
  }
}

/**
 * @param {SVGElement} square
 * @param {SquareState} state
 */
function drawSquare(square, { digit, marks, notes, clashing, highlight, selected, seen }) {
  const clash = clashing.includes(digit);
  setText(find(square, ".digit", SVGElement), String(digit || ""));
  square.classList.toggle("selected", selected);
  square.classList.toggle("seen", seen);
  square.classList.toggle("same", digit !== 0 && digit === highlight);
  square.classList.toggle("possible", [...marks, ...notes].includes(highlight));
  square.classList.toggle("cornered", notes.length > 0);
  square.classList.toggle("clash", clash);
  for (const text of square.querySelectorAll(".mark")) {
    const mark = Number(text.getAttribute("data-digit"));
    text.classList.toggle("off", !marks.includes(mark));
    text.classList.toggle("same", mark === highlight);
    text.classList.toggle("clash", marks.includes(mark) && clashing.includes(mark));
  }
  for (const [i, text] of square.querySelectorAll(".corner").entries()) {
    const note = notes[i];
    setText(text, String(note ?? ""));
    text.classList.toggle("same", note === highlight);
    text.classList.toggle("clash", note !== undefined && clashing.includes(note));
  }
  const small = [marks.length > 0 && `marks ${marks.join(" ")}`, notes.length > 0 && `notes ${notes.join(" ")}`];
  const holds = digit || small.filter(Boolean).join(", ") || "empty";
  const label = [square.dataset.cell, holds, square.classList.contains("given") && "given", clash && "clashes"];
  square.querySelector(".area")?.setAttribute("aria-label", label.filter(Boolean).join(", "));
  square.setAttribute("aria-selected", String(selected));
}
