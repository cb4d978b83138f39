// The entry form: reads a paste onto the board, and says at once what the puzzle is.

import { checkEntry, onPuzzlePaste, writeBoard } from "../lib/board-input.js";
import { showStatus } from "../lib/notice.js";
import { fieldsOf, find } from "../lib/page.js";
import { retryPause } from "../lib/saver.js";

/** @param {HTMLFormElement} form */
export default function start(form) {
  const board = find(form, ".board-input", HTMLElement);
  const paste = find(form, "[name=puzzle]", HTMLTextAreaElement);
  const read = find(form, "[name=read]", HTMLInputElement);
  const verdict = find(form, ".verdict", HTMLElement);
  const known = find(form, ".known-puzzle", HTMLElement);
  const collection = find(form, "[data-collection]", HTMLElement);
  const welcome = verdict.dataset.welcome ?? "";
  let timer = 0;
  let edits = 0;
  let pasteUnread = false;

  /** Asks the server what the form holds, unless it is edited meanwhile. */
  async function check() {
    const asked = edits;
    const fields = fieldsOf(form);
    if (!pasteUnread && !read.value) fields.delete("puzzle"); // the board has taken the place of a bad paste
    try {
      const reply = await checkEntry(fields);
      if (asked !== edits) return;
      if (pasteUnread && reply.read && reply.grid) {
        writeBoard(board, reply.grid);
        read.value = reply.read;
      }
      if (reply.known) find(known, "a", HTMLAnchorElement).href = reply.known;
      known.hidden = !reply.known;
      collection.hidden = !reply.collection;
      showStatus(verdict, reply.error ?? reply.message ?? welcome, Boolean(reply.error));
    } catch {
      showStatus(verdict, "The server is not answering. What you typed is still here.", true);
      if (asked === edits) timer = window.setTimeout(check, retryPause);
      return;
    }
    pasteUnread = false;
  }

  /** @param {boolean} pasted */
  function edited(pasted) {
    edits++;
    pasteUnread = pasted;
    clearTimeout(timer);
    form.querySelector(".notice.error")?.remove();
  }

  paste.addEventListener("input", () => {
    edited(true);
    read.value = "";
    timer = window.setTimeout(check, 120);
  });
  form.addEventListener("board:change", (event) => {
    edited(false);
    const problem = event instanceof CustomEvent ? String(event.detail) : "";
    if (problem) showStatus(verdict, problem, true);
    else timer = window.setTimeout(check, 120);
  });
  onPuzzlePaste(board, (text) => {
    paste.value = text;
    paste.dispatchEvent(new Event("input"));
  });
  find(form, "[data-clear]", HTMLElement).addEventListener("click", (event) => {
    event.preventDefault();
    edited(false);
    writeBoard(board, "");
    paste.value = "";
    read.value = "";
    known.hidden = true;
    collection.hidden = true;
    find(form, "[name=title]", HTMLInputElement).value = "";
    showStatus(verdict, welcome, false);
    board.querySelector("input")?.focus();
  });
  form.addEventListener("submit", async (event) => {
    if (!pasteUnread) return;
    event.preventDefault();
    clearTimeout(timer);
    await check();
    pasteUnread = false; // even if the server could not read it
    form.requestSubmit(event.submitter);
  });
}
