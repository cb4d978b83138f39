// The puzzle of a live cell's form. Its text is the cell's body; the board shows
// that text, and writes it when it is typed on.

import { checkEntry, onPuzzlePaste, readBoard, writeBoard } from "./board-input.js";
import { showStatus } from "./notice.js";
import { find } from "./page.js";

const invitation = "Type the givens, or paste a puzzle.";

/** @param {string} text a library line, or more digits than a grid has */
const holdsMoreThanGivens = (text) => text.startsWith(":") || text.replace(/\D/g, "").length > 100;

/**
 * @param {HTMLElement} form
 * @param {(whole: boolean) => void} changed told whether a whole puzzle came at once
 * @returns {(text: string) => void} puts another puzzle in
 */
export function puzzleField(form, changed) {
  const board = find(form, ".board-input", HTMLElement);
  const body = find(form, "[name=body]", HTMLTextAreaElement);
  const verdict = find(form, ".verdict", HTMLElement);
  let unread = false; // the board does not show the text, so a key on it must not replace the text
  let caveat = "";
  let timer = 0;

  /** @param {boolean} value */
  function setUnread(value) {
    unread = value;
    for (const field of board.querySelectorAll("input")) field.readOnly = value;
  }

  /** @param {URLSearchParams} fields of the entry form */
  async function check(fields) {
    const asked = body.value;
    try {
      const reply = await checkEntry(fields);
      if (asked !== body.value) return;
      if (unread && reply.read && reply.grid) {
        writeBoard(board, reply.grid);
        setUnread(false);
      }
      showStatus(verdict, reply.error ?? caveat + (reply.message ?? invitation), Boolean(reply.error));
    } catch {
      showStatus(verdict, "The server is not answering. What you typed is still here.", true);
    }
  }

  /** @param {number} delay */
  function showText(delay) {
    const text = body.value.trim();
    const plain = /^([0-9.]{81})?$/.test(text);
    caveat = "";
    body.wrap = text.includes("\n") ? "off" : "soft"; // a grid keeps its shape, and one long line shows whole
    setUnread(!plain);
    writeBoard(board, plain ? text : "");
    clearTimeout(timer);
    if (text) timer = window.setTimeout(check, delay, new URLSearchParams({ puzzle: body.value }));
    else showStatus(verdict, invitation, false);
  }

  /** @param {string} text */
  function put(text) {
    body.value = text;
    showText(0);
    changed(text !== "");
  }

  body.addEventListener("input", (event) => {
    showText(150);
    changed(event instanceof InputEvent && event.inputType === "insertFromPaste");
  });
  onPuzzlePaste(board, put);
  board.addEventListener("board:change", (event) => {
    if (unread) return;
    if (holdsMoreThanGivens(body.value)) {
      caveat = "Every digit is now a given, and the candidates start afresh. ";
    }
    const line = readBoard(board);
    body.value = /[1-9]/.test(line) ? line : "";
    changed(false);
    clearTimeout(timer);
    const problem = event instanceof CustomEvent ? String(event.detail) : "";
    const cells = [...board.querySelectorAll("input")].map(({ name, value }) => [name, value]);
    if (problem) showStatus(verdict, problem, true);
    else timer = window.setTimeout(check, 150, new URLSearchParams(cells));
  });
  find(form, "[data-clear]", HTMLElement).addEventListener("click", () => {
    put("");
    board.querySelector("input")?.focus();
  });
  showText(0);
  return put;
}
