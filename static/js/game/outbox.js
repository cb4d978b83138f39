// Keeps a tab's log and the server's in step. A move goes into the browser's
// storage at once, and leaves it only when the server has confirmed it.

import { sameMove } from "./log.js";
import { ask, fork, keep, keptParcels, newParcel, Refusal, send } from "./unsent-moves.js";

/** @typedef {import("./log.js").Move} Move */

const retryMs = 2000;

/** Fires "change" when its state does, and "moves" when the log has gained some from elsewhere. */
export class Outbox extends EventTarget {
  /** @type {Refusal | undefined} why the last try failed */
  refusal;
  /** Whether the browser keeps what is waiting, should the tab be closed. */
  kept = true;
  #log;
  #parcel;
  /** @type {Promise<unknown>} requests go one at a time */
  #queue = Promise.resolve();
  #queued = false;
  #retry = 0;

  /**
   * @param {string} game
   * @param {import("./log.js").Log} log
   */
  constructor(game, log) {
    super();
    this.#log = log;
    this.#parcel = newParcel(game);
  }

  get game() {
    return this.#parcel.game;
  }

  /** How many moves are not saved yet. */
  get waiting() {
    return this.#parcel.moves.length;
  }

  /** Whether the server has other moves in the place of those that are waiting. */
  get conflict() {
    return this.refusal?.status === 409;
  }

  /** The settings that are not saved yet, if any. */
  get settings() {
    return this.#parcel.settings;
  }

  /**
   * Takes over what earlier tabs left unsent of this game, where it goes on from the log.
   * @returns {import("./unsent-moves.js").Parcel[]} the parcels that do not
   */
  adopt() {
    const log = this.#log;
    const strays = [];
    for (const parcel of keptParcels().filter(({ game }) => game === this.game)) {
      const differs = parcel.moves.some(
        (move) => move.n <= log.last.n && !sameMove(move, /** @type {Move} */ (log.moves[move.n])),
      );
      if (differs || (parcel.moves[0]?.n ?? 0) > log.last.n + 1) {
        strays.push(parcel);
        continue;
      }
      const moves = parcel.moves.filter(({ n }) => n > log.last.n);
      for (const move of moves) log.add(move);
      this.post({ moves, ms: parcel.ms, settings: parcel.settings });
      if (this.kept) keep({ ...parcel, moves: [], settings: undefined });
    }
    return strays;
  }

  /** @param {{moves?: Move[], ms: number, settings?: import("./log.js").Settings}} news */
  post({ moves = [], ms, settings }) {
    const parcel = this.#parcel;
    parcel.moves.push(...moves);
    parcel.ms = Math.max(parcel.ms, ms);
    parcel.settings = settings ?? parcel.settings;
    this.kept = keep(parcel);
    if (!this.#queued && !this.conflict) this.flush();
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Promise<boolean>} whether everything is saved */
  flush() {
    this.#queued = true;
    return this.#run(() => {
      this.#queued = false;
      return send(this.#parcel);
    });
  }

  /** Adds to the log the moves that were made elsewhere, unless this tab has its own to send. */
  catchUp() {
    return this.#run(async () => {
      if (this.waiting || this.settings) return send(this.#parcel);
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
    await this.#run(async () => {
      if (this.game === first) await fork(this.#parcel);
      await send(this.#parcel);
    });
    return this.game !== first;
  }

  /** @param {() => Promise<void>} work */
  #run(work) {
    const done = this.#queue.then(async () => {
      clearTimeout(this.#retry);
      try {
        await work();
        this.refusal = undefined;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refusal = error;
        if (!this.conflict) this.#retry = setTimeout(() => this.flush(), retryMs);
      }
      this.dispatchEvent(new Event("change"));
      return !this.refusal;
    });
    this.#queue = done.catch(reportError);
    return done;
  }
}
