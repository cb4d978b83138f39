// A student's page of a class. It shows what the class's events bring, unless
// the student has wandered off, and keeps one stream open while it is in view.

import { showAlert } from "../lib/notice.js";
import { find, setText, startModules } from "../lib/page.js";
import { fillRegion } from "../lib/regions.js";
import { partsOf, request, requestSoon } from "../lib/server.js";
import { players } from "../player/player.js";

/** @typedef {{step: number, question: number, scene: string, notes: string, html: string}} Step */

/** The server sends something every 15 seconds, so a stream this quiet is dead. */
const longestSilence = 40_000;

/**
 * Calls back with each server-sent event. EventSource would hide why a stream
 * was refused, and give up for good.
 * @param {Response} response
 * @param {(name: string, data: string) => void} heard a heartbeat has no name
 */
async function readEvents(response, heard) {
  for await (const event of partsOf(response, "\n\n")) {
    const [, name = "", data = ""] = /^event: (\w+)\ndata: ([\s\S]*)/.exec(event) ?? [];
    heard(name, data);
  }
}

class Follower {
  /** @type {Step | undefined} */
  #latest;
  #stream = new AbortController();
  #timer = 0;
  #failures = 0;
  #hasConnected = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.path = `/join/${root.dataset.code}`;
    this.stage = find(root, ".follower-stage", HTMLElement);
    root.addEventListener("player:move", () => root.setAttribute("data-wandering", ""));
    find(root, ".follower-rejoin", HTMLElement).addEventListener("click", (event) => {
      if (!this.#latest) return;
      event.preventDefault();
      this.#rejoin();
      this.#show(this.#latest);
      this.#focus();
    });
    document.addEventListener("visibilitychange", () => this.#connect());
    window.addEventListener("online", () => this.#connect());
    window.addEventListener("pagehide", () => this.#disconnect());
    window.addEventListener("pageshow", (event) => event.persisted && this.#connect());
    this.#focus();
    this.#connect();
  }

  get #wandering() {
    return this.root.hasAttribute("data-wandering");
  }

  get #player() {
    const element = this.stage.querySelector("[data-frames]");
    return element ? players.get(element) : undefined;
  }

  /** Gives the arrow keys to the player, unless the student is typing. */
  #focus() {
    const player = this.stage.querySelector("[data-frames]");
    if (player instanceof HTMLElement && !document.activeElement?.matches("input")) player.focus({ preventScroll: true });
  }

  #rejoin() {
    this.#player?.pause();
    this.root.removeAttribute("data-wandering");
    if (location.search) history.replaceState(null, "", this.path);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#stream.abort();
  }

  /** @param {number} delay in milliseconds, unless something is heard first */
  #connectIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#connect(), delay);
  }

  async #connect() {
    this.#disconnect();
    if (document.hidden) return;
    this.#stream = new AbortController();
    const { signal } = this.#stream;
    this.#connectIn(longestSilence);
    let refusal = "";
    try {
      if (!this.root.hasAttribute("data-joined")) {
        const joining = await request(this.path, { method: "POST", signal });
        this.root.toggleAttribute("data-joined", joining.ok); // one who is refused, as for keeping no cookies, may still watch
      }
      const response = await fetch(`/api/classes/${this.root.dataset.code}/events`, { signal });
      if (response.ok) await readEvents(response, (name, data) => this.#heard(name, data));
      else if (this.#hasConnected && [403, 404].includes(response.status)) this.#heard("closed", "");
      else refusal = (await response.json()).error;
    } catch {
      // The server or the network is away, and the next try may find it.
    }
    if (signal.aborted) return;
    this.#showConnection("Reconnecting…", false, refusal);
    // At random, so that a whole school does not come back in the same instant.
    this.#connectIn(Math.min(4000, 400 * 2 ** this.#failures++) * (0.5 + Math.random() / 2));
  }

  /**
   * @param {string} words
   * @param {boolean} live
   * @param {string} trouble
   */
  #showConnection(words, live, trouble) {
    const badge = find(this.root, ".follower-with", HTMLElement);
    setText(badge, words);
    badge.classList.toggle("solved", live);
    showAlert(find(this.root, ".follower-trouble", HTMLElement), trouble);
  }

  /**
   * @param {string} name
   * @param {string} data
   */
  #heard(name, data) {
    this.#connectIn(longestSilence);
    if (name === "closed") {
      this.#disconnect();
      location.replace(this.path); // the page says why
    }
    if (name !== "step") return;
    this.#failures = 0;
    this.#hasConnected = true;
    this.#showConnection("Following the teacher", true, "");
    /** @type {Step} */
    const step = JSON.parse(data);
    this.#latest = step;
    find(this.root, "[data-teacher-step]", HTMLElement).textContent = step.step.toLocaleString("en");
    this.#show(step);
    this.#refreshNotes(step.notes);
  }

  /** @param {Step} step */
  async #show(step) {
    if (step.scene !== this.root.dataset.scene) {
      // Another slide or run, or a question: that brings wanderers back too.
      this.#rejoin();
      this.root.dataset.scene = step.scene;
      fillRegion(this.stage, step.html);
      window.scrollTo(0, 0); // answering scrolls a phone down, and the verdict comes at the top
      this.#focus();
    }
    await startModules(this.stage);
    const player = this.#player;
    if (!player || this.#wandering) return;
    // Going through the player's own queue means that a wanderer's frame still on its way cannot land last.
    player.load = async (query) => {
      if (!this.#wandering) return this.#latest?.html ?? "";
      return requestSoon(`${this.path}/frame?${query}`);
    };
    player.go(new URLSearchParams({ step: String(step.step) }));
  }

  /** @param {string} stamp */
  async #refreshNotes(stamp) {
    const { dataset } = this.root;
    if (stamp === dataset.notes) return;
    dataset.notes = stamp;
    const notes = find(this.root, ".follower-notes", HTMLElement);
    notes.querySelector(".follower-verdict")?.remove();
    const markup = await requestSoon(`${this.path}/notes`).catch(() => undefined);
    if (stamp !== dataset.notes) return;
    if (markup === undefined) dataset.notes = "";
    else fillRegion(notes, markup);
  }
}

/** @param {HTMLElement} root */
export default function start(root) {
  new Follower(root);
}
