// What each of a player's actions does to a board. Nothing here touches the page.
// A cell is a number from 0 to 80, and a set of digits has bit d - 1 for the digit d.

/** @typedef {{grid: string, marks: number[]}} Board the grid has "." for an empty cell */

export const cells = Array.from({ length: 81 }, (_, cell) => cell);
export const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];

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
const marksAt = (board, cell) => board.marks[cell] ?? 0;

/** @type {(board: Board, cell: number, digit: number) => boolean} */
export const hasMark = (board, cell, digit) => (marksAt(board, cell) & bit(digit)) !== 0;

/** @type {(board: Board, cell: number, digit: number) => boolean} */
export const sees = (board, cell, digit) => peersOf(cell).some((peer) => digitAt(board, peer) === digit);

/** @type {(board: Board, cell: number) => number} */
const candidates = (board, cell) =>
  digitAt(board, cell) ? 0 : peersOf(cell).reduce((left, peer) => left & ~bit(digitAt(board, peer)), 0x1ff);

/** @type {(board: Board, cell: number) => boolean} */
export const clashes = (board, cell) => digitAt(board, cell) !== 0 && sees(board, cell, digitAt(board, cell));

/** @param {Board} board */
export const isSolved = (board) => cells.every((cell) => digitAt(board, cell) && !clashes(board, cell));

/** @type {(a: Board, b: Board) => boolean} */
export const sameBoard = (a, b) => a.grid === b.grid && cells.every((cell) => a.marks[cell] === b.marks[cell]);

/** @type {(board: Board, change: (marks: number, cell: number) => number) => Board} */
export const withMarks = (board, change) => ({ grid: board.grid, marks: board.marks.map(change) });

/** @type {(board: Board, cell: number, digit: number) => Board} */
const withDigit = (board, cell, digit) => ({
  grid: board.grid.slice(0, cell) + (digit || ".") + board.grid.slice(cell + 1),
  marks: board.marks.map((marks, other) => (other === cell ? 0 : marks)),
});

/** @param {Board} board */
export const fill = (board) => withMarks(board, (marks, cell) => marks || candidates(board, cell));

/**
 * Writes a digit in an empty cell.
 * @param {Board} board
 * @param {number} cell
 * @param {number} digit
 * @param {boolean} clear whether it also clears its mark from the cells that see it
 */
export function place(board, cell, digit, clear) {
  const cleared = clear ? peersOf(cell) : [];
  return withMarks(withDigit(board, cell, digit), (marks, other) => (cleared.includes(other) ? marks & ~bit(digit) : marks));
}

/**
 * Takes a digit away, and gives back the marks that it cleared or kept out.
 * @param {Board} board
 * @param {number} cell
 * @param {Board} earlier the board on which the digit was written
 */
export function lift(board, cell, earlier) {
  const digit = digitAt(board, cell);
  const lifted = withDigit(board, cell, 0);
  return withMarks(lifted, (marks, other) => {
    if (other === cell) return marksAt(earlier, cell) & candidates(lifted, cell);
    if (!peersOf(cell).includes(other) || !(candidates(lifted, other) & bit(digit))) return marks;
    const filledSince = !marksAt(earlier, other) && marks !== 0 && marks === candidates(board, other);
    return hasMark(earlier, other, digit) || filledSince ? marks | bit(digit) : marks;
  });
}

/**
 * Pencils a digit into some cells, or strikes it from them. Among several, those
 * that already see the digit do not get it.
 * @param {Board} board
 * @param {number[]} chosen
 * @param {number} digit
 * @param {boolean} filled the marks were filled in for the player, whose part is to strike them out
 */
export function toggleMark(board, chosen, digit, filled) {
  const empty = chosen.filter((cell) => !digitAt(board, cell));
  const open = empty.length > 1 ? empty.filter((cell) => !sees(board, cell, digit)) : empty;
  /** @param {number} cell */
  const marked = (cell) => hasMark(board, cell, digit);
  if (open.every(marked) || (filled && empty.some(marked))) {
    return withMarks(board, (marks, cell) => (empty.includes(cell) ? marks & ~bit(digit) : marks));
  }
  return withMarks(board, (marks, cell) => (open.includes(cell) ? marks | bit(digit) : marks));
}
