// The ways in which a script tells the reader something.

/**
 * @param {string} kind success, warning or error
 * @param {string} textContent
 */
export const newNotice = (kind, textContent) =>
  Object.assign(document.createElement("p"), { className: `notice ${kind}`, textContent });

/**
 * Shows a message in a standing alert, or with "" hides it. A screen reader
 * reads out every change, so the same words are left alone.
 * @param {HTMLElement} notice
 * @param {string} message
 */
export function showAlert(notice, message) {
  if (notice.textContent !== message) notice.textContent = message;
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
