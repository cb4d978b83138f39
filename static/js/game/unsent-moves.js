// Moves that the server has not confirmed yet. Each tab keeps its own parcel of
// them in the browser's storage, from where any later page can send it.

import { postJSON, request, timeout } from "../lib/server.js";

/** @typedef {import("./log.js").Move} Move */
/** @typedef {{key: string, game: string, moves: Move[], ms: number, settings?: import("./log.js").Settings}} Parcel */

const prefix = "pencilmark-game:";

/** Few enough moves for a request that outlives its page, which may carry 64 KB. */
const batch = 50;

/** @type {(game: string) => Parcel} */
export const newParcel = (game) => ({ key: prefix + Math.random().toString(36).slice(2), game, moves: [], ms: 0 });

/**
 * Keeps a parcel, or forgets one that has nothing left to send.
 * @param {Parcel} parcel
 * @returns {boolean} whether the browser allowed it
 */
export function keep(parcel) {
  try {
    if (parcel.moves.length > 0 || parcel.settings) localStorage.setItem(parcel.key, JSON.stringify(parcel));
    else localStorage.removeItem(parcel.key);
    return true;
  } catch {
    return false;
  }
}

/** @returns {Parcel[]} those of every tab, open or closed */
export function keptParcels() {
  try {
    return Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(prefix) ? [JSON.parse(text)] : []));
  } catch {
    return [];
  }
}

/** A request that did not work. Its status is 0 if the server did not answer. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * Asks something of a game, and returns the answer's text.
 * @param {string} game
 * @param {string} route
 * @param {object} [body] to post
 * @returns {Promise<string>}
 */
export async function ask(game, route, body) {
  try {
    const [path, signal] = [`/games/${game}/${route}`, timeout(20_000)];
    const response = await (body ? postJSON(path, body, { signal, keepalive: true }) : request(path, { signal }));
    if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
    return await response.text();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(0, "The server is not answering.");
  }
}

/**
 * Sends a parcel until it is empty; moves may be added meanwhile. Sending a move
 * twice does no harm. Another move saved under its number is refused with 409.
 * @param {Parcel} parcel
 */
export async function send(parcel) {
  do {
    const { ms, settings } = parcel;
    const moves = parcel.moves.slice(0, batch);
    const { saved } = JSON.parse(await ask(parcel.game, "moves", { moves, ms, settings }));
    parcel.moves.splice(0, moves.filter(({ n }) => n <= saved).length);
    if (parcel.settings === settings) parcel.settings = undefined;
    keep(parcel);
  } while (parcel.moves.length > 0 || parcel.settings);
}

/**
 * Readdresses a parcel to a new copy of its game, which ends where the parcel begins.
 * @param {Parcel} parcel
 */
export async function fork(parcel) {
  parcel.game = JSON.parse(await ask(parcel.game, "fork", { moves: (parcel.moves[0]?.n ?? 1) - 1 })).id;
  keep(parcel);
}
