// What the keys and the pointer do to the editor's cells.

import { fieldsOf } from "../lib/page.js";
import { request } from "../lib/server.js";

/**
 * @typedef {import("./cell.js").Cell} Cell
 * @typedef {import("./cell-list.js").Sheet} Sheet
 */

/** @type {Record<string, ((sheet: Sheet, cell: Cell) => unknown) | undefined>} */
const commands = {
  edit: (sheet, cell) => (cell.isOpen ? sheet.close(cell) : sheet.open(cell)),
  run: (sheet, cell) => sheet.finish(cell),
  up: (sheet, cell) => sheet.move(cell, -1),
  down: (sheet, cell) => sheet.move(cell, 1),
  add: (sheet, cell) => sheet.offer(cell, "after"),
  addAbove: (sheet, cell) => sheet.offer(cell, "before"),
  copy: (sheet, cell) => sheet.duplicate(cell),
  delete: (sheet, cell) => sheet.delete(cell),
  previous: (sheet, cell) => sheet.beside(cell, -1)?.element.focus(),
  next: (sheet, cell) => (sheet.beside(cell, 1)?.element ?? sheet.list.nextElementSibling?.querySelector("button"))?.focus(),
};

/** @type {Record<string, string | undefined>} the command of each key, on a cell that has the focus itself */
const cellKeys = {
  Enter: "edit",
  ArrowUp: "previous",
  ArrowDown: "next",
  "Alt+ArrowUp": "up",
  "Alt+ArrowDown": "down",
  a: "addAbove",
  b: "add",
  Delete: "delete",
};

/**
 * Opens a text cell with the caret where its result was clicked.
 * @param {Sheet} sheet
 * @param {Cell} cell
 */
function openAtClick(sheet, cell) {
  const { anchorNode, anchorOffset = 0 } = getSelection() ?? {};
  const words = anchorNode instanceof Text && cell.result.contains(anchorNode) ? anchorNode.data : "";
  sheet.open(cell);
  const at = words ? (cell.field?.value.indexOf(words) ?? -1) : -1;
  if (at >= 0) cell.field?.setSelectionRange(at + anchorOffset, at + anchorOffset);
}

/**
 * @param {Sheet} sheet
 * @param {Element} target
 */
function click(sheet, target) {
  const button = target.closest("button");
  const cell = sheet.cellAround(target);
  if (button?.dataset.add) return sheet.add(button.dataset.add, button);
  if (button?.closest(".nb-deleted")) return sheet.undo();
  if (!cell) return;
  if (!cell.result.contains(target)) {
    if (target.closest(".nb-fence")) sheet.open(cell);
    return commands[button?.dataset.do ?? ""]?.(sheet, cell);
  }
  const square = target.closest(".square")?.getAttribute("data-cell");
  if (square) return cell.form?.toggleHighlight(square);
  if ((!cell.live || cell.drawn.failed) && !target.closest("a") && getSelection()?.isCollapsed !== false)
    openAtClick(sheet, cell);
}

/**
 * @param {Sheet} sheet
 * @param {KeyboardEvent} event
 * @param {Element} target
 * @param {string} before the key before this one
 * @returns {(() => unknown) | undefined} what the key does, if anything
 */
function actionOf(sheet, event, target, before) {
  const cell = sheet.cellAround(target);
  const control = event.ctrlKey || event.metaKey;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "z" && (target === cell?.element || target.closest(".nb-deleted"))) return () => sheet.undo();
  if (key === "Escape" && target.closest(".nb-cells .nb-adder")) return () => sheet.withdrawOffer();
  if (!cell) return undefined;
  if (key === "Escape") return () => (cell.isOpen ? sheet.close(cell) : cell.element.focus());
  if (key === "Enter" && control) return () => sheet.run(cell);
  if (key === "Enter" && event.shiftKey) {
    return cell.isOpen ? () => sheet.finish(cell) : () => [sheet.run(cell), commands.next?.(sheet, cell)];
  }
  if (target !== cell.element || control) return undefined;
  const command = commands[key === "d" && before === "d" ? "delete" : (cellKeys[(event.altKey ? "Alt+" : "") + key] ?? "")];
  return command && (() => command(sheet, cell));
}

/**
 * @param {HTMLElement} area holds the cells, and the buttons that add one at the end
 * @param {Sheet} sheet
 */
export function control(area, sheet) {
  let before = "";
  area.addEventListener("click", ({ target }) => target instanceof Element && click(sheet, target));
  area.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || event.isComposing || event.defaultPrevented) return;
    const action = actionOf(sheet, event, target, before);
    before = !action && target.matches(".nb-cell") ? event.key.toLowerCase() : "";
    if (!action) return;
    event.preventDefault();
    action();
  });
  // Stopping a long cell, or running it again, must not leave the editor.
  area.addEventListener("submit", async (event) => {
    const bar = event.target;
    if (!(bar instanceof HTMLFormElement && bar.matches(".nb-progress"))) return;
    event.preventDefault();
    const [cell, body] = [sheet.cellAround(bar), fieldsOf(bar)];
    if (event.submitter?.matches("[name=again]")) body.set("again", "1");
    await request(bar.action, { body }).catch(() => {}); // the run that follows says so
    if (cell) sheet.run(cell);
  });
  // A player follows its run to the end by itself. Anything else is drawn again, as is a run that was cut off.
  area.addEventListener("cell:recorded", (event) => {
    const cell = event.target instanceof Element && sheet.cellAround(event.target);
    const interrupted = event instanceof CustomEvent && event.detail.interrupted;
    if (cell && !cell.stale && (interrupted || !cell.result.querySelector("[data-frames]"))) sheet.run(cell);
  });
}
