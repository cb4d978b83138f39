// The puzzle of a live cell's form. Its text is the cell's body; the board shows
// that text, and writes it when it is typed on.

import { checkEntry, onPuzzlePaste, readBoard, sizeField, writeBoard } from "../lib/board-input.js";
import { showStatus } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { retryPause } from "../lib/saver.js";

const invitation = "Type the givens, or paste a puzzle.";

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
  /** @type {{puzzle: string, read: string} | undefined} a text with more than givens, into which the server works the board's changes */
  let marked;
  let edits = 0;
  let timer = 0;

  /** @param {boolean} value */
  function setUnread(value) {
    unread = value;
    for (const field of board.querySelectorAll("input")) field.readOnly = value;
    sizeField(board).disabled = value;
  }

  function givens() {
    const line = readBoard(board);
    return /[1-9]/.test(line) ? line : "";
  }

  /** @param {URLSearchParams} fields of the entry form */
  async function check(fields) {
    const asked = edits;
    try {
      const reply = await checkEntry(fields);
      if (asked !== edits) return;
      if (unread && reply.read && reply.grid) {
        writeBoard(board, reply.grid);
        setUnread(false);
        if (reply.position) marked = { puzzle: body.value, read: reply.read };
      } else if (marked && !reply.error) {
        body.value = reply.position ?? givens();
        changed(false);
      }
      showStatus(verdict, reply.error ?? reply.message ?? invitation, Boolean(reply.error));
    } catch {
      showStatus(verdict, "The server is not answering. What you typed is still here.", true);
      if (asked === edits) timer = window.setTimeout(check, retryPause, fields);
    }
  }

  /** @param {number} delay */
  function showText(delay) {
    const text = body.value.trim();
    const plain = /^([0-4.]{16}|[0-6.]{36}|[0-9.]{81})?$/.test(text);
    edits++;
    marked = undefined;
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
    edits++;
    if (!marked) {
      body.value = givens();
      changed(false);
    }
    clearTimeout(timer);
    const problem = event instanceof CustomEvent ? String(event.detail) : "";
    const cells = [sizeField(board), ...board.querySelectorAll("input")].map(({ name, value }) => [name, value]);
    if (problem) showStatus(verdict, problem, true);
    else timer = window.setTimeout(check, marked ? 0 : 150, new URLSearchParams([...cells, ...Object.entries(marked ?? {})]));
  });
  find(form, "[data-clear]", HTMLElement).addEventListener("click", () => {
    put("");
    board.querySelector("input")?.focus();
  });
  showText(0);
  return put;
}
