// A game's clock. It runs only while the game is in view.

/**
 * Writes a length of time as "4:07" or "1:04:07".
 * @param {number} ms
 */
export function stopwatch(ms) {
  const seconds = Math.floor(ms / 1000);
  /** @param {number} n */
  const two = (n) => String(Math.floor(n) % 60).padStart(2, "0");
  const large = seconds >= 3600 ? `${Math.floor(seconds / 3600)}:${two(seconds / 60)}` : Math.floor(seconds / 60);
  return `${large}:${two(seconds)}`;
}

/** A longer gap between two readings is a computer asleep, not a player thinking. */
const longestGap = 5000;

export class Clock {
  #ms;
  #read = performance.now();
  #running = false;

  /** @param {number} ms */
  constructor(ms) {
    this.#ms = ms;
  }

  get ms() {
    const now = performance.now();
    if (this.#running) this.#ms += Math.min(now - this.#read, longestGap);
    this.#read = now;
    return Math.floor(this.#ms);
  }

  /**
   * Starts or stops the clock, and puts it forward to a time if it is behind.
   * @param {boolean} running
   * @param {number} least
   */
  set(running, least) {
    this.#ms = Math.max(this.ms, least);
    this.#running = running;
  }
}
