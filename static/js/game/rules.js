// What each of a player's actions does to a board. Nothing here touches the page.
// A cell is a number from 0 to 80, and a set of digits has bit d - 1 for the digit d.

/** @typedef {{grid: string, marks: number[], notes?: number[]}} Board the grid has "." for an empty cell */

export const cells = Array.from({ length: 81 }, (_, cell) => cell);
export const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const allDigits = (1 << digits.length) - 1;
export const noDigits = cells.map(() => 0);

/** @param {number} cell */
const housesOf = (cell) => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
const peers = cells.map((a) => cells.filter((b) => a !== b && housesOf(a).some((house, i) => house === housesOf(b)[i])));

/** @param {number} cell */
export const peersOf = (cell) => peers[cell] ?? [];

/** @param {number} cell */
export const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** @param {number} digit */
const bit = (digit) => (1 << digit) >> 1;

/** @type {(board: Board, cell: number) => number} 0 for an empty cell */
export const digitAt = (board, cell) => Number(board.grid[cell]) || 0;

/** @type {(board: Board, cell: number) => number} */
export const marksAt = (board, cell) => board.marks[cell] ?? 0;

/** @type {(board: Board, cell: number) => number} */
export const notesAt = (board, cell) => board.notes?.[cell] ?? 0;

/** @type {(set: number) => number[]} */
export const digitsIn = (set) => digits.filter((digit) => set & bit(digit));

/** @type {(board: Board, cell: number, digit: number) => boolean} */
export const sees = (board, cell, digit) => peersOf(cell).some((peer) => digitAt(board, peer) === digit);

/** @type {(board: Board, cell: number) => number} */
export const candidates = (board, cell) =>
  digitAt(board, cell) ? 0 : peersOf(cell).reduce((left, peer) => left & ~bit(digitAt(board, peer)), allDigits);

/** @type {(board: Board, cell: number) => boolean} */
export const clashes = (board, cell) => digitAt(board, cell) !== 0 && sees(board, cell, digitAt(board, cell));

/** @param {Board} board */
export const isSolved = (board) => cells.every((cell) => digitAt(board, cell) && !clashes(board, cell));

/** @type {(a: Board, b: Board) => boolean} */
export const sameBoard = (a, b) =>
  a.grid === b.grid && cells.every((cell) => a.marks[cell] === b.marks[cell] && notesAt(a, cell) === notesAt(b, cell));

/** @type {(board: Board, change: (marks: number, cell: number) => number) => Board} */
export const withMarks = ({ grid, marks, notes }, change) => ({ grid, marks: marks.map(change), notes });

/** @type {(board: Board, change: (notes: number, cell: number) => number) => Board} */
export function withNotes({ grid, marks, notes = noDigits }, change) {
  const changed = notes.map(change);
  return { grid, marks, notes: changed.some(Boolean) ? changed : undefined };
}

/** The two kinds of small digit: candidates in their fixed places, and notes in the corners. */
export const layers = { mark: { at: marksAt, with: withMarks }, note: { at: notesAt, with: withNotes } };

/** @typedef {keyof typeof layers} Layer */

/**
 * Writes a digit in a cell, or with 0, takes the cell's digit away.
 * @param {Board} board
 * @param {number} cell
 * @param {number} digit
 * @param {boolean} clear whether it also clears its mark and its note from the cells that see it
 * @returns {Board}
 */
export function place(board, cell, digit, clear) {
  const cleared = clear ? peersOf(cell) : [];
  /** @type {(set: number, other: number) => number} */
  const change = (set, other) => {
    if (other === cell) return 0;
    return cleared.includes(other) ? set & ~bit(digit) : set;
  };
  const grid = board.grid.slice(0, cell) + (digit || ".") + board.grid.slice(cell + 1);
  return withNotes(withMarks({ ...board, grid }, change), change);
}

/**
 * Pencils a digit into some cells, or takes it from them. Among several, those
 * that already see the digit do not get it.
 * @param {Board} board
 * @param {Layer} layer
 * @param {number[]} chosen
 * @param {number} digit
 * @param {boolean} filled the marks were filled in for the player, whose part is to strike them out
 */
export function toggle(board, layer, chosen, digit, filled) {
  const empty = chosen.filter((cell) => !digitAt(board, cell));
  const open = empty.length > 1 ? empty.filter((cell) => !sees(board, cell, digit)) : empty;
  /** @param {number} cell */
  const written = (cell) => layers[layer].at(board, cell) & bit(digit);
  if (open.every(written) || (filled && empty.some(written))) {
    return layers[layer].with(board, (set, cell) => (empty.includes(cell) ? set & ~bit(digit) : set));
  }
  return layers[layer].with(board, (set, cell) => (open.includes(cell) ? set | bit(digit) : set));
}
