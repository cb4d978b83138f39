// The editor's cells, in the order in which the page has them: what can be done to them, and the Markdown that they make.

import { find } from "../lib/page.js";
import { retryPause } from "../lib/saver.js";
import { postJSON } from "../lib/server.js";
import { Cell } from "./cell.js";
import { breakBefore, gapAfter } from "./gaps.js";
import { copyOf } from "./template.js";
import { countLines } from "./text.js";

/** @typedef {import("./cell.js").Drawn} Drawn */

/**
 * Has the server read and run some Markdown.
 * @param {string} notebook its id
 * @param {{source: string, line?: number}} piece
 * @returns {Promise<{cells?: Drawn[], error?: string, offline?: boolean}>}
 */
export async function runPiece(notebook, piece) {
  try {
    return await (await postJSON(`/notebooks/${notebook}/run`, piece)).json();
  } catch {
    return { error: "The server is not answering.", offline: true };
  }
}

export class CellList {
  lineEnd = "\n";
  /** @type {WeakMap<Element, Cell>} */
  #cellOf = new WeakMap();
  /** @type {{cell: Cell, notice: HTMLElement}[]} each notice holds its cell's place */
  #deleted = [];
  #addMenu = copyOf("#nb-adder");
  #timer = 0;
  /** @type {WeakMap<Cell, number>} the timers of cells that wait for the server */
  #retries = new WeakMap();
  #changed;

  /**
   * @param {HTMLElement} root
   * @param {() => void} changed
   */
  constructor(root, changed) {
    this.root = root;
    this.element = find(root, ".nb-cells", HTMLElement);
    this.#changed = changed;
  }

  /** @returns {Cell[]} */
  get cells() {
    return [...this.element.children].flatMap((element) => this.#cellOf.get(element) ?? []);
  }

  /** @param {Element} element */
  cellAround(element) {
    return this.#cellOf.get(element.closest(".nb-cell") ?? element);
  }

  /**
   * @param {Cell} cell
   * @param {number} by
   */
  beside(cell, by) {
    const { cells } = this;
    return cells[cells.indexOf(cell) + by];
  }

  /** Returns each cell's Markdown, with whatever must part it from the next. */
  #pieces() {
    const { cells } = this;
    return cells.map((cell, i) => {
      const next = cells.find((other, j) => j > i && other.source.trim() !== "");
      return cell.source.trim() === "" ? cell.source : cell.source + this.#between(cell, next);
    });
  }

  /**
   * Returns what parts two cells. Neighbours that nobody has touched keep the bytes that they came with.
   * @param {Cell} cell
   * @param {Cell | undefined} next
   */
  #between(cell, next) {
    if (!next) return cell.follower || cell.edited ? "" : cell.breaks;
    const { openFence } = cell;
    const gap = gapAfter(cell.source, openFence, this.lineEnd);
    const asRead = cell.follower === next && !openFence;
    if (asRead && !cell.edited && !next.edited) return cell.breaks;
    if (cell.live || next.live) return asRead ? "" : gap;
    return gap + breakBefore(next.source, this.lineEnd);
  }

  get source() {
    return this.#pieces().join("");
  }

  /** Returns the line on which each cell starts, not counting blank ones before it. */
  #lines() {
    let line = 1;
    return this.#pieces().map((piece) => {
      line += countLines(piece);
      return line - countLines(piece);
    });
  }

  /** @param {Drawn[]} drawn cells that follow one another */
  #make(drawn) {
    const cells = drawn.map((one) => new Cell(one));
    for (const [i, cell] of cells.entries()) {
      cell.follower = cells[i + 1];
      this.#cellOf.set(cell.element, cell);
    }
    return cells;
  }

  /** @param {Drawn[]} drawn the whole notebook */
  load(drawn) {
    this.#deleted = [];
    this.element.replaceChildren(...this.#make(drawn).map((cell) => cell.element));
  }

  /** @param {string} words for a screen reader */
  #announce(words) {
    find(this.root, "[data-announce]", HTMLElement).textContent = words;
  }

  /**
   * Shows a cell's result. Text that holds several cells becomes those cells, unless it is still open.
   * @param {Cell} cell
   */
  async run(cell) {
    const { source } = cell;
    const index = this.cells.indexOf(cell);
    if (index < 0) return;
    cell.element.setAttribute("aria-busy", "true");
    const { cells, error, offline } = await runPiece(this.root.dataset.notebook ?? "", { source, line: this.#lines()[index] });
    cell.element.removeAttribute("aria-busy");
    clearTimeout(this.#retries.get(cell));
    if (offline) {
      const retry = window.setTimeout(() => cell.stale && this.run(cell), retryPause);
      this.#retries.set(cell, retry);
    }
    if (source !== cell.source) return;
    cell.element.classList.add("tried");
    if (!cells) return cell.showTrouble(`${error} The cell will run ${offline ? "when it is back" : "after the next save"}.`);
    const first = cells[0];
    const last = cells.at(-1);
    if (!first || !last) return;
    const same = cells.length === 1 && cell.live === (first.kind !== "text");
    const firstResult = cell.isOpen && !cell.drawn.html;
    if (same) cell.show(first);
    else if (cell.isOpen) cell.show({ ...last, source, line: 0, html: cells.map(({ html }) => html).join("") });
    else this.#replace(cell, this.#make(cells));
    if (firstResult) cell.element.scrollIntoView({ block: "nearest" });
    this.#changed();
  }

  /**
   * @param {Cell} cell
   * @param {Cell[]} successors
   */
  #replace(cell, successors) {
    const focused = cell.element.contains(document.activeElement);
    for (const successor of successors) successor.edited = true;
    cell.element.replaceWith(...successors.map((successor) => successor.element));
    if (focused) successors.at(-1)?.element.focus({ preventScroll: true });
  }

  /** Runs the cells that could not be run, and the closed ones whose error names a line that has moved. */
  async catchUp() {
    const lines = this.#lines();
    const behind = this.cells.filter(({ stale, drawn, source, isOpen, troubled }, i) => {
      const moved = drawn.failed && drawn.line !== (lines[i] ?? 0) + countLines(/^\s*/.exec(source)?.[0] ?? "");
      return troubled || (!isOpen && (stale || moved));
    });
    for (const cell of behind) if (!cell.element.hasAttribute("aria-busy")) await this.run(cell);
  }

  /** @param {Cell} cell */
  open(cell) {
    if (cell.isOpen) return;
    const { top } = cell.element.getBoundingClientRect();
    this.closeAll();
    const above = this.cells.slice(0, this.cells.indexOf(cell)).filter((other) => other.puzzle);
    cell.open(this.lineEnd, above.at(-1)?.puzzle ?? "", (ready) => {
      this.#deleted.at(-1)?.notice.toggleAttribute("hidden", true); // the writer has moved on; Z still undoes
      clearTimeout(this.#timer);
      if (ready) this.#timer = window.setTimeout(() => cell.stale && this.run(cell), 250);
      this.#changed();
    });
    scrollBy(0, cell.element.getBoundingClientRect().top - top); // a form that closed above must not move this cell
    if (cell.live) cell.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Cell} cell */
  async close(cell) {
    clearTimeout(this.#timer);
    cell.close();
    if (cell.source === "") this.#takeOut(cell);
    else if (cell.stale) await this.run(cell);
  }

  closeAll() {
    this.#addMenu.remove();
    for (const cell of this.cells) if (cell.isOpen) this.close(cell);
  }

  /**
   * Runs a cell and closes it, unless it has an error to put right.
   * @param {Cell} cell
   */
  async finish(cell) {
    clearTimeout(this.#timer);
    if (!cell.live) return this.close(cell);
    await this.run(cell);
    if (cell.drawn.failed || cell.stale) return cell.result.scrollIntoView({ block: "nearest" });
    await this.close(cell);
    cell.element.scrollIntoView({ block: "nearest" });
    this.#announce("The cell has run.");
  }

  /**
   * Offers the kinds of cell to add.
   * @param {Cell} cell
   * @param {"before" | "after"} side
   */
  offer(cell, side) {
    this.closeAll();
    if (cell.element.isConnected) cell.element[side](this.#addMenu);
    (this.#addMenu.isConnected ? this.#addMenu : this.root.querySelector(".nb-adder"))?.querySelector("button")?.focus();
  }

  withdrawOffer() {
    const neighbour = this.#addMenu.previousElementSibling ?? this.#addMenu.nextElementSibling;
    this.#addMenu.remove();
    if (neighbour instanceof HTMLElement) neighbour.focus();
  }

  /**
   * @param {string} info a fence's line, or "text"
   * @param {Element} button the one that asked for it
   */
  add(info, button) {
    const fence = "```";
    const body = info === "quiz" ? ["The question?", "", "- [x] The right option", "- [ ] A wrong one"] : [];
    const source = info === "text" ? "" : [fence + info, ...body, fence, ""].join(this.lineEnd);
    const [cell] = this.#make([{ kind: info, source, html: "", line: 0, failed: false, openFence: "" }]);
    if (!cell) return;
    if (this.#addMenu.contains(button)) this.#addMenu.replaceWith(cell.element);
    else this.element.append(cell.element);
    this.open(cell);
    cell.element.scrollIntoView({ block: "nearest" });
    this.#changed();
    if (cell.form?.ready || body.length > 0) this.run(cell);
    else cell.form?.offerPosition();
  }

  /** @param {Cell} cell */
  duplicate(cell) {
    const [copy] = this.#make([{ ...cell.drawn, source: cell.source, html: "", line: 0 }]);
    if (!copy) return;
    cell.element.after(copy.element);
    copy.element.focus();
    this.#changed();
    this.run(copy);
  }

  /**
   * @param {Cell} cell
   * @param {1 | -1} by
   */
  move(cell, by) {
    const other = this.beside(cell, by);
    if (!other) return;
    const { top } = cell.element.getBoundingClientRect();
    cell.element[by < 0 ? "after" : "before"](other.element); // moving the cell itself would take the focus from it
    scrollBy(0, cell.element.getBoundingClientRect().top - top); // its buttons stay under the pointer
    this.#announce(`Moved to place ${this.cells.indexOf(cell) + 1} of ${this.cells.length}.`);
    this.#changed();
  }

  /** @param {Cell} cell */
  #takeOut(cell) {
    const successor = this.beside(cell, -1) ?? this.beside(cell, 1);
    if (cell.element.contains(document.activeElement)) successor?.element.focus({ preventScroll: true });
    cell.element.remove();
  }

  /** @param {Cell} cell */
  delete(cell) {
    const notice = copyOf("#nb-deleted");
    cell.close();
    this.#deleted.at(-1)?.notice.toggleAttribute("hidden", true);
    this.#deleted.push({ cell, notice });
    cell.element.replaceWith(notice);
    notice.querySelector("button")?.focus();
    this.#announce("The cell is deleted.");
    this.#changed();
  }

  undo() {
    const { cell, notice } = this.#deleted.pop() ?? {};
    if (!cell || !notice) return;
    notice.replaceWith(cell.element);
    this.#deleted.at(-1)?.notice.removeAttribute("hidden");
    cell.element.focus();
    this.#announce("The cell is back.");
    this.#changed();
    this.run(cell);
  }
}
