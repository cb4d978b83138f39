// The notebook editor: two views of one Markdown text, as cells and as source.

import { find } from "../lib/page.js";
import { retryPause } from "../lib/saver.js";
import { Autosave } from "./autosave.js";
import { CellList, runPiece } from "./cell-list.js";
import { control } from "./controls.js";
import { draftsOf, dropDraft, sendDraft } from "./drafts.js";
import { asTyped, lineEndOf, retyped } from "./text.js";

/** @typedef {import("./cell.js").Drawn} Drawn */

const untitled = "Untitled notebook";

/** @param {string} source */
const byteOrderMarkOf = (source) => (source.startsWith("\ufeff") ? "\ufeff" : "");

/**
 * Sends the drafts that closed tabs left behind.
 * @param {HTMLElement} root
 * @returns {Promise<{newer: boolean, unsent?: import("./drafts.js").Draft}>} whether the page is
 *   now out of date, and a draft that the server did not take
 */
async function recover(root) {
  let newer = false;
  for (const draft of draftsOf(root.dataset.notebook ?? "")) {
    const { outcome, revision } = await sendDraft(draft);
    if (outcome !== "saved") return { newer: false, unsent: draft };
    dropDraft(draft);
    newer ||= revision !== Number(root.dataset.revision);
  }
  return { newer };
}

/** @param {HTMLElement} root */
export default async function start(root) {
  const { newer, unsent } = await recover(root);
  if (newer) return location.reload();

  /** @type {Drawn[]} */
  const opened = JSON.parse(find(root, "#nb-cells", HTMLScriptElement).text);
  const autosave = new Autosave(root, opened.map(({ source }) => source).join(""));
  const cellView = find(root, ".nb-cell-view", HTMLElement);
  const sourceView = find(root, ".nb-source", HTMLElement);
  const field = find(sourceView, "textarea", HTMLTextAreaElement);
  const problem = find(sourceView, "[data-problem]", HTMLElement);
  let mark = ""; // a byte-order mark belongs to the notebook, and to no cell
  const list = new CellList(root, () => {
    if (!cellView.hidden) autosave.change(mark + list.source);
    showTitle();
  });

  function showTitle() {
    const title = cellView.querySelector(".nb-text :is(h1, h2, h3, h4, h5, h6)")?.textContent || untitled;
    find(root, "[data-title]", HTMLElement).textContent = title;
    document.title = `Editing ${title} · Pencilmark`;
  }

  /** @param {Drawn[]} cells those of the whole text */
  function load(cells) {
    mark = byteOrderMarkOf(autosave.source);
    list.lineEnd = lineEndOf(autosave.source);
    list.load(cells.map((cell, i) => (i === 0 ? { ...cell, source: cell.source.slice(mark.length) } : cell)));
    showTitle();
  }

  /** @param {string} view */
  function show(view) {
    cellView.hidden = view !== "cells";
    sourceView.hidden = view !== "source";
    for (const button of root.querySelectorAll("[data-view]")) {
      button.setAttribute("aria-pressed", String(button.getAttribute("data-view") === view));
    }
  }

  function showSource() {
    if (!sourceView.hidden) return;
    list.closeAll();
    field.value = asTyped(autosave.source.slice(byteOrderMarkOf(autosave.source).length));
    problem.hidden = true;
    show("source");
    field.setSelectionRange(0, 0);
    field.focus();
  }

  async function showCells() {
    const { source } = autosave;
    if (source !== mark + list.source) {
      const { cells, error, offline } = await runPiece(root.dataset.notebook ?? "", { source });
      if (source !== autosave.source) return;
      problem.hidden = Boolean(cells);
      problem.textContent = `The cells cannot be shown. ${error}`;
      if (offline) setTimeout(() => problem.hidden || showCells(), retryPause);
      if (!cells) return;
      load(cells);
    }
    const focused = document.activeElement === field;
    show("cells");
    if (focused) list.cells[0]?.element.focus();
  }

  sourceView.classList.remove("without-js");
  load(opened);
  show("cells");
  control(cellView, list);
  autosave.onsaved = () => {
    if (!cellView.hidden) list.catchUp();
  };
  find(root, "[data-view=source]", HTMLElement).addEventListener("click", showSource);
  find(root, "[data-view=cells]", HTMLElement).addEventListener("click", showCells);
  field.addEventListener("input", () => {
    problem.hidden = true; // it was about an earlier text
    const own = byteOrderMarkOf(autosave.source);
    autosave.change(own + retyped(autosave.source.slice(own.length), field.value, list.lineEnd));
  });
  document.addEventListener("keydown", (event) => {
    const save = event.key === "s" && (event.ctrlKey || event.metaKey);
    const run = event.key === "Enter" && event.shiftKey && event.target === field;
    if (save || run) event.preventDefault();
    if (save) autosave.flush();
    if (run) showCells();
  });

  const [first] = list.cells;
  if (unsent) {
    autosave.adopt(unsent);
    showSource();
    await showCells();
  } else if (first && autosave.source === `# ${untitled}\n`) {
    list.open(first);
    first.field?.setSelectionRange(2, 2 + untitled.length);
  } else if (location.hash === "#end") {
    list.cells.at(-1)?.element.focus();
  }
}
