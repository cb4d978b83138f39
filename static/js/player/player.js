// The player. The server draws every frame; this swaps it in. What is shown is
// a query string (step, link, panel…), the same that the plain links carry.
// A downloaded page carries this module inline, with what it imports.
//
// The markup's side of the bargain:
//   data-slot="name"     a region that each frame replaces
//   data-control="name"  a link that stays put and takes each frame's address
//   data-nav             a link or GET form that moves this player ("jump" makes it a place to go Back to)
//   data-current         the item that its slot scrolls to
//   data-key="k"         anything that a key clicks
// The root fires "player:frame" after each frame, and "player:move" when the reader moves it.

import { parse, swapRegions } from "../lib/regions.js";

/** @type {WeakMap<Element, Player>} */
export const players = new WeakMap();

/** @type {Record<string, string | undefined>} */
const keyAliases = { PageDown: "ArrowRight", PageUp: "ArrowLeft" }; // what a clicker sends

/**
 * Scrolls a slot, and only the slot, to its current item or else to its top.
 * @param {Element} slot
 */
function scrollToCurrent(slot) {
  slot.scrollTop = 0;
  const current = slot.querySelector("[data-current]")?.getBoundingClientRect();
  if (current) slot.scrollTop = current.top - slot.getBoundingClientRect().top - (slot.clientHeight - current.height) / 2;
}

export class Player {
  /** @type {URLSearchParams | null} the frame wanted next; a newer wish replaces it */
  #wanted = null;
  /** @type {URLSearchParams} the frame last asked for, which may not have come yet */
  #aim;
  /** @type {{from: URLSearchParams, frame: DocumentFragment} | null} the step after an aim, fetched while the reader reads */
  #ahead = null;
  #looker = 0;
  #loading = false;
  #playing = false;
  #ticker = 0;
  #poller = 0;
  #addresser = 0;
  #hasMoved = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.#aim = new URLSearchParams(root.dataset.query);
    /** Fetches a frame's markup. A page with no server replaces it. */
    this.load = /** @param {URLSearchParams} query */ async (query) => {
      const response = await fetch(`${root.dataset.frames}?${query}`, { headers: { Accept: "application/json" } });
      if (!response.ok) throw new Error((await response.json()).error);
      return response.text();
    };
    players.set(root, this);
    for (const slot of root.querySelectorAll("[data-slot]")) scrollToCurrent(slot);
    this.#listen();
    this.#settle();
  }

  get step() {
    return Number(this.#aim.get("step"));
  }

  get last() {
    return Number(this.root.dataset.last);
  }

  get #ownsPage() {
    return this.root.hasAttribute("data-page");
  }

  /**
   * Moves to a step, keeping the open panel.
   * @param {number} step
   */
  seek(step) {
    this.go(this.#at(step));
  }

  /** @param {number} step */
  #at(step) {
    const query = new URLSearchParams(this.#aim);
    query.set("step", String(Math.max(Number(this.root.dataset.first), Math.min(this.last, step))));
    for (const passing of ["link", "view", "instead", "jump"]) query.delete(passing);
    return query;
  }

  /** Moves on a step, and since the reader will likely do so again, readies the one after. */
  async #next() {
    const [query, ahead] = [this.#at(this.step + 1), this.#ahead];
    const ready = ahead?.from === this.#aim && ahead.frame.querySelector(`[data-frames][data-step="${this.step + 1}"]`);
    if (ahead && ready) this.#draw(ahead.frame);
    else await this.go(query);
    clearTimeout(this.#looker);
    if (this.#loading || this.root.dataset.running === "true" || this.step >= this.last) return;
    const from = this.#aim;
    this.#looker = window.setTimeout(async () => {
      if (from !== this.#aim) return;
      try {
        this.#ahead = { from, frame: parse(await this.load(this.#at(this.step + 1))) };
      } catch (error) {
        // A refusal is told if the step is asked for; a server that is away, at once.
        if (error instanceof TypeError && from === this.#aim) this.#fail(error);
      }
    }, 100);
  }

  /**
   * Shows a frame. While one is on its way, only the latest wish is kept.
   * @param {URLSearchParams} query
   */
  async go(query) {
    this.#aim = query;
    this.#wanted = query;
    if (this.#loading) return;
    this.#loading = true;
    while (this.#wanted) {
      const next = this.#wanted;
      this.#wanted = null;
      try {
        this.show(await this.load(next));
      } catch (error) {
        this.#fail(error);
      }
    }
    this.#loading = false;
  }

  /**
   * Swaps in a frame that the server drew.
   * @param {string} markup
   */
  show(markup) {
    this.#draw(parse(markup));
  }

  /** @param {DocumentFragment} content */
  #draw(content) {
    const frame = content.querySelector("[data-frames]");
    if (!(frame instanceof HTMLElement)) throw new Error("That step could not be drawn.");
    const changed = swapRegions(this.#ownsPage ? document : this.root, content, "data-slot");
    this.#hasMoved = true;
    for (const fresh of frame.querySelectorAll("[data-control]")) {
      const control = this.root.querySelector(`[data-control="${fresh.getAttribute("data-control")}"]`);
      for (const { name, value } of fresh.attributes) control?.setAttribute(name, value);
    }
    for (const name of ["query", "step", "last", "running"]) this.root.dataset[name] = frame.dataset[name];
    this.root.dataset.pick = frame.dataset.pick ?? "";
    this.root.classList.toggle("shows-result", frame.classList.contains("shows-result"));
    if (!this.#wanted) this.#aim = new URLSearchParams(frame.dataset.query);
    this.#trouble("");
    this.#settle();
    changed.forEach(scrollToCurrent); // last, since it lays out the page
    this.root.dispatchEvent(new CustomEvent("player:frame", { bubbles: true }));
  }

  /** Brings the scrubber, the address and the polling in line with the frame. */
  #settle() {
    for (const input of this.root.querySelectorAll(".scrubber input:not([type=hidden])")) {
      if (!(input instanceof HTMLInputElement)) continue;
      input.max = String(this.last);
      if (input.type === "range" || input !== document.activeElement) input.value = String(this.step);
    }
    // Browsers limit how often the address may change, so playback changes it only now and then.
    if (this.#hasMoved && !this.#playing) this.#address();
    else if (this.#playing) this.#addresser ||= window.setTimeout(() => this.#address(), 500);
    clearTimeout(this.#poller);
    if (this.root.dataset.running === "true") this.#poller = window.setTimeout(() => this.#refresh(), 500);
  }

  #refresh() {
    if (this.root.isConnected) this.go(this.#aim);
  }

  #address() {
    clearTimeout(this.#addresser);
    this.#addresser = 0;
    if (!this.#ownsPage) return;
    try {
      history.replaceState(null, "", `?${this.root.dataset.query}`);
    } catch {
      this.#addresser = window.setTimeout(() => this.#address(), 1000);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.pause();
    this.#aim = new URLSearchParams(this.root.dataset.query);
    const offline = error instanceof TypeError || !(error instanceof Error);
    this.#trouble(offline ? "The server is not answering. Start it again, and go on from here." : error.message);
    if (offline && this.root.dataset.running === "true") this.#poller = window.setTimeout(() => this.#refresh(), 2000);
  }

  /** @param {string} message */
  #trouble(message) {
    const notice = this.root.querySelector(".player-trouble");
    if (!(notice instanceof HTMLElement)) return;
    notice.textContent = message;
    notice.hidden = message === "";
  }

  get #speed() {
    return this.root.querySelector("select");
  }

  play() {
    if (this.step >= this.last && this.root.dataset.running !== "true") this.seek(0);
    this.#setPlaying(true);
    let before = performance.now();
    let owed = 0.7; // steps that are due; the first comes soon
    this.#ticker = window.setInterval(() => {
      const now = performance.now();
      const speed = Number(this.#speed?.value ?? 1);
      owed += ((now - before) / 1000) * speed;
      before = now;
      if (!this.root.isConnected) return this.pause();
      if (this.#loading) return;
      // At a reading pace, a step shows its pattern and then its result.
      if (speed <= 1 && owed > 0.75) this.root.classList.add("shows-result");
      if (owed < 1) return;
      if (this.step < this.last) this.seek(this.step + Math.floor(owed));
      else if (this.root.dataset.running !== "true") this.pause();
      owed %= 1;
    }, 25);
  }

  pause() {
    if (!this.#playing) return;
    clearInterval(this.#ticker);
    this.#setPlaying(false);
    this.root.classList.remove("shows-result");
    this.#address();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    const button = this.root.querySelector("[data-play]");
    button?.setAttribute("aria-label", playing ? "Pause" : "Play");
    for (const icon of button?.children ?? []) icon.toggleAttribute("hidden", icon.matches(".pause") !== playing);
    // A screen reader hears each step that the reader takes, but not a flood of them.
    this.root.querySelector("[aria-live]")?.setAttribute("aria-live", playing ? "off" : "polite");
  }

  /**
   * Notes that the reader, and not a script, is moving the player.
   * @param {boolean} jump whether Back should return to the place being left
   */
  #leave(jump) {
    this.pause();
    if (jump && this.#ownsPage) history.pushState(null, "", location.href);
    this.root.dispatchEvent(new CustomEvent("player:move", { bubbles: true }));
  }

  #listen() {
    const { root } = this;
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("mousedown", (event) => {
      // A click on the board must not take the arrow keys away from the steps.
      if (!(event.target instanceof Element && event.target.closest(".square"))) return;
      event.preventDefault();
      root.focus({ preventScroll: true });
    });
    root.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.type === "range")) return;
      this.#leave(false);
      this.seek(target.valueAsNumber);
    });
    root.addEventListener("submit", (event) => {
      const form = event.target;
      if (!(form instanceof HTMLFormElement && form.hasAttribute("data-nav"))) return;
      event.preventDefault();
      this.#leave(form.dataset.nav === "jump");
      const query = new URLSearchParams(this.#aim);
      for (const passing of ["link", "view", "instead"]) query.delete(passing);
      for (const [name, value] of new FormData(form, event.submitter)) query.set(name, String(value));
      if (form.closest(".panel")) this.#askPanel(query);
      else this.go(query);
    });
    (this.#ownsPage ? document.body : root).addEventListener("keydown", (event) => this.#key(event));
    if (this.#ownsPage) {
      window.addEventListener("popstate", () => {
        const query = new URLSearchParams(location.search);
        clearInterval(this.#ticker);
        this.#setPlaying(false);
        this.go(query);
      });
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { target } = event;
    if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest("[data-play]")) {
      const wasPlaying = this.#playing;
      this.#leave(false);
      if (!wasPlaying) this.play();
      return;
    }
    const square = target.closest(".square");
    if (square) return this.#pick(square, target.getAttribute("data-digit"));
    const link = target.closest("a[data-nav]");
    if (!(link instanceof HTMLElement || link instanceof SVGElement)) return;
    event.preventDefault();
    this.#leave(link.dataset.nav === "jump");
    const query = new URL(link.getAttribute("href") ?? "", location.href).searchParams;
    // Counting from the step last asked for lets quick presses add up.
    if (link.dataset.control === "next") this.#next();
    else if (link.dataset.control === "back") this.seek(this.step - 1);
    else if (link.closest(".tabs")) this.#askPanel(query);
    else this.go(query);
  }

  /**
   * Opens the panel that tells about one cell.
   * @param {Element} square
   * @param {string | null} digit
   */
  #pick(square, digit) {
    const panel = this.root.dataset.pick;
    if (!panel) return;
    this.#leave(false);
    const query = new URLSearchParams(this.#aim);
    query.set("panel", panel);
    query.set("cell", square.getAttribute("data-cell") ?? "");
    query.set("digit", digit ?? "");
    query.delete("instead");
    this.#askPanel(query);
  }

  /**
   * Shows a frame for the sake of its panel, which on a narrow screen lies below the fold.
   * @param {URLSearchParams} query
   */
  async #askPanel(query) {
    await this.go(query);
    this.root.querySelector(".panel")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target } = event;
    if (!(target instanceof Element) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches("input:not([type=range]), textarea, select") || target.closest(".menu[open]")) return;
    if (target.matches(".square") && event.key === "Enter") return this.#pick(target, null);
    if (target.matches(".square, input") && event.key.startsWith("Arrow")) return;
    if (event.key === " " && target.matches("button, summary")) return;
    const speed = this.#speed;
    if (speed && ["+", "=", "-"].includes(event.key)) {
      const index = speed.selectedIndex + (event.key === "-" ? -1 : 1);
      speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, index));
      return;
    }
    const key = keyAliases[event.key] ?? (event.key.length === 1 ? event.key.toLowerCase() : event.key);
    const control = this.root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    control.click();
  }
}

/**
 * @param {HTMLElement} root
 * @returns {Player}
 */
export default function start(root) {
  return new Player(root);
}
