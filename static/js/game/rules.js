// What each of a player's actions does to a board. Nothing here touches the page.
// Cells are numbered as on the largest board, from 0 to 80, so a small board's numbers have gaps.
// A set of digits has bit d - 1 for the digit d.

/**
 * @typedef {object} Board
 * @property {string} grid its own cells in reading order, with "." for an empty one
 * @property {number[]} marks by cell
 * @property {number[]} [notes] by cell
 */

const maxSize = 9;

/** @type {number[]} by cell */
export const noDigits = Array(maxSize * maxSize).fill(0);

/** @type {(row: number, col: number) => number} both count from 0 */
const cellAt = (row, col) => row * maxSize + col;

/** @param {number} cell */
const rowOf = (cell) => Math.floor(cell / maxSize);

/** @param {number} cell */
const colOf = (cell) => cell % maxSize;

/** @type {number[]} */
export let digits = [];
/** @type {number[]} */
export let cells = [];
export let allDigits = 0;
/** @type {Map<number, number[]>} */
let peers = new Map();

/**
 * Says what board the page's game is played on. It comes before any other call.
 * @param {number} size
 * @param {number} boxRows
 */
export function setShape(size, boxRows) {
  const boxCols = size / boxRows;
  /** @param {number} cell */
  const boxOf = (cell) => cellAt(Math.floor(rowOf(cell) / boxRows), Math.floor(colOf(cell) / boxCols));
  /** @type {(a: number, b: number) => boolean} */
  const arePeers = (a, b) => a !== b && [rowOf, colOf, boxOf].some((houseOf) => houseOf(a) === houseOf(b));
  digits = Array.from({ length: size }, (_, i) => i + 1);
  allDigits = (1 << size) - 1;
  cells = digits.flatMap((row) => digits.map((col) => cellAt(row - 1, col - 1)));
  peers = new Map(cells.map((a) => [a, cells.filter((b) => arePeers(a, b))]));
}

/** @param {number} cell */
export const peersOf = (cell) => peers.get(cell) ?? [];

/** @param {number} cell */
export const nameOf = (cell) => `r${rowOf(cell) + 1}c${colOf(cell) + 1}`;

/**
 * Returns the cell some rows and columns away, round the edges.
 * @param {number} cell
 * @param {[number, number]} by
 */
export function wrapped(cell, [rows, cols]) {
  const size = digits.length;
  return cellAt((rowOf(cell) + rows + size) % size, (colOf(cell) + cols + size) % size);
}

/** @param {number} cell */
const indexInGrid = (cell) => rowOf(cell) * digits.length + colOf(cell);

/** @type {(sets: number[], change: (set: number, cell: number) => number) => number[]} */
const changeEach = (sets, change) => sets.map((set, cell) => (peers.has(cell) ? change(set, cell) : 0));

/** @param {number} digit 0 gives the empty set */
export const bit = (digit) => (1 << digit) >> 1;

/** @type {(board: Board, cell: number) => number} 0 for an empty cell */
export const digitAt = (board, cell) => Number(board.grid[indexInGrid(cell)]) || 0;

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
export const withMarks = ({ grid, marks, notes }, change) => ({ grid, marks: changeEach(marks, change), notes });

/** @type {(board: Board, change: (notes: number, cell: number) => number) => Board} */
export function withNotes({ grid, marks, notes = noDigits }, change) {
  const changed = changeEach(notes, change);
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
  const index = indexInGrid(cell);
  const grid = board.grid.slice(0, index) + (digit || ".") + board.grid.slice(index + 1);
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
