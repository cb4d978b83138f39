// Asks the server about a game.

import { postJSON, request, timeout } from "../lib/server.js";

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
  const path = `/games/${game}/${route}`;
  const signal = timeout(20_000);
  try {
    const response = await (body ? postJSON(path, body, { signal, keepalive: true }) : request(path, { signal }));
    if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
    return await response.text();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(0, "The server is not answering.");
  }
}
