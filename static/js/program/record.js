// Runs a solver in a worker, and gathers its trace. What the worker posts is the solver's word, and only the server judges it.

/** @typedef {{puzzle?: string, n?: number}} Puzzle */

/** The most of a trace that is held, in characters. */
const maxTrace = 64 << 20;

/**
 * @param {string} source
 * @param {Puzzle} puzzle
 * @param {{seconds: number, stop: AbortSignal, progress: (moves: number) => void}} options
 * @returns {Promise<string[]>} the trace, after its first line
 */
export function record(source, puzzle, { seconds, stop, progress }) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("worker.js", import.meta.url));
    // Ending a worker empties its own port, but not a channel.
    const { port1, port2 } = new MessageChannel();
    /** @type {string[]} */
    const trace = [];
    let size = 0;

    /** @param {string} ending which the server reads only if the solver has made none */
    function finish(ending) {
      worker.terminate();
      clearTimeout(timer);
      stop.removeEventListener("abort", stopped);
      setTimeout(() => {
        port1.close();
        resolve([...trace, `${ending}\n`]);
      }, 20);
    }
    const stopped = () => finish("stop");
    const timer = setTimeout(() => finish(`slow 0 "The limit is ${seconds} s."`), seconds * 1000);
    stop.addEventListener("abort", stopped);

    port1.onmessage = ({ data }) => {
      if (typeof data?.lines !== "string" || size > maxTrace) return;
      size += data.lines.length;
      if (size > maxTrace) return finish("full");
      trace.push(data.lines);
      progress(Number(data.moves));
      if (data.ended) finish("end");
    };
    worker.onerror = () => {
      reject(new TypeError()); // its script did not come
      finish("stop");
    };
    worker.postMessage({ source, puzzle }, [port2]);
  });
}
