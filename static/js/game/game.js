// A game in play. A move is made and drawn here at once, and saved in the background.

import { arrows } from "../lib/board.js";
import { find, setText } from "../lib/page.js";
import { Look } from "../look/look.js";
import { PlayBoard } from "./board.js";
import { Clock, stopwatch } from "./clock.js";
import { Help } from "./help.js";
import { fill, giveBack } from "./history.js";
import { Log } from "./log.js";
import { Outbox } from "./outbox.js";
import { deliver } from "./recover.js";
import {
  candidates,
  cells,
  clashes,
  digitAt,
  digits,
  digitsIn,
  isSolved,
  layers,
  marksAt,
  nameOf,
  place,
  sameBoard,
  toggle,
  withMarks,
} from "./rules.js";

/** @typedef {import("./rules.js").Board} Board */
/** @typedef {import("./log.js").Move} Move */
/** @typedef {import("./log.js").Settings} Settings */
/** @typedef {import("./rules.js").Layer} Layer */
/** @typedef {Record<number, number>} Marks by cell */
/** @typedef {{action: string, to: number, first?: Marks, digits?: {row: number, col: number, digit?: number}[], marks?: Marks}} Edit */

/** @type {Record<string, string | undefined>} the tool that each key stands for */
const toolKeys = {
  " ": "pencil",
  0: "erase",
  backspace: "erase",
  delete: "erase",
  escape: "escape",
  b: "bookmark",
  c: "corner",
  f: "fill",
  h: "hint",
  k: "key",
  p: "pause",
  w: "wrong",
  y: "redo",
  z: "undo",
};

const layerWords = {
  mark: { name: "Pencil", added: "pencilled in", gone: "struck out" },
  note: { name: "Corner notes", added: "noted", gone: "no longer noted" },
};

export class Game {
  /** @type {Layer | undefined} what a digit makes, if it is not to be written large */
  pencil;
  paused = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {{moves: Move[], ms: number, settings: Settings}} */
    const state = JSON.parse(find(root, "#game-state", HTMLScriptElement).text);
    this.root = root;
    this.log = new Log(state.moves);
    this.clock = new Clock(state.ms);
    this.outbox = new Outbox(root.dataset.game ?? "", this.log);
    this.board = new PlayBoard(find(root, ".game-live .board", SVGElement));
    this.help = new Help(root, this.outbox, this.log);
    this.look = new Look(find(root, ".look", HTMLDetailsElement), find(root, ".game-live", HTMLElement), () => this.possible);
    for (const diverged of this.outbox.adopt()) deliver(diverged, this.part("strays"));
    this.settings = this.outbox.settings ?? state.settings;
  }

  /** @param {string} name */
  part(name) {
    return find(this.root, `[data-${name}]`, HTMLElement);
  }

  get solved() {
    return isSolved(this.log.last);
  }

  get full() {
    return this.log.last.n >= Number(this.root.dataset.maxMoves);
  }

  /** Whether a move can be made. */
  get open() {
    return !this.solved && !this.paused && !this.full && !this.outbox.conflict;
  }

  /** Each cell's candidates, written or not: those that no digit forbids and that have not been struck out. */
  get possible() {
    const board = fill(this.log.last, this.log.history);
    return cells.map((cell) => digitsIn(marksAt(board, cell) & candidates(board, cell)).join(""));
  }

  /** The selected cells that are the player's to change. */
  get chosen() {
    return [...this.board.selected].filter((cell) => !this.board.isGiven(cell));
  }

  /**
   * Adds a move to the log.
   * @param {string} action
   * @param {Board} board what it leads to
   * @param {string} words for a screen reader
   * @param {number} [to] the move whose board it brings back
   */
  record(action, { grid, marks, notes }, words, to) {
    if (!this.open) return;
    const move = { n: this.log.last.n + 1, action, to: to || undefined, ms: this.clock.ms, grid, marks, notes };
    this.log.add(move);
    this.outbox.post({ moves: [move], ms: move.ms });
    if (this.help.close()) this.board.focus();
    this.part("said").textContent = words;
    if (this.solved) this.board.letGo();
    this.draw();
    if (this.solved) this.part("solved").focus();
  }

  /**
   * Returns a move's board with the marks that the options fill in.
   * @param {Board} board
   * @param {string} action
   */
  settled(board, action) {
    return this.settings.autoFill ? fill(board, this.log.historyOf(board, action)) : board;
  }

  /**
   * Makes a move, unless it would change nothing.
   * @param {string} action
   * @param {Board} board
   * @param {string} words
   */
  change(action, board, words) {
    const next = this.settled(board, action);
    if (!sameBoard(next, this.log.last)) this.record(action, next, words);
  }

  /**
   * @param {"undo" | "redo" | "rewind"} action
   * @param {Move | undefined} to
   */
  goBack(action, to) {
    if (!to || (action === "rewind" && sameBoard(to, this.log.last))) return;
    this.record(action, to, to.n ? `Back at the board of move ${to.n}.` : "Back at the starting board.", to.n);
  }

  /**
   * Returns a board with another digit in a cell, or with 0, none.
   * @param {Board} board
   * @param {number} cell
   * @param {number} digit
   */
  written(board, cell, digit) {
    const empty = digitAt(board, cell) ? giveBack(place(board, cell, 0, false), this.log.history) : board;
    return digit ? place(empty, cell, digit, this.settings.autoClear) : empty;
  }

  /**
   * Writes a digit or a mark in the selection; with nowhere to write it, highlights it.
   * @param {number} digit
   * @param {Layer | undefined} pencil
   */
  enter(digit, pencil) {
    if (!digits.includes(digit)) {
      this.help.tell(`This board takes the digits 1 to ${digits.length}, not ${digit}.`);
      return;
    }
    const { last } = this.log;
    const [cell] = this.chosen;
    const marking = pencil || this.board.selected.size > 1;
    if (cell === undefined || !this.open || (marking && this.chosen.every((other) => digitAt(last, other)))) {
      this.board.highlight = this.board.highlight === digit ? 0 : digit;
    } else if (marking) {
      const layer = pencil ?? "mark";
      const next = toggle(last, layer, this.chosen, digit, layer === "mark" && this.settings.autoFill);
      const gone = cells.some((other) => layers[layer].at(next, other) < layers[layer].at(last, other));
      this.change(layer, next, `${digit} ${gone ? layerWords[layer].gone : layerWords[layer].added}.`);
    } else if (digitAt(last, cell) === digit) {
      this.erase();
    } else {
      const next = this.written(last, cell, digit);
      this.board.highlight = digit;
      this.change("digit", next, `${digit} in ${nameOf(cell)}${clashes(next, cell) ? ", which clashes" : ""}.`);
    }
    this.draw();
  }

  /** Erases the selection's digits; if it has none, what the pencil in hand writes; and then the rest. */
  erase() {
    const { chosen } = this;
    const { last } = this.log;
    const filled = chosen.filter((cell) => digitAt(last, cell));
    const lifted = filled.reduce((/** @type {Board} */ board, cell) => this.written(board, cell, 0), last);
    const order = this.pencil === "note" ? [layers.note, layers.mark] : [layers.mark, layers.note];
    const rubbed = order.map((layer) => layer.with(last, (set, cell) => (chosen.includes(cell) ? 0 : set)));
    const next = [lifted, ...rubbed].find((board) => !sameBoard(this.settled(board, "erase"), last));
    if (next) this.change("erase", next, "Erased.");
  }

  /**
   * Makes the move that an answer offers.
   * @param {Edit} edit
   */
  apply({ action, to, first, digits: placed = [], marks = {} }) {
    if (action === "rewind") return this.goBack(action, this.log.moves[to]);
    if (first) {
      const marked = withMarks(this.log.last, (old, cell) => old | (first[cell] ?? 0));
      this.record("mark", marked, "");
    }
    /** @type {Board} */
    let board = this.log.last;
    for (const cell of Object.keys(marks)) board = this.written(board, Number(cell), 0);
    board = withMarks(board, (old, cell) => marks[cell] ?? old);
    for (const { row, col, digit = 0 } of placed) {
      const cell = cells.find((other) => nameOf(other) === `r${row}c${col}`);
      if (cell !== undefined) board = this.written(board, cell, digit);
    }
    this.change(action, board, "Done.");
  }

  /** @param {Layer} layer to write in, or if that is so already, to stop writing in */
  takePencil(layer) {
    this.pencil = this.pencil === layer ? undefined : layer;
    this.part("said").textContent = `${layerWords[layer].name} ${this.pencil ? "on" : "off"}.`;
  }

  /** @param {boolean} mine whether to stay with this tab's board */
  async endConflict(mine) {
    const first = this.outbox.game;
    if (await this.outbox.branchOff()) location.replace(`/games/${mine ? this.outbox.game : first}`);
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  tools = {
    pencil: () => this.takePencil("mark"),
    corner: () => this.takePencil("note"),
    several: () => {
      this.board.several = !this.board.several;
    },
    pause: () => {
      this.paused = !this.paused && !this.solved;
      this.saveClock();
    },
    erase: () => this.erase(),
    fill: () => this.change("fill", fill(this.log.last, this.log.history), "Marks filled in."),
    undo: () => this.goBack("undo", this.log.undo),
    redo: () => this.goBack("redo", this.log.redo),
    restart: () => this.goBack("rewind", this.log.moves[0]),
    bookmark: () => {
      const { last, bookmarks } = this.log;
      if (!bookmarks.some((move) => sameBoard(move, last))) this.record("bookmark", last, "Bookmark set.");
    },
    hint: () => this.open && this.help.hint(),
    key: () => this.open && this.help.ask("hint?grade=1&path=short"),
    wrong: () => this.open && this.help.ask("wrong?walk=0"),
    dismiss: () => this.help.close() && this.board.focus(),
    escape: () => (this.help.open ? this.tools.dismiss?.() : this.board.letGo()),
    "keep-mine": () => this.endConflict(true),
    "keep-theirs": () => this.endConflict(false),
  };

  /** @param {string} tool */
  use(tool) {
    this.tools[tool]?.();
    this.draw();
  }

  /** @param {HTMLButtonElement} button */
  press(button) {
    const { tool, pad, ask, edit, rewind } = button.dataset;
    if (tool) this.use(tool);
    if (tool === "restart") button.closest("details")?.removeAttribute("open");
    if (pad) this.enter(Number(pad), this.pencil);
    if (ask) this.help.ask(ask);
    if (edit) this.apply(JSON.parse(edit));
    if (rewind) this.goBack("rewind", this.log.moves[Number(rewind)]);
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const { target, shiftKey, repeat } = event;
    if (event.altKey || !(target instanceof Element) || target.closest("input, details[open]")) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    // With Shift, the top row types signs, so a digit is known by its key's place.
    const digit = Number(/^[1-9]$/.test(key) ? key : /^Digit([1-9])$/.exec(event.code)?.[1]);
    const tool = key === "z" && shiftKey ? "redo" : toolKeys[key];
    const repeats = tool === "undo" || tool === "redo";
    if (arrows[event.key]) this.board.step(event.key, shiftKey || command);
    else if ((command && !repeats) || (key === " " && target.closest("a, button, summary"))) return;
    else if (!digit && !tool) return;
    else if (digit && !repeat) this.enter(digit, shiftKey ? "mark" : this.pencil);
    else if (tool && (repeats || !repeat)) this.use(tool);
    event.preventDefault();
  }

  /** @param {HTMLInputElement} box */
  setOption({ name, checked }) {
    this.settings = { ...this.settings, [name]: checked };
    this.outbox.post({ ms: this.clock.ms, settings: this.settings });
    if (name === "autoFill" && checked) this.use("fill");
    this.draw();
  }

  saveClock() {
    if (!this.solved) this.outbox.post({ ms: this.clock.ms });
  }

  drawClock() {
    setText(this.part("timer"), stopwatch(this.clock.ms));
  }

  draw() {
    const { root, log, solved, open } = this;
    this.clock.set(open && !document.hidden, log.last.ms);
    this.drawClock();
    this.board.draw(log.last);
    this.look.draw();
    root.classList.toggle("solved", solved);
    root.classList.toggle("paused", this.paused);
    root.classList.toggle("pencilling", this.pencil !== undefined || this.board.selected.size > 1);
    root.classList.toggle("cornering", this.pencil === "note");
    this.part("timer").hidden = !this.settings.showTimer;
    this.part("pause-words").classList.toggle("visually-hidden", this.settings.showTimer);
    this.part("curtain").hidden = !this.paused;
    this.part("solved").hidden = !solved;
    setText(this.part("solved-in"), this.settings.showTimer ? ` in ${stopwatch(log.last.ms)}` : "");
    this.part("full").hidden = !this.full || solved;
    this.part("clashing").hidden = solved || log.last.grid.includes(".");
    this.drawTools();
    this.drawKeypad();
    this.drawBookmarks();
  }

  drawTools() {
    const { root, log, open } = this;
    for (const box of root.querySelectorAll(".game-options input")) {
      if (box instanceof HTMLInputElement) box.checked = this.settings[/** @type {keyof Settings} */ (box.name)];
    }
    const pressed = {
      pencil: this.pencil === "mark",
      corner: this.pencil === "note",
      several: this.board.several,
      pause: this.paused,
    };
    for (const [tool, on] of Object.entries(pressed)) {
      this.part(`tool="${tool}"`).ariaPressed = String(on);
    }
    const usable = {
      undo: log.undo,
      redo: log.redo,
      erase: true,
      fill: true,
      bookmark: true,
      hint: true,
      key: true,
      wrong: true,
    };
    for (const [tool, can] of Object.entries(usable)) this.part(`tool="${tool}"`).ariaDisabled = String(!open || !can);
  }

  drawKeypad() {
    const { root, log } = this;
    for (const button of root.querySelectorAll("[data-pad]")) {
      const digit = Number(button.getAttribute("data-pad"));
      const left = Math.max(0, digits.length - cells.filter((cell) => digitAt(log.last, cell) === digit).length);
      find(button, "small", HTMLElement).dataset.left = left ? String(left) : "✓";
      button.ariaLabel = `${digit}, ${left} left`;
      button.classList.toggle("done", left === 0);
      button.classList.toggle("same", digit === this.board.highlight);
    }
  }

  drawBookmarks() {
    const list = this.part("bookmarks");
    for (const { n, grid } of this.log.bookmarks.slice(list.querySelectorAll("button").length)) {
      const textContent = `Move ${n}: ${grid.replace(/\d/g, "").length} to go`;
      const button = Object.assign(document.createElement("button"), { className: "small", textContent });
      button.dataset.rewind = String(n);
      list.append(button);
      list.hidden = false;
    }
  }
}
