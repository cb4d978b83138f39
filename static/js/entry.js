// The entry form: reads a paste onto the board, and says at once what the puzzle is.

import { writeBoard } from "./board-input.js";
import { fieldsOf, find } from "./page.js";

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

  /**
   * @param {string} message
   * @param {boolean} bad
   */
  function say(message, bad) {
    verdict.textContent = message;
    verdict.classList.toggle("bad", bad);
  }

  /** Asks the server what the form holds, unless it is edited meanwhile. */
  async function check() {
    const asked = edits;
    const fields = fieldsOf(form);
    if (!pasteUnread) fields.delete("puzzle");
    try {
      const response = await fetch("/entry/check", { method: "POST", body: fields, headers: { Accept: "application/json" } });
      /** @type {{grid?: string, read?: string, message?: string, error?: string, known?: string, collection?: boolean}} */
      const reply = await response.json();
      if (asked !== edits) return;
      if (pasteUnread && reply.read && reply.grid) {
        writeBoard(board, reply.grid);
        read.value = reply.read;
      }
      if (reply.known) find(known, "a", HTMLAnchorElement).href = reply.known;
      known.hidden = !reply.known;
      collection.hidden = !reply.collection;
      say(reply.error ?? reply.message ?? welcome, Boolean(reply.error));
    } catch {
      say("The server is not answering. What you typed is still here.", true);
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
    if (problem) say(problem, true);
    else timer = window.setTimeout(check, 120);
  });
  board.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.trim().length < 2) return;
    event.preventDefault();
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
    say(welcome, false);
    board.querySelector("input")?.focus();
  });
  form.addEventListener("submit", async (event) => {
    if (!pasteUnread) return;
    event.preventDefault();
    clearTimeout(timer);
    await check();
    form.requestSubmit(event.submitter);
  });
}
