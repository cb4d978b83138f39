// Work that the server does not have yet. It is kept in the browser's storage, where it
// outlives both the tab and the server. A browser may refuse to store anything at all.

/**
 * The drafts of one kind of work, each under a name.
 * @template T
 */
export class Drafts {
  #prefix;
  #format;

  /**
   * @param {string} prefix of their keys. Drafts wait in people's browsers across an upgrade, so it never changes.
   * @param {{stringify: (draft: T) => string, parse: (text: string) => T}} [format]
   */
  constructor(prefix, format = JSON) {
    this.#prefix = prefix;
    this.#format = format;
  }

  /**
   * @param {string} name
   * @param {T} draft
   * @returns {boolean} whether the browser had room for it
   */
  keep(name, draft) {
    return withStorage((storage) => storage.setItem(this.#prefix + name, this.#format.stringify(draft)));
  }

  /**
   * @param {string} name
   * @returns {boolean} whether the browser allowed it
   */
  drop(name) {
    return withStorage((storage) => storage.removeItem(this.#prefix + name));
  }

  /**
   * @param {string} name
   * @returns {T | undefined}
   */
  get(name) {
    try {
      const text = localStorage.getItem(this.#prefix + name);
      return text ? this.#format.parse(text) : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Returns the drafts of every tab, open or closed.
   * @param {string} [start] of their names
   * @returns {{name: string, draft: T}[]}
   */
  list(start = "") {
    /** @type {string[]} */
    const keys = [];
    withStorage((storage) => keys.push(...Object.keys(storage)));
    return keys
      .filter((key) => key.startsWith(this.#prefix + start))
      .flatMap((key) => {
        const name = key.slice(this.#prefix.length);
        const draft = this.get(name);
        return draft === undefined ? [] : [{ name, draft }];
      });
  }
}

/**
 * @param {(storage: Storage) => unknown} use
 * @returns {boolean} whether the browser allowed it
 */
function withStorage(use) {
  try {
    use(localStorage);
    return true;
  } catch {
    return false;
  }
}
