// The play page: hands a game what the player does, and what the browser and the server report.

import { find } from "../lib/page.js";
import { Game } from "./game.js";
import { digitAt, setShape } from "./rules.js";
import { showSaving } from "./status.js";

const clockSavedEvery = 30_000;

/** @param {HTMLElement} root */
export default function start(root) {
  setShape(Number(root.dataset.size), Number(root.dataset.boxRows));
  const game = new Game(root);
  const { board, outbox, log, help } = game;

  board.addEventListener("select", () => {
    const [cell, more] = board.selected;
    if (cell !== undefined && more === undefined) board.highlight = digitAt(log.last, cell) || board.highlight;
    game.draw();
  });
  outbox.addEventListener("change", () => {
    showSaving(root, outbox);
    game.draw();
  });
  outbox.addEventListener("moves", () => {
    help.close();
    game.part("said").textContent = "The board now has the moves that were made elsewhere.";
  });

  // A click on the pad or a tool leaves the focus on the board, where the keys work.
  root.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest(".game-side button, .game-timer")) event.preventDefault();
  });
  root.addEventListener("click", async (event) => {
    const pressed = event.target instanceof Element ? event.target.closest("button, a[data-review]") : null;
    if (pressed instanceof HTMLButtonElement) game.press(pressed);
    if (pressed instanceof HTMLAnchorElement && outbox.waiting) {
      event.preventDefault(); // the review is of the moves that are saved
      if (await outbox.flush()) location.assign(pressed.href);
    }
  });
  find(root, ".game-options", HTMLElement).addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) game.setOption(target);
  });
  document.addEventListener("keydown", (event) => game.type(event), { capture: true });

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) game.saveClock();
    else outbox.catchUp();
    game.draw();
  });
  addEventListener("focus", () => outbox.catchUp());
  addEventListener("online", () => outbox.catchUp());
  // Another tab's draft leaves the storage when its moves are saved.
  addEventListener("storage", ({ oldValue, newValue }) => {
    if (!newValue && oldValue?.includes(outbox.game)) outbox.catchUp();
  });
  addEventListener("beforeunload", (event) => {
    if (outbox.waiting && !outbox.kept) event.preventDefault();
  });
  setInterval(() => game.drawClock(), 250);
  setInterval(() => {
    if (game.open && !document.hidden) game.saveClock();
  }, clockSavedEvery);

  if (game.settings.autoFill && log.last.n === 0) game.use("fill");
  showSaving(root, outbox);
  game.draw();
  // A game that was started for its advice opens with it, once.
  if (location.hash === "#hint") {
    history.replaceState(history.state, "", location.pathname);
    help.ask("hint?grade=2");
  }
}
