// The form of a text cell: its Markdown, and buttons that mark it up.

import { showAlert } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { typeOver } from "../lib/typing.js";
import { foldPictures, pictureText, unfoldPictures } from "./pictures.js";
import { copyOf } from "./template.js";
import { asTyped } from "./text.js";

/**
 * Puts a marker on both sides of the selection, or takes it away.
 * @param {HTMLTextAreaElement} field
 * @param {string} marker
 */
function wrap(field, marker) {
  const { value, selectionStart, selectionEnd } = field;
  const words = value.slice(selectionStart, selectionEnd).trim();
  const start = value.indexOf(words, selectionStart);
  const end = start + words.length;
  const marked = words !== "" && value.endsWith(marker, start) && value.startsWith(marker, end);
  const by = marked ? marker.length : 0;
  field.setSelectionRange(start - by, end + by);
  typeOver(field, marked ? words : marker + words + marker);
  const at = marked ? start - by : start + marker.length;
  field.setSelectionRange(at, at + words.length);
}

/**
 * Starts each selected line with a marker, or takes it away.
 * @param {HTMLTextAreaElement} field
 * @param {string} marker
 */
function prefix(field, marker) {
  const { value, selectionStart, selectionEnd } = field;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", selectionEnd);
  const lines = value.slice(start, end).split("\n");
  const marked = lines.every((line) => line.startsWith(marker));
  field.setSelectionRange(start, end);
  typeOver(field, lines.map((line) => (marked ? "" : marker) + line.replace(/^(#+|-) /, "")).join("\n"));
}

/**
 * Lets pictures be pasted, dropped or chosen, and types each where the cursor is.
 * @param {HTMLElement} form
 * @param {HTMLTextAreaElement} field
 */
function takePictures(form, field) {
  const chooser = find(form, "[type=file]", HTMLInputElement);
  const notice = find(form, "[role=alert]", HTMLElement);
  /**
   * @param {Event} event
   * @param {FileList | null | undefined} files
   */
  const take = async (event, files) => {
    if (!files?.length) return;
    event.preventDefault();
    try {
      const texts = await Promise.all([...files].map(pictureText));
      if (field.isConnected) typeOver(field, texts.join("\n\n"));
      showAlert(notice, "");
    } catch (error) {
      showAlert(notice, error instanceof Error ? error.message : String(error));
    }
    chooser.value = "";
  };
  field.addEventListener("paste", (event) => {
    // A word processor copies its text with a picture of it.
    if (!event.clipboardData?.types.includes("text/rtf")) take(event, event.clipboardData?.files);
  });
  field.addEventListener("drop", (event) => take(event, event.dataTransfer?.files));
  chooser.addEventListener("change", (event) => take(event, chooser.files));
  find(form, "[data-picture]", HTMLElement).addEventListener("click", () => chooser.click());
}

/**
 * @param {string} source the cell's
 * @param {(typed: string) => void} changed
 * @returns {HTMLElement}
 */
export function proseForm(source, changed) {
  const form = copyOf("#nb-text-form");
  const field = find(form, "textarea", HTMLTextAreaElement);
  const typed = foldPictures(asTyped(source));
  let end = typed.length;
  while (typed[end - 1] === "\n") end--;
  // For a browser whose fields do not grow by themselves.
  const fit = () => {
    field.rows = field.value.split("\n").reduce((rows, line) => rows + Math.ceil((line.length + 1) / 70), 1);
  };
  field.value = typed.slice(0, end);
  fit();
  field.addEventListener("input", () => {
    fit();
    changed(unfoldPictures(field.value) + (typed.slice(end) || "\n"));
  });
  field.addEventListener("keydown", (event) => {
    const marker = { b: "**", i: "*" }[event.key];
    if (!marker || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    wrap(field, marker);
  });
  form.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.wrap) wrap(field, button.dataset.wrap);
    if (button?.dataset.prefix) prefix(field, button.dataset.prefix);
  });
  takePictures(form, field);
  return form;
}
