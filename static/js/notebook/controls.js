// What the keys and the pointer do to the editor's cells.

import { fieldsOf } from "../lib/page.js";
import { request } from "../lib/server.js";

/**
 * @typedef {import("./cell.js").Cell} Cell
 * @typedef {import("./cell-list.js").CellList} CellList
 */

/** @type {Record<string, ((list: CellList, cell: Cell) => unknown) | undefined>} */
const commands = {
  edit: (list, cell) => (cell.isOpen ? list.close(cell) : list.open(cell)),
  run: (list, cell) => list.finish(cell),
  up: (list, cell) => list.move(cell, -1),
  down: (list, cell) => list.move(cell, 1),
  add: (list, cell) => list.offer(cell, "after"),
  addAbove: (list, cell) => list.offer(cell, "before"),
  copy: (list, cell) => list.duplicate(cell),
  delete: (list, cell) => list.delete(cell),
  previous: (list, cell) => list.beside(cell, -1)?.element.focus(),
  next: (list, cell) => (list.beside(cell, 1)?.element ?? list.element.nextElementSibling?.querySelector("button"))?.focus(),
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
 * @param {CellList} list
 * @param {Cell} cell
 */
function openAtClick(list, cell) {
  const { anchorNode, anchorOffset = 0 } = getSelection() ?? {};
  const words = anchorNode instanceof Text && cell.result.contains(anchorNode) ? anchorNode.data : "";
  list.open(cell);
  const at = words ? (cell.field?.value.indexOf(words) ?? -1) : -1;
  if (at >= 0) cell.field?.setSelectionRange(at + anchorOffset, at + anchorOffset);
}

/**
 * @param {CellList} list
 * @param {Element} target
 */
function click(list, target) {
  const button = target.closest("button");
  const cell = list.cellAround(target);
  if (button?.dataset.add) return list.add(button.dataset.add, button);
  if (button?.closest(".nb-deleted")) return list.undo();
  if (!cell) return;
  if (!cell.result.contains(target)) {
    if (target.closest(".nb-fence")) list.open(cell);
    return commands[button?.dataset.do ?? ""]?.(list, cell);
  }
  const square = target.closest(".square")?.getAttribute("data-cell");
  if (square) return cell.form?.toggleHighlight(square);
  const opensOnClick = !cell.live || cell.drawn.failed;
  const selecting = getSelection()?.isCollapsed === false;
  if (opensOnClick && !selecting && !target.closest("a")) openAtClick(list, cell);
}

/**
 * @param {CellList} list
 * @param {KeyboardEvent} event
 * @param {Element} target
 * @param {string} before the key before this one
 * @returns {(() => unknown) | undefined} what the key does, if anything
 */
function actionOf(list, event, target, before) {
  const cell = list.cellAround(target);
  const control = event.ctrlKey || event.metaKey;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "z" && (target === cell?.element || target.closest(".nb-deleted"))) return () => list.undo();
  if (key === "Escape" && target.closest(".nb-cells .nb-adder")) return () => list.withdrawOffer();
  if (!cell) return undefined;
  if (key === "Escape") return () => (cell.isOpen ? list.close(cell) : cell.element.focus());
  if (key === "Enter" && control) return () => list.run(cell);
  if (key === "Enter" && event.shiftKey) {
    return cell.isOpen ? () => list.finish(cell) : () => [list.run(cell), commands.next?.(list, cell)];
  }
  if (target !== cell.element || control) return undefined;
  const chord = event.altKey ? `Alt+${key}` : key;
  const name = key === "d" && before === "d" ? "delete" : cellKeys[chord];
  const command = commands[name ?? ""];
  return command && (() => command(list, cell));
}

/**
 * @param {HTMLElement} area holds the cells, and the buttons that add one at the end
 * @param {CellList} list
 */
export function control(area, list) {
  let before = "";
  area.addEventListener("click", ({ target }) => target instanceof Element && click(list, target));
  area.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || event.isComposing || event.defaultPrevented) return;
    const action = actionOf(list, event, target, before);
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
    const cell = list.cellAround(bar);
    const body = fieldsOf(bar);
    if (event.submitter?.matches("[name=again]")) body.set("again", "1");
    await request(bar.action, { body }).catch(() => {}); // the run that follows says so
    if (cell) list.run(cell);
  });
  // A player follows its run to the end by itself. Anything else is drawn again, as is a run that was cut off.
  area.addEventListener("cell:recorded", (event) => {
    const cell = event.target instanceof Element && list.cellAround(event.target);
    const interrupted = event instanceof CustomEvent && event.detail.interrupted;
    if (cell && !cell.stale && (interrupted || !cell.result.querySelector("[data-frames]"))) list.run(cell);
  });
}
