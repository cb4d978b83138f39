// Starts a downloaded page, which has no server: its players take their frames
// from the tape that the page carries. The page holds this module and all
// that it imports as one script, so their top-level names must differ.

import { lightNamedCells, walkBoards } from "../lib/board.js";
import { parse, swapRegions } from "../lib/regions.js";
import { Player } from "../player/player.js";

/**
 * @typedef {object} Tape
 * @property {string[]} pieces of markup
 * @property {Map<string, number[]>} frames by "reel,step,link", the index of each of their pieces
 */

/** @returns {Promise<Tape>} */
async function readTape() {
  const packed = atob(document.getElementById("tape")?.dataset.tape ?? "");
  const bytes = Uint8Array.from(packed, (char) => char.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  /** @type {Tape} */
  const tape = { pieces: [], frames: new Map() };
  for (const line of text.split("\n").filter(Boolean)) {
    const value = JSON.parse(line);
    if (typeof value === "string") tape.pieces.push(value);
    else tape.frames.set(String(value.slice(0, 3)), value.slice(3));
  }
  return tape;
}

/**
 * Turns a step's frame into that of its result, as the server would.
 * @param {string} markup
 * @returns {string}
 */
function withResult(markup) {
  const content = parse(markup);
  const frame = content.querySelector(".player");
  const button = frame?.querySelector("[data-key=r]");
  frame?.classList.add("shows-result");
  button?.setAttribute("href", `?${frame?.getAttribute("data-query")}`);
  button?.setAttribute("aria-current", "true");
  button?.setAttribute("title", "Show the reasons again (R)");
  return [...content.children].map((element) => element.outerHTML).join("");
}

/**
 * @param {HTMLElement} root
 * @param {Promise<Tape>} tape
 */
function startPlayer(root, tape) {
  const player = new Player(root, { parse, swapRegions });
  player.load = async (query) => {
    const { pieces, frames } = await tape;
    const first = Number(root.dataset.first);
    const step = Math.max(first, Math.min(player.last, Math.trunc(Number(query.get("step"))) || first));
    const at = `${root.dataset.frames},${step}`;
    const frame = frames.get(`${at},${query.get("link")}`) ?? frames.get(`${at},0`) ?? [];
    const markup = frame.map((index) => pieces[index]).join("");
    return query.get("view") === "result" ? withResult(markup) : markup;
  };
  const asked = new URLSearchParams(location.search);
  if (root.hasAttribute("data-page") && asked.has("step")) player.go(asked);
  root.setAttribute("data-ready", "");
}

const unpacking = readTape();
document.documentElement.classList.add("js");
lightNamedCells();
walkBoards();
for (const root of document.querySelectorAll("[data-frames]")) {
  if (root instanceof HTMLElement) startPlayer(root, unpacking);
}
