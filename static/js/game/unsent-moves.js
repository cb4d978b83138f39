// Moves that the server has not confirmed yet. Each tab keeps its own as a draft, which any later page can send.

import { Drafts } from "../lib/drafts.js";
import { ask } from "./server.js";

/**
 * @typedef {object} UnsentMoves
 * @property {string} tab names the draft
 * @property {string} game
 * @property {import("./log.js").Move[]} moves
 * @property {number} ms on the game's clock
 * @property {import("./log.js").Settings} [settings]
 */

/** @type {Drafts<UnsentMoves>} */
const drafts = new Drafts("pencilmark-game:");

/** Few enough moves for a request that outlives its page, which may carry 64 KB. */
const batch = 50;

/** @type {(game: string) => UnsentMoves} */
export const noUnsentMoves = (game) => ({ tab: Math.random().toString(36).slice(2), game, moves: [], ms: 0 });

/** @type {(unsent: UnsentMoves) => boolean} */
const isEmpty = ({ moves, settings }) => moves.length === 0 && !settings;

/**
 * Keeps the moves, or forgets the draft when nothing is left to send.
 * @param {UnsentMoves} unsent
 * @returns {boolean} whether the browser allowed it
 */
export const keep = (unsent) => (isEmpty(unsent) ? drafts.drop(unsent.tab) : drafts.keep(unsent.tab, unsent));

/** @returns {UnsentMoves[]} those of every tab, open or closed */
export const allUnsentMoves = () => drafts.list().map(({ name, draft }) => ({ ...draft, tab: name }));

/**
 * Sends moves until none is left; more may be added meanwhile. Sending a move
 * twice does no harm. Another move saved under its number is refused with 409.
 * @param {UnsentMoves} unsent
 */
export async function send(unsent) {
  do {
    const { ms, settings } = unsent;
    const moves = unsent.moves.slice(0, batch);
    const { saved } = JSON.parse(await ask(unsent.game, "moves", { moves, ms, settings }));
    unsent.moves.splice(0, moves.filter(({ n }) => n <= saved).length);
    if (unsent.settings === settings) unsent.settings = undefined;
    keep(unsent);
  } while (!isEmpty(unsent));
}

/**
 * Readdresses the moves to a new copy of their game, which ends where they begin.
 * @param {UnsentMoves} unsent
 */
export async function fork(unsent) {
  const shared = (unsent.moves[0]?.n ?? 1) - 1;
  unsent.game = JSON.parse(await ask(unsent.game, "fork", { moves: shared })).id;
  keep(unsent);
}
