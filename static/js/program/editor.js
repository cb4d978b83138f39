// A text area with line numbers and indentation.

import { typeOver } from "../lib/typing.js";

const indent = "  ";

/**
 * @param {HTMLTextAreaElement} field
 * @returns {string} the caret's line, up to the caret
 */
function lineBefore({ value, selectionStart }) {
  return value.slice(0, selectionStart).split("\n").at(-1) ?? "";
}

/**
 * Indents the selected lines, or takes an indent away.
 * @param {HTMLTextAreaElement} field
 * @param {boolean} back
 */
function shift(field, back) {
  const { value, selectionStart, selectionEnd } = field;
  if (selectionStart === selectionEnd && !back) return typeOver(field, indent);
  const start = selectionStart - lineBefore(field).length;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end);
  const shifted = back ? lines.replace(/^( {1,2}|\t)/gm, "") : lines.replace(/^(?=.)/gm, indent);
  if (shifted === lines) return;
  field.setSelectionRange(start, end);
  typeOver(field, shifted);
  if (selectionStart !== selectionEnd) field.setSelectionRange(start, start + shifted.length);
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {HTMLElement} gutter
 */
export function codeEditor(field, gutter) {
  const number = () => {
    const lines = field.value.split("\n").length;
    gutter.textContent = Array.from({ length: lines }, (_, i) => i + 1).join("\n");
    field.rows = Math.max(10, Math.min(lines + 1, 26));
    gutter.scrollTop = field.scrollTop;
  };
  number();
  field.addEventListener("input", number);
  field.addEventListener("scroll", () => {
    gutter.scrollTop = field.scrollTop;
  });

  let leaving = false; // Escape lets the next Tab move on
  field.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !leaving) {
      event.preventDefault();
      shift(field, event.shiftKey);
    }
    if (event.key !== "Shift") leaving = event.key === "Escape";
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation(); // the page's own keys are not for code
  });

  // A phone's keyboard sends no keys, but it does send this.
  field.addEventListener("beforeinput", (event) => {
    const before = lineBefore(field);
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      typeOver(field, `\n${/^[ \t]*/.exec(before)?.[0]}${/[{[(]\s*$/.test(before) ? indent : ""}`);
    } else if (event.data === "}" && /^ {2,}$/.test(before)) {
      field.selectionStart -= indent.length;
    }
  });
}
