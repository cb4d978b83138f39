// Keeps a tab's log and the server's in step. A move goes into the browser's
// storage at once, and leaves it only when the server has confirmed it.

import { Saver } from "../lib/saver.js";
import { sameMove } from "./log.js";
import { ask, Refusal } from "./server.js";
import { allUnsentMoves, fork, keep, noUnsentMoves, send } from "./unsent-moves.js";

/** @typedef {import("./log.js").Move} Move */

/** Fires "change" when its state does, and "moves" when the log has gained some from elsewhere. */
export class Outbox extends EventTarget {
  /** @type {Refusal | undefined} why the last try failed */
  refusal;
  /** Whether the browser keeps what is waiting, should the tab be closed. */
  kept = true;
  #log;
  #unsent;
  #saver = new Saver(() => this.#attempt(() => send(this.#unsent)));

  /**
   * @param {string} game
   * @param {import("./log.js").Log} log
   */
  constructor(game, log) {
    super();
    this.#log = log;
    this.#unsent = noUnsentMoves(game);
  }

  get game() {
    return this.#unsent.game;
  }

  /** How many moves are not saved yet. */
  get waiting() {
    return this.#unsent.moves.length;
  }

  /** Whether the server has other moves in the place of those that are waiting. */
  get conflict() {
    return this.refusal?.status === 409;
  }

  /** The settings that are not saved yet, if any. */
  get settings() {
    return this.#unsent.settings;
  }

  /**
   * Takes over what earlier tabs left unsent of this game, where it goes on from the log.
   * @returns {import("./unsent-moves.js").UnsentMoves[]} those that do not
   */
  adopt() {
    const log = this.#log;
    const diverged = [];
    for (const unsent of allUnsentMoves().filter(({ game }) => game === this.game)) {
      const differs = unsent.moves.some(
        (move) => move.n <= log.last.n && !sameMove(move, /** @type {Move} */ (log.moves[move.n])),
      );
      if (differs || (unsent.moves[0]?.n ?? 0) > log.last.n + 1) {
        diverged.push(unsent);
        continue;
      }
      const moves = unsent.moves.filter(({ n }) => n > log.last.n);
      for (const move of moves) log.add(move);
      this.post({ moves, ms: unsent.ms, settings: unsent.settings });
      if (this.kept) keep({ ...unsent, moves: [], settings: undefined });
    }
    return diverged;
  }

  /** @param {{moves?: Move[], ms: number, settings?: import("./log.js").Settings}} news */
  post({ moves = [], ms, settings }) {
    const unsent = this.#unsent;
    unsent.moves.push(...moves);
    unsent.ms = Math.max(unsent.ms, ms);
    unsent.settings = settings ?? unsent.settings;
    this.kept = keep(unsent);
    if (!this.conflict) this.flush();
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Promise<boolean>} whether everything is saved */
  flush() {
    return this.#saver.now();
  }

  /** Adds to the log the moves that were made elsewhere, unless this tab has its own to send. */
  catchUp() {
    return this.#inTurn(async () => {
      if (this.waiting || this.settings) return send(this.#unsent);
      /** @type {{moves: Move[]}} */
      const { moves } = JSON.parse(await ask(this.game, `moves?after=${this.#log.last.n}`));
      if (this.waiting || moves.length === 0) return;
      for (const move of moves) this.#log.add(move);
      this.dispatchEvent(new Event("moves"));
    });
  }

  /**
   * Ends a conflict by saving this tab's line of play as a game of its own.
   * @returns {Promise<boolean>} whether that game now exists
   */
  async branchOff() {
    const first = this.game;
    await this.#inTurn(async () => {
      if (this.game === first) await fork(this.#unsent);
      await send(this.#unsent);
    });
    return this.game !== first;
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    return this.#saver.inTurn(() => this.#attempt(work));
  }

  /**
   * @param {() => Promise<void>} work
   * @returns {Promise<boolean>} whether the server took it
   */
  async #attempt(work) {
    try {
      await work();
      this.refusal = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
      if (!this.conflict) this.#saver.retry();
    }
    this.dispatchEvent(new Event("change"));
    return !this.refusal;
  }
}
