// A board that is typed into: a field for each cell over the picture, and a choice of size.
// It fires "board:change" with a sentence about the first clash or refused key, or "" if there is none.

import { arrows, neighbour } from "./board.js";
import { find } from "./page.js";
import { request } from "./server.js";

/** @param {Element} root */
export const sizeField = (root) => find(root, "[name=size]", HTMLSelectElement);

/** @param {Element} root */
const sizeOf = (root) => Number(sizeField(root).value);

/**
 * Returns the fields of a board of the chosen size, in reading order.
 * @param {Element} root
 * @returns {HTMLInputElement[]}
 */
function fieldsIn(root) {
  const size = sizeOf(root);
  return [...root.querySelectorAll("input")].filter((field) => Number(field.dataset.fromSize) <= size);
}

/**
 * Returns the board as a line of 16, 36 or 81 characters.
 * @param {Element} root
 * @returns {string}
 */
export function readBoard(root) {
  return fieldsIn(root)
    .map(({ value }) => (/^[1-9]$/.test(value) ? value : "."))
    .join("");
}

/**
 * Gives the board a line's size and digits; "" clears it and keeps its size.
 * @param {HTMLElement} root
 * @param {string} line
 * @returns {string} a sentence about the first clash, if any
 */
export function writeBoard(root, line) {
  if (line) sizeField(root).value = String(Math.sqrt(line.length));
  root.dataset.size = sizeField(root).value;
  for (const field of root.querySelectorAll("input")) field.value = "";
  fieldsIn(root).forEach((field, i) => {
    field.value = (line[i] ?? "").replace(/[^1-9]/, "");
  });
  if (!fieldsIn(root).some((field) => field.tabIndex === 0)) enterAt(root, fieldsIn(root)[0]);
  return markClashes(root);
}

/**
 * Makes one field the board's only stop for Tab; the arrow keys move within it.
 * @param {Element} root
 * @param {HTMLInputElement | undefined} entrance
 */
function enterAt(root, entrance) {
  for (const field of root.querySelectorAll("input")) field.tabIndex = field === entrance ? 0 : -1;
}

/**
 * Returns the names of the row, column and box of each field.
 * @param {Element} root
 * @returns {string[][]}
 */
function housesIn(root) {
  const size = sizeOf(root);
  const boxRows = Number(sizeField(root).selectedOptions[0]?.dataset.boxRows);
  const boxCols = size / boxRows;
  return fieldsIn(root).map((_, i) => {
    const row = Math.floor(i / size);
    const col = i % size;
    const box = row - (row % boxRows) + Math.floor(col / boxCols);
    return [`row ${row + 1}`, `column ${col + 1}`, `box ${box + 1}`];
  });
}

/**
 * @param {Element} root
 * @returns {string} a sentence about the first clash, if any
 */
function markClashes(root) {
  const fields = fieldsIn(root);
  const houses = housesIn(root);
  const allowed = new RegExp(`^[1-${sizeOf(root)}]?$`);
  /** @type {(a: number, b: number) => string | undefined} */
  const sharedHouse = (a, b) => houses[a]?.find((house) => houses[b]?.includes(house));
  let first = "";
  fields.forEach((field, a) => {
    const b = fields.findIndex((other, b) => b !== a && field.value && other.value === field.value && sharedHouse(a, b));
    field.setAttribute("aria-invalid", String(b >= 0 || !allowed.test(field.value)));
    if (b < 0) return;
    first ||= `The digit ${field.value} stands twice in ${sharedHouse(a, b)}, at ${field.name} and ${fields[b]?.name}.`;
  });
  return first;
}

/**
 * Gives each size a board of its own, so that trying another loses nothing.
 * @param {HTMLElement} root
 * @param {(problem: string) => void} changed
 */
function keepEachSize(root, changed) {
  const all = [...root.querySelectorAll("input")];
  const select = sizeField(root);
  /** @type {Map<string | undefined, string[]>} */
  const kept = new Map();
  root.dataset.size = select.value;
  select.addEventListener("change", () => {
    const values = all.map(({ value }) => value);
    kept.set(root.dataset.size, values);
    root.dataset.size = select.value;
    for (const [i, field] of all.entries()) field.value = kept.get(select.value)?.[i] ?? "";
    enterAt(root, all[0]);
    changed(markClashes(root));
  });
}

/** @param {HTMLElement} root */
export default function start(root) {
  /** @param {string} problem */
  const changed = (problem) => root.dispatchEvent(new CustomEvent("board:change", { bubbles: true, detail: problem }));
  /** @type {"typed" | "pasted" | ""} what brought the focus to where it is, or came since */
  let last = "";
  root.addEventListener("paste", () => {
    last = "pasted";
  });
  keepEachSize(root, changed);
  enterAt(root, fieldsIn(root)[0]);

  for (const field of root.querySelectorAll("input")) {
    let before = field.value;
    field.addEventListener("focus", () => {
      enterAt(root, field);
      before = field.value;
      last = "";
      field.select();
    });
    // Phones report no key, only the text that it made, so typing is read here.
    field.addEventListener("input", (event) => {
      const fields = fieldsIn(root);
      const typed = (event instanceof InputEvent && event.data !== null ? event.data : field.value).normalize("NFKC");
      if (!/^[0-9 .,*_x-]?$/i.test(typed) || Number(typed) > sizeOf(root)) {
        field.value = before;
        field.select();
        changed(`${field.name} takes one digit from 1 to ${sizeOf(root)}, not “${typed.slice(0, 12)}”.`);
        return;
      }
      field.value = typed.replace(/[^1-9]/, "");
      before = field.value;
      if (typed) fields[fields.indexOf(field) + 1]?.focus();
      last = typed ? "typed" : "";
      changed(markClashes(root));
    });
    field.addEventListener("keydown", (event) => {
      const fields = fieldsIn(root);
      const i = fields.indexOf(field);
      const size = sizeOf(root);
      const by = arrows[event.key];
      if (by) {
        event.preventDefault();
        fields.find(({ name }) => name === neighbour(field.name, by))?.focus();
      } else if (event.key === "Enter" && !(event.shiftKey || event.ctrlKey || event.metaKey) && last !== "pasted") {
        // Enter ends a row, and only the last row's sends the form. A row's last digit has led to the next already.
        const next = last === "typed" && i % size === 0 ? field : fields[i - (i % size) + size];
        if (next) event.preventDefault();
        next?.focus();
        last = "";
      } else if (event.key === "Backspace" || event.key === "Delete") {
        event.preventDefault();
        const target = field.value || event.key === "Delete" ? field : (fields[i - 1] ?? field);
        target.value = "";
        before = "";
        target.focus();
        changed(markClashes(root));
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
