// What a board does not show of how it came about: the marks that the player struck
// out, and those that digits took away. Erasing a digit and "Fill" need both.

import { allDigits, bit, candidates, cells, digitAt, marksAt, noDigits, notesAt, withMarks, withNotes } from "./rules.js";

/** @typedef {import("./rules.js").Board} Board */

/**
 * A set of digits for each cell.
 * @typedef {object} History
 * @property {number[]} struck struck out by the player, as package coach counts it
 * @property {number[]} marks the marks that a digit cleared, or kept out of a full list
 * @property {number[]} notes the notes that a digit cleared
 */

/** @type {History} */
export const noHistory = { struck: noDigits, marks: noDigits, notes: noDigits };

/**
 * Returns the history of the board that a move leaves.
 * @param {History} history that of the board before it
 * @param {Board} before
 * @param {Board} after
 * @param {string} action "" for the opening
 * @returns {History}
 */
export function historyAfter(history, before, after, action) {
  /** @type {History} */
  const next = { struck: [...noDigits], marks: [...noDigits], notes: [...noDigits] };
  const sameDigits = before.grid === after.grid;
  const fullList = action === "fill" || (action === "" && after.marks.some(Boolean));
  for (const cell of cells) {
    const [had, has, allowed] = [marksAt(before, cell), marksAt(after, cell), candidates(after, cell)];
    const rubbedOut = sameDigits && had !== 0 && has === 0;
    const writtenWhole = had === 0 && (action === "" || action === "hint");
    const struckNow = has === 0 ? 0 : (writtenWhole ? allDigits : had) & allowed;
    const placed = bit(digitAt(after, cell));
    const struck = rubbedOut ? 0 : ((history.struck[cell] ?? 0) | struckNow) & ~has & ~placed;

    let cleared = rubbedOut ? 0 : (history.marks[cell] ?? 0);
    if (!sameDigits) cleared |= had & ~has;
    // A full list would have had more in it, but for the digits on the board.
    if (fullList || (action === "hint" && sameDigits && has !== had)) cleared |= allDigits;
    next.struck[cell] = struck;
    next.marks[cell] = cleared & ~allowed & ~struck;

    const [noted, notes] = [notesAt(before, cell), notesAt(after, cell)];
    const clearedNotes = (history.notes[cell] ?? 0) | (sameDigits ? 0 : noted & ~notes);
    next.notes[cell] = action === "erase" && sameDigits && notes !== noted ? 0 : clearedNotes & ~allowed;
  }
  return next;
}

/**
 * Gives back the marks and notes that no digit stands in the way of any more.
 * @param {Board} board
 * @param {History} history
 */
export function giveBack(board, history) {
  const marked = withMarks(board, (marks, cell) => marks | ((history.marks[cell] ?? 0) & candidates(board, cell)));
  return withNotes(marked, (notes, cell) => notes | ((history.notes[cell] ?? 0) & candidates(board, cell)));
}

/**
 * Pencils in every candidate that has not been struck out.
 * @param {Board} board
 * @param {History} history
 */
export const fill = (board, history) =>
  withMarks(board, (marks, cell) => marks | (candidates(board, cell) & ~(history.struck[cell] ?? 0)));
