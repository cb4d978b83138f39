// Runs somebody's solver on one puzzle, and posts the lines of its trace.
//
// The server gives this file a policy of its own, under which it can load nothing and reach
// no address. What a policy does not cover, such as storage, is removed before the solver starts.

(() => {
  const file = "solver.js";
  const maxPrint = 8200; // characters between two moves; the server keeps no more
  const maxMoves = 2_000_000;

  /** All that a solver may use. Anything else that a browser has, or comes to have, is removed. */
  const allowed = new Set(
    `globalThis self undefined NaN Infinity eval isFinite isNaN parseFloat parseInt constructor
    Object Function Boolean Symbol Number BigInt Math Date String RegExp Array Map Set WeakMap WeakSet WeakRef Iterator
    Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError JSON Promise Proxy Reflect Intl
    ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
    Float32Array Float64Array BigInt64Array BigUint64Array`.split(/\s+/),
  );

  // biome-ignore lint/security/noGlobalEval: running the reader's code is this worker's job
  const evaluate = globalThis.eval;
  const clone = structuredClone.bind(self);
  const now = performance.now.bind(performance);

  /** @type {MessagePort} */
  let port;
  let pending = "";
  let [waiting, moves, printedHere] = [0, 0, 0];

  /**
   * Lines go in batches that grow, so that a short run loses nothing when it is stopped.
   * @param {string} line
   */
  function report(line) {
    pending += `${line}\n`;
    if (++waiting <= Math.min(moves / 2000, 200)) return;
    port.postMessage({ lines: pending, moves });
    [pending, waiting] = ["", 0];
  }

  /** @param {string} line */
  function end(line) {
    port.postMessage({ lines: `${pending}${line}\n`, moves, ended: true });
    [pending, waiting] = ["", 0];
  }

  /**
   * @param {unknown} error
   * @returns {number} the innermost line of the solver in its stack, or 0
   */
  const lineOf = (error) => Number((error instanceof Error && /solver\.js:(\d+)/.exec(error.stack ?? "")?.[1]) || 0);

  /**
   * @param {number} line
   * @param {unknown} why
   */
  const fail = (line, why) => end(`fail ${line} ${JSON.stringify(String(why).slice(0, 2000))}`);

  /** @param {string} words */
  function move(words) {
    if (moves >= maxMoves) return;
    printedHere = 0;
    if (++moves < maxMoves) report(`${words} @${lineOf(new Error())}`);
    else end("full");
  }

  /** @param {unknown[]} values */
  function print(...values) {
    if (printedHere >= maxPrint) return;
    const text = `${values.map(show).join(" ")}\n`.slice(0, maxPrint - printedHere);
    printedHere += text.length;
    report(`print ${JSON.stringify(text)}`);
  }

  /** @param {unknown} value */
  function show(value) {
    if (typeof value !== "object" || value instanceof Error) return String(value);
    try {
      return JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part));
    } catch {
      return String(value); // it contains itself, or a BigInt
    }
  }

  /** @type {WeakMap<object, unknown[]>} the array behind each that is watched */
  const unwatched = new WeakMap();

  /**
   * @param {unknown} value
   * @returns {unknown} the same, with no array that is watched, since those cannot be cloned
   */
  function plain(value) {
    if (Array.isArray(value)) return (unwatched.get(value) ?? value).map(plain);
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, plain(part)]));
  }

  /**
   * @template T
   * @param {T[]} array
   * @param {(index: number, value: T) => T} writing returns what to store
   */
  function watch(array, writing) {
    const proxy = new Proxy(array, {
      set: (target, key, value) => Reflect.set(target, key, /^\d+$/.test(String(key)) ? writing(Number(key), value) : value),
    });
    unwatched.set(proxy, array);
    return proxy;
  }

  /** A board that reports each write to it. */
  class Board {
    /** @type {Map<string, [number, string]>} by cell: the line that wrote no digit, and what it wrote */
    strays = new Map();
    /** @type {unknown[][]} */
    #rows = [];

    /**
     * @param {string} puzzle
     * @param {boolean} asText
     */
    constructor(puzzle, asText) {
      this.size = Math.sqrt(puzzle.length);
      const cells = [...puzzle].map((char) => (asText ? char : Number(char) || 0));
      this.shown = cells.map((value) => this.#digit(value));
      for (let row = 0; row < this.size; row++) {
        this.#rows[row] = this.#watchRow(row, cells.slice(row * this.size, (row + 1) * this.size));
      }
      this.rows = watch(this.#rows, (row, cells) => this.#replaceRow(row, cells));
    }

    /** @param {unknown} value */
    #digit(value) {
      const digit = typeof value === "string" || typeof value === "number" ? Number(value) : 0;
      return Number.isInteger(digit) && digit >= 1 && digit <= this.size ? digit : 0;
    }

    /**
     * @param {number} row
     * @param {unknown[]} cells
     * @returns {unknown[]}
     */
    #watchRow(row, cells) {
      const watched = watch(cells, (col, value) => {
        if (this.#rows[row] === watched) this.#wrote(row, col, value);
        return value;
      });
      return watched;
    }

    /**
     * Reports what differs in a new row, erasures first.
     * @param {number} row
     * @param {unknown[]} cells
     */
    #replaceRow(row, cells) {
      if (row >= this.size || !Array.isArray(cells)) return cells;
      const changes = [...cells.entries()].filter(([col, value]) => this.#digit(value) !== this.shown[row * this.size + col]);
      changes.sort((a, b) => Math.sign(this.#digit(a[1])) - Math.sign(this.#digit(b[1])));
      for (const [col, value] of changes) this.#wrote(row, col, value);
      return this.#watchRow(row, unwatched.get(cells) ?? cells);
    }

    /**
     * @param {number} row
     * @param {number} col
     * @param {unknown} value
     */
    #wrote(row, col, value) {
      const [digit, square] = [this.#digit(value), `${row + 1} ${col + 1}`];
      this.shown[row * this.size + col] = digit;
      if (digit || [".", "0", "", " ", 0, null, undefined].some((blank) => blank === value)) this.strays.delete(square);
      else this.strays.set(square, [lineOf(new Error()), show(value).slice(0, 40)]);
      move(digit ? `place ${square} ${digit}` : `erase ${square}`);
    }
  }

  function removeGlobals() {
    for (let scope = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
      for (const name of Object.getOwnPropertyNames(scope)) {
        if (!allowed.has(name)) Reflect.deleteProperty(scope, name);
      }
    }
    /** @param {string} word */
    const reporter =
      (word) =>
      (/** @type {unknown[]} */ ...numbers) =>
        move(`${word} ${numbers.join(" ").replace(/\s+/g, " ").slice(0, 60)}`);
    Object.assign(self, {
      place: reporter("place"),
      erase: reporter("erase"),
      console: { log: print, info: print, debug: print, warn: print, error: print, table: print },
      performance: { now },
      structuredClone: (/** @type {unknown} */ value) => clone(plain(value)),
      module: { exports: {} },
    });
  }

  /**
   * @param {string} source
   * @param {{puzzle?: string, n?: number}} asked
   */
  async function solve(source, { puzzle, n }) {
    const names = puzzle ? ["solveSudoku", "solve_sudoku", "solve"] : ["solveNQueens", "totalNQueens", "solve"];
    const lookUp = names.map((name) => `typeof ${name} === "function" && ${name}`);
    /** @type {(false | ((given: unknown) => unknown))[]} */
    const found = evaluate(`${source}\n;[${lookUp}]\n//# sourceURL=${file}`);
    const at = found.findIndex(Boolean);
    const solver = found[at];
    if (!solver) return fail(0, `there is no function to call. It needs ${names[0]}(${puzzle ? "board" : "n"}).`);
    const board = puzzle ? new Board(puzzle, at === 0) : undefined;
    await solver(board?.rows ?? n);
    for (const [square, [line, value]] of board?.strays ?? []) {
      return fail(line, `it left ${value} in r${square.replace(" ", "c")}, which is not a digit from 1 to ${board?.size}.`);
    }
    end("end");
  }

  /**
   * Only an error that nothing catches has the line of a syntax error, so this lets one through.
   * @param {string} source
   */
  function checkSyntax(source) {
    try {
      evaluate(`throw 0;${source}`);
    } catch (error) {
      if (error !== 0) evaluate(source);
    }
  }

  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.lineno, event.error ?? event.message);
  });
  addEventListener("message", ({ data, ports: [given] }) => {
    if (!given) return;
    port = given;
    removeGlobals();
    Object.assign(Error, { stackTraceLimit: 7 }); // each move takes a stack, and this reaches the solver's line
    checkSyntax(data.source);
    solve(data.source, data.puzzle).catch((error) => {
      fail(lineOf(error), String(error).replace(/Failed to execute 'postMessage'.*?: /, "")); // where an endless recursion often ends
    });
  });
})();
