// What every board does: light a named cell, and be walked by keyboard.
// This module imports nothing, so that an offline file can carry it.

/** @type {Record<string, [number, number] | undefined>} */
export const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Returns the name of the cell some rows and columns away from another.
 * @param {string} name such as "r4c7"
 * @param {[number, number]} by
 * @returns {string}
 */
export function neighbour(name, [rows, cols]) {
  const [row = 0, col = 0] = name.slice(1).split("c").map(Number);
  return `r${row + rows}c${col + cols}`;
}

/**
 * Returns the board that a piece of text speaks of: the one in its own figure,
 * or else the nearest on the page.
 * @param {Element} text
 * @returns {Element | undefined}
 */
function boardFor(text) {
  const scope = text.closest("[data-board-scope]") ?? document;
  const at = text.getBoundingClientRect().top;
  /** @param {Element} board */
  const distance = (board) => {
    const { top, bottom } = board.getBoundingClientRect();
    return Math.max(top - at, at - bottom);
  };
  return [...scope.querySelectorAll(".board[role=grid]")].sort((a, b) => distance(a) - distance(b))[0];
}

/** Lights a cell while its name is pointed at or tapped. */
export function lightNamedCells() {
  document.addEventListener("pointerover", ({ target }) => {
    for (const square of document.querySelectorAll(".square.lit")) square.classList.remove("lit");
    const name = target instanceof Element ? target.closest(".cell-name") : null;
    if (!name) return;
    boardFor(name)
      ?.querySelector(`[data-cell="${name.getAttribute("data-cell")}"]`)
      ?.classList.add("lit");
  });
}

/** Lets the arrow keys move from cell to cell once a board has the focus. */
export function walkBoards() {
  document.addEventListener("keydown", (event) => {
    const by = arrows[event.key];
    const from = event.target;
    if (!by || event.defaultPrevented || !(from instanceof SVGElement) || !from.dataset.cell) return;
    event.preventDefault();
    const to = from.closest(".board")?.querySelector(`[data-cell="${neighbour(from.dataset.cell, by)}"]`);
    if (!(to instanceof SVGElement)) return;
    from.removeAttribute("tabindex");
    to.setAttribute("tabindex", "0");
    to.focus();
  });
}
