// A game's moves. The log only grows, since undo, redo and rewind are moves too,
// so what can be undone is read from it and is the same after a reload.

import { historyAfter, noHistory } from "./history.js";
import { noDigits, sameBoard } from "./rules.js";

/** @typedef {import("./rules.js").Board & {n: number, action: string, ms: number, to?: number}} Move */
/** @typedef {{autoFill: boolean, autoClear: boolean, showTimer: boolean}} Settings */

/** @type {(a: Move, b: Move) => boolean} */
export const sameMove = (a, b) => a.action === b.action && a.ms === b.ms && a.to === b.to && sameBoard(a, b);

export class Log {
  /** @type {Move[]} by number; move 0 is the start */
  moves = [];
  /** @type {Move[]} the boards that undo goes back through, and last the present one */
  #past = [];
  /** @type {Move[]} */
  #future = [];
  /** @type {import("./history.js").History[]} by move */
  #histories = [];

  /** @param {Move[]} moves */
  constructor(moves) {
    for (const move of moves) this.add(move);
  }

  /** @param {Move} move */
  add(move) {
    const goesBack = ["undo", "redo", "rewind"].includes(move.action);
    this.#histories.push((goesBack && this.#histories[move.to ?? 0]) || this.historyOf(move, move.action));
    this.moves.push(move);
    if (move.action === "undo") {
      this.#future.push(...this.#past.splice(-1));
    } else if (move.action === "redo") {
      this.#past.push(...this.#future.splice(-1));
    } else if (move.action !== "bookmark") {
      this.#past.push(move);
      this.#future = [];
    }
  }

  get last() {
    return /** @type {Move} */ (this.moves.at(-1));
  }

  /** The move whose board an undo would bring back, if any. */
  get undo() {
    return this.#past.at(-2);
  }

  get redo() {
    return this.#future.at(-1);
  }

  get bookmarks() {
    return this.moves.filter(({ action }) => action === "bookmark");
  }

  /** The history of the present board. */
  get history() {
    return this.#histories.at(-1) ?? noHistory;
  }

  /**
   * Returns the history that a board would have as the next move.
   * @param {import("./rules.js").Board} board
   * @param {string} action
   */
  historyOf(board, action) {
    return historyAfter(this.history, this.moves.at(-1) ?? { grid: board.grid, marks: noDigits }, board, action);
  }
}
