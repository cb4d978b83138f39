// Decides when work is sent to the server: one request at a time, after a pause
// in the typing, and again after a failure. Until then, drafts.js keeps it.

/** How long to wait, in ms, before asking a silent server again. */
export const retryPause = 1500;

const typingPause = 500;
const longestPause = 3000; // while the keys keep coming

/** @template T what a save resolves to */
export class Saver {
  #save;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<T> | undefined} the save that is waiting its turn */
  #waiting;
  #timer = 0;
  #due = 0;

  /** @param {() => Promise<T>} save sends whatever is unsaved at the moment when it is called */
  constructor(save) {
    this.#save = save;
  }

  /** Saves after a pause in the typing. */
  soon() {
    this.#due ||= Date.now() + longestPause;
    this.#saveIn(Math.min(typingPause, this.#due - Date.now()));
  }

  /** Saves again, after a failure that may pass. */
  retry() {
    this.#saveIn(retryPause);
  }

  /** Saves as soon as the request before has ended, and resolves when that has been tried. */
  now() {
    clearTimeout(this.#timer);
    this.#due = 0;
    this.#waiting ??= this.inTurn(() => {
      this.#waiting = undefined;
      return this.#save();
    });
    return this.#waiting;
  }

  /**
   * Makes another request, which must not overlap with a save.
   * @template R
   * @param {() => Promise<R>} work
   * @returns {Promise<R>}
   */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {}); // its caller hears of a failure, and the next one still runs
    return done;
  }

  /** @param {number} ms */
  #saveIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.now(), ms);
  }
}

/** @typedef {"saved" | "conflict" | "refused" | "offline"} Outcome "offline" is whatever may pass, and is worth a retry */

/**
 * Says what became of a request to save. It never throws.
 * @param {Promise<Response>} sent
 * @returns {Promise<{outcome: Outcome, status: number, reply: any}>} with no answer, the status is 0 and the reply is {}
 */
export async function outcomeOf(sent) {
  try {
    const response = await sent;
    const { ok, status } = response;
    const reply = await response.json();
    if (ok) return { outcome: "saved", status, reply };
    if (status === 429 || status >= 500) return { outcome: "offline", status, reply };
    return { outcome: status === 409 ? "conflict" : "refused", status, reply };
  } catch {
    return { outcome: "offline", status: 0, reply: {} };
  }
}
