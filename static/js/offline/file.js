// Starts a downloaded page, which has no server: its players take their frames from
// what the page carries. The page holds this module and those that it is handed
// as one script, so none of them imports anything, and their top-level names must differ.

/**
 * @typedef {object} StoredFrames
 * @property {string[]} pieces of markup
 * @property {Map<string, number[]>} frames by "player,step,link", the number of each of their pieces
 */

/** @returns {Promise<StoredFrames>} */
async function unpackFrames() {
  const packed = atob(document.getElementById("packed-frames")?.dataset.packed ?? "");
  const bytes = Uint8Array.from(packed, (char) => char.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const pieces = lines.pop();
  return { pieces, frames: new Map(lines.map((line) => [String(line.slice(0, 3)), line.slice(3)])) };
}

/**
 * Returns what the server would draw around a frame's regions: the player's root, and its controls.
 * @param {HTMLElement} root
 * @param {URLSearchParams} query
 * @returns {string}
 */
function shellAt(root, query) {
  const [first, step, last] = [Number(root.dataset.first), Number(query.get("step")), Number(root.dataset.last)];
  const showsResult = query.has("view");
  const shell = /** @type {HTMLElement} */ (root.cloneNode());
  Object.assign(shell.dataset, { step, query });
  shell.classList.toggle("shows-result", showsResult);
  const leadTo = { first, back: Math.max(first, step - 1), next: Math.min(last, step + 1), last };
  for (const [name, to] of Object.entries(leadTo)) {
    const control = shell.appendChild(document.createElement("a"));
    control.dataset.control = name;
    control.setAttribute("href", `?step=${to}`);
    control.setAttribute("aria-disabled", String(to === step));
  }
  const jumps = root.querySelector("[data-slot=jumps]");
  if (jumps) shell.append(jumps.cloneNode(true));
  const result = shell.querySelector("[data-key=r]");
  result?.setAttribute("href", showsResult ? `?step=${step}` : `?step=${step}&view=result`);
  result?.setAttribute("aria-current", String(showsResult));
  result?.setAttribute("title", showsResult ? "Show the reasons again (R)" : "Show the board after this step (R)");
  return shell.outerHTML;
}

/**
 * Returns the stored frame that is nearest to the one asked for.
 * @param {HTMLElement} root
 * @param {StoredFrames} stored
 * @param {URLSearchParams} asked
 * @returns {string}
 */
function storedFrame(root, { pieces, frames }, asked) {
  const first = Number(root.dataset.first);
  const step = Math.max(first, Math.min(Number(root.dataset.last), Math.trunc(Number(asked.get("step"))) || first));
  const at = `${root.dataset.frames},${step}`;
  const link = frames.has(`${at},${asked.get("link")}`) ? Number(asked.get("link")) : 0;
  const query = new URLSearchParams({ step: String(step) });
  if (link > 0) query.set("link", String(link));
  if (asked.get("view") === "result") query.set("view", "result");
  return shellAt(root, query) + (frames.get(`${at},${link}`) ?? []).map((number) => pieces[number]).join("");
}

/**
 * Marks the line of a proof that the board shows, and scrolls the proof to it.
 * @param {HTMLElement} root
 */
function markProofLine(root) {
  const link = new URLSearchParams(root.dataset.query).get("link");
  const proof = root.querySelector(".proof-below");
  const line = proof?.querySelector(`li[value="${link}"] > a`);
  if (!proof || !line) return;
  line.setAttribute("aria-current", "step");
  proof.scrollTop += line.getBoundingClientRect().top - proof.getBoundingClientRect().top - proof.clientHeight / 3;
}

/**
 * @param {Pick<typeof import("../lib/board.js"), "lightNamedCells" | "walkBoards">} boards
 * @param {Pick<typeof import("../lib/regions.js"), "parse" | "swapRegions">} regions
 * @param {typeof import("../player/player.js").Player} Player
 * @param {() => void} copyOnClick
 */
export function startFile(boards, regions, Player, copyOnClick) {
  const unpacking = unpackFrames();
  document.documentElement.classList.add("js");
  boards.lightNamedCells();
  boards.walkBoards();
  copyOnClick();
  for (const root of document.querySelectorAll("[data-frames]")) {
    if (!(root instanceof HTMLElement)) continue;
    const player = new Player(root, regions, async (query) => storedFrame(root, await unpacking, query));
    root.addEventListener("player:frame", () => markProofLine(root));
    const asked = new URLSearchParams(location.search);
    if (root.hasAttribute("data-page") && asked.has("step")) player.go(asked);
    root.setAttribute("data-ready", "");
  }
}
