// Tells a player whether their moves are saved.

import { showAlert } from "../lib/notice.js";
import { find } from "../lib/page.js";

/**
 * @param {HTMLElement} root
 * @param {import("./outbox.js").Outbox} outbox
 */
export function showSaving(root, outbox) {
  const { waiting, refusal, conflict, kept } = outbox;
  const moves = waiting === 1 ? "1 move" : `${waiting} moves`;
  const saved = find(root, "[data-saved]", HTMLElement);
  saved.textContent = !waiting ? "Saved" : refusal ? `${moves} not saved yet` : "Saving…";
  saved.classList.toggle("behind", Boolean(waiting && refusal));

  find(root, "[data-conflict]", HTMLElement).hidden = !conflict;
  if (conflict) find(root, "[data-conflict-words]", HTMLElement).textContent = `This board has ${moves} that the other has not.`;

  const trouble = find(root, "[data-trouble]", HTMLElement);
  const when = refusal?.status ? "as soon as they can be" : "when it is back";
  const promise = kept
    ? `Play on: your moves are kept in this browser, and sent ${when}.`
    : `Keep this tab open: the browser will not store your moves, which are sent ${when}.`;
  showAlert(trouble, refusal && !conflict ? `${refusal.message} ${promise}` : "");
}
