// The teacher's side of a class. It sends the server each frame that the player
// shows, and asks it every second for the answers and for moves made elsewhere.

import { showAlert } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { requestSoon } from "../lib/server.js";
import { players } from "../player/player.js";

const away = "The server is not answering. Start it again, and the class goes on from here.";

/**
 * Keeps the part of a player's query that the class follows.
 * @param {string | undefined} query
 * @returns {string}
 */
function spotOf(query) {
  const all = new URLSearchParams(query);
  const followed = new URLSearchParams([...all].filter(([name]) => ["link", "step", "view"].includes(name)));
  followed.sort();
  return String(followed);
}

class Projector {
  /** Requests take turns, so that a status is never older than a move. */
  #queue = Promise.resolve();
  /** The open question whose votes the teacher has asked to see. */
  #votes = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.player = find(document, ".stage-main [data-frames]", HTMLElement);
    this.lobby = find(document, ".lobby", HTMLElement);
    this.notice = find(root, ".projector-trouble", HTMLElement);
    this.scene = find(root, "[data-class-scene]", HTMLElement).dataset.classScene;
    /** The frame that the class is known to be shown. */
    this.known = spotOf(this.player.dataset.query);
    this.player.addEventListener("player:frame", () => this.#inTurn(() => this.#send()));
    this.player.addEventListener("player:move", () => {
      this.lobby.hidden = true;
      showAlert(this.notice, "");
    });
    root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#question(event.submitter?.getAttribute("value") ?? "");
    });
    document.addEventListener("click", ({ target }) => this.#click(target));
    document.addEventListener("keydown", (event) => this.#key(event));
    this.#poll();
  }

  /** @param {EventTarget | null} target */
  #click(target) {
    if (!(target instanceof Element)) return;
    if (target.closest("[data-lobby]")) this.lobby.hidden = !this.lobby.hidden;
    const votes = target.closest("[data-votes]")?.getAttribute("data-votes");
    if (typeof votes !== "string") return;
    this.#votes = votes;
    this.#inTurn(() => this.#refresh());
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target instanceof Element && event.target.matches("input:not([type=range]), select")) return;
    const selector = { q: "[data-question]", j: "[data-lobby]" }[event.key.toLowerCase()];
    if (selector) find(document, selector, HTMLElement).click();
  }

  /** @param {() => Promise<void>} request */
  #inTurn(request) {
    this.#queue = this.#queue
      .then(request)
      .catch((error) => showAlert(this.notice, error instanceof TypeError ? away : error.message));
    return this.#queue;
  }

  async #poll() {
    await this.#inTurn(() => this.#refresh());
    window.setTimeout(() => this.#poll(), 700);
  }

  /** Tells the server where the player is now, if it does not know. */
  async #send() {
    const spot = spotOf(this.player.dataset.query);
    if (spot === this.known) return;
    const query = new URLSearchParams(spot);
    const move = { step: Number(query.get("step")), link: Number(query.get("link")), result: query.get("view") === "result" };
    await requestSoon(`/api/classes/${this.root.dataset.code}/step`, { body: JSON.stringify(move) });
    this.known = spot;
    if (document.querySelector(".poll, .projector-result > *")) await this.#refresh();
  }

  /** @param {string} action ask, reveal or withdraw */
  #question(action) {
    const player = players.get(this.player);
    player?.pause();
    this.lobby.hidden = true;
    showAlert(this.notice, "");
    this.#inTurn(async () => {
      // A frame still on its way would move the class on, which reveals the answer.
      while (player && player.step !== Number(this.player.dataset.step)) await new Promise((next) => setTimeout(next, 20));
      await this.#send();
      await requestSoon(`/classes/${this.root.dataset.code}/question`, { body: new URLSearchParams({ do: action }) });
      await this.#refresh();
    });
  }

  async #refresh() {
    const markup = await requestSoon(`/classes/${this.root.dataset.code}/status?votes=${this.#votes}`);
    const status = parse(markup);
    const { classScene, spot = "" } = find(status, "[data-class-scene]", HTMLElement).dataset;
    if (classScene !== this.scene) return location.reload();
    if (this.notice.textContent === away) showAlert(this.notice, "");
    if (spot !== this.known) await this.#goTo(spot);
    swapRegions(document, status, "data-live");
    await this.#send(); // a move that found the server away
  }

  /**
   * Shows the frame that the class was moved to from elsewhere, or by a reveal.
   * @param {string} spot
   */
  async #goTo(spot) {
    const player = players.get(this.player);
    if (!player) return;
    const query = new URLSearchParams(this.player.dataset.query);
    for (const name of ["link", "view"]) query.delete(name);
    for (const [name, value] of new URLSearchParams(spot)) query.set(name, value);
    player.show(await player.load(query));
    this.known = spot;
    this.lobby.hidden = true;
  }
}

/** @param {HTMLElement} root */
export default function start(root) {
  new Projector(root);
}
