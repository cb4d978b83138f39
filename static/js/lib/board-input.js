// A board that is typed into: 81 fields over the picture. It fires "board:change"
// with a sentence about the first clash or refused key, or "" if there is none.

import { arrows, neighbour } from "./board.js";
import { request } from "./server.js";

/**
 * @param {Element} root
 * @returns {HTMLInputElement[]}
 */
const fieldsIn = (root) => [...root.querySelectorAll("input")];

/**
 * Returns the board as a line of 81 characters.
 * @param {Element} root
 * @returns {string}
 */
export function readBoard(root) {
  return fieldsIn(root)
    .map(({ value }) => (/^[1-9]$/.test(value) ? value : "."))
    .join("");
}

/**
 * Fills the board from a line of 81 characters; "" clears it.
 * @param {Element} root
 * @param {string} line
 * @returns {string} a sentence about the first clash, if any
 */
export function writeBoard(root, line) {
  fieldsIn(root).forEach((field, i) => {
    field.value = (line[i] ?? "").replace(/[^1-9]/, "");
  });
  return markClashes(fieldsIn(root));
}

/**
 * Names the house that two cells share, if any.
 * @param {number} a
 * @param {number} b
 * @returns {string}
 */
function sharedHouse(a, b) {
  /** @type {[string, (cell: number) => number][]} */
  const shapes = [
    ["row", (cell) => Math.floor(cell / 9)],
    ["column", (cell) => cell % 9],
    ["box", (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)],
  ];
  const shape = shapes.find(([, of]) => of(a) === of(b));
  return shape ? `${shape[0]} ${shape[1](a) + 1}` : "";
}

/**
 * @param {HTMLInputElement[]} fields
 * @returns {string} a sentence about the first clash, if any
 */
function markClashes(fields) {
  let first = "";
  fields.forEach((field, a) => {
    const b = fields.findIndex((other, b) => b !== a && field.value && other.value === field.value && sharedHouse(a, b));
    field.setAttribute("aria-invalid", String(b >= 0 || !/^[1-9]?$/.test(field.value)));
    if (b < 0) return;
    first ||= `The digit ${field.value} stands twice in ${sharedHouse(a, b)}, at ${field.name} and ${fields[b]?.name}.`;
  });
  return first;
}

/** @param {HTMLElement} root */
export default function start(root) {
  const fields = fieldsIn(root);
  /** @param {string} problem */
  const changed = (problem) => root.dispatchEvent(new CustomEvent("board:change", { bubbles: true, detail: problem }));
  /** @type {"typed" | "pasted" | ""} what brought the focus to where it is, or came since */
  let last = "";
  root.addEventListener("paste", () => {
    last = "pasted";
  });

  for (const [i, field] of fields.entries()) {
    let before = field.value;
    field.tabIndex = i === 0 ? 0 : -1; // Tab leaves the board; the arrow keys move within it
    field.addEventListener("focus", () => {
      for (const other of fields) other.tabIndex = other === field ? 0 : -1;
      before = field.value;
      last = "";
      field.select();
    });
    // Phones report no key, only the text that it made, so typing is read here.
    field.addEventListener("input", (event) => {
      const typed = (event instanceof InputEvent && event.data !== null ? event.data : field.value).normalize("NFKC");
      if (!/^[0-9 .,*_x-]?$/i.test(typed)) {
        field.value = before;
        field.select();
        changed(`${field.name} takes one digit from 1 to 9, not “${typed.slice(0, 12)}”.`);
        return;
      }
      field.value = typed.replace(/[^1-9]/, "");
      before = field.value;
      if (typed) fields[i + 1]?.focus();
      last = typed ? "typed" : "";
      changed(markClashes(fields));
    });
    field.addEventListener("keydown", (event) => {
      const by = arrows[event.key];
      if (by) {
        event.preventDefault();
        fields.find(({ name }) => name === neighbour(field.name, by))?.focus();
      } else if (event.key === "Enter" && !(event.shiftKey || event.ctrlKey || event.metaKey) && last !== "pasted") {
        // Enter ends a row, and only the last row's sends the form. A row's last digit has led to the next already.
        const next = last === "typed" && i % 9 === 0 ? field : fields[i - (i % 9) + 9];
        if (next) event.preventDefault();
        next?.focus();
        last = "";
      } else if (event.key === "Backspace" || event.key === "Delete") {
        event.preventDefault();
        const target = field.value || event.key === "Delete" ? field : (fields[i - 1] ?? field);
        target.value = "";
        before = "";
        target.focus();
        changed(markClashes(fields));
      }
    });
  }
}

/**
 * Asks the server what the entry form's fields hold.
 * @param {URLSearchParams} fields
 * @returns {Promise<{grid?: string, position?: string, read?: string, message?: string, error?: string, known?: string, collection?: boolean}>}
 */
export async function checkEntry(fields) {
  return (await request("/entry/check", { body: fields })).json();
}

/**
 * Hands over what is pasted on a board, unless it is one cell's digit.
 * @param {HTMLElement} board
 * @param {(text: string) => void} take
 */
export function onPuzzlePaste(board, take) {
  board.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.trim().length < 2) return;
    event.preventDefault();
    take(text);
  });
}
