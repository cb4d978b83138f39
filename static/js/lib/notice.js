// The ways in which a script tells the reader something.

import { setText } from "./page.js";

/**
 * @param {string} kind success, warning or error
 * @param {string} textContent
 */
export const newNotice = (kind, textContent) =>
  Object.assign(document.createElement("p"), { className: `notice ${kind}`, textContent });

/**
 * Shows a message in a standing alert, or with "" hides it.
 * @param {HTMLElement} notice
 * @param {string} message
 */
export function showAlert(notice, message) {
  setText(notice, message);
  notice.hidden = !message;
}

/**
 * Writes a form's status line.
 * @param {HTMLElement} line
 * @param {string} message
 * @param {boolean} bad
 */
export function showStatus(line, message, bad) {
  line.textContent = message;
  line.classList.toggle("bad", bad);
}
