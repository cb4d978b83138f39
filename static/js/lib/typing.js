/**
 * Types over a field's selection, in the one way that keeps its Undo working.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
export function typeOver(field, text) {
  field.focus();
  document.execCommand(text ? "insertText" : "delete", false, text);
}
