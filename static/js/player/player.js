// The player. The server draws every frame; this swaps it in. What is shown is
// a query string (step, link, panel…), the same that the plain links carry.
// This module imports nothing, so that an offline file can carry it.
//
// What it reads in the markup:
//   data-slot="name"     a region that each frame replaces
//   data-control="name"  a link that stays put and takes each frame's address
//   data-nav             a link or GET form that moves this player ("jump" makes it a place to go Back to)
//   data-current         the item that its slot scrolls to
//   data-key="k"         anything that a key clicks
// The root fires "player:frame" after each frame, and "player:move" when the reader moves it.

/** @type {WeakMap<Element, Player>} */
export const players = new WeakMap();

/** @type {Record<string, string | undefined>} */
const keyAliases = { PageDown: "ArrowRight", PageUp: "ArrowLeft" }; // what a clicker sends

/** A frame comes quickly if it is so soon after the one before. */
const quickMs = 100;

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
  /** @type {URLSearchParams | null} the frame to fetch next; a newer request replaces it */
  #queued = null;
  /** @type {URLSearchParams} the frame last asked for, which may not have come yet */
  #requested;
  /** @type {{from: URLSearchParams, query: URLSearchParams, frame: Promise<DocumentFragment>} | null} the step after the one shown, fetched while the reader reads */
  #prefetched = null;
  #loading = false;
  #playing = false;
  #playTimer = 0;
  #pollTimer = 0;
  #addressTimer = 0;
  #hasMoved = false;
  #drawnAt = 0;
  /** How many frames in a row have come quickly. */
  #quickFrames = 0;
  #regions;

  /**
   * @param {HTMLElement} root
   * @param {Pick<typeof import("../lib/regions.js"), "parse" | "swapRegions">} regions
   * @param {(query: URLSearchParams) => Promise<string>} load gets a frame's markup; a TypeError means that the server is away
   */
  constructor(root, regions, load) {
    this.#regions = regions;
    this.root = root;
    this.#requested = new URLSearchParams(root.dataset.query);
    /** A student's page of a class replaces it. */
    this.load = load;
    players.set(root, this);
    for (const slot of root.querySelectorAll("[data-slot]")) scrollToCurrent(slot);
    this.#listen();
    this.#settle();
  }

  get step() {
    return Number(this.#requested.get("step"));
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
    this.go(this.#queryAt(step));
  }

  /** @param {number} step */
  #queryAt(step) {
    const query = new URLSearchParams(this.#requested);
    query.set("step", String(Math.max(Number(this.root.dataset.first), Math.min(this.last, step))));
    for (const passing of ["link", "view", "instead", "jump"]) query.delete(passing);
    return query;
  }

  /** Moves on a step, and since the reader will likely do so again, readies the one after. */
  async #next() {
    await this.go(this.#prefetched?.from === this.#requested ? this.#prefetched.query : this.#queryAt(this.step + 1));
    if (this.#loading || this.root.dataset.running === "true" || this.step >= this.last) return;
    const query = this.#queryAt(this.step + 1);
    const ahead = { from: this.#requested, query, frame: this.#fetch(query) };
    this.#prefetched = ahead;
    ahead.frame.catch((error) => {
      if (this.#prefetched !== ahead) return;
      this.#prefetched = null;
      // A refusal is told if the step is asked for; a server that is away, at once.
      if (error instanceof TypeError) this.#fail(error);
    });
  }

  /** @param {URLSearchParams} query */
  async #fetch(query) {
    const ahead = this.#prefetched;
    this.#prefetched = null;
    const frame = ahead?.query === query ? await ahead.frame : null;
    // A class may have held that step back when it was fetched.
    if (frame?.querySelector(`[data-frames][data-step="${query.get("step")}"]`)) return frame;
    return this.#regions.parse(await this.load(query));
  }

  /**
   * Shows a frame. Of those asked for while one is on its way, only the newest is fetched.
   * @param {URLSearchParams} query
   */
  async go(query) {
    this.#requested = query;
    this.#queued = query;
    if (this.#loading) return;
    this.#loading = true;
    while (this.#queued) {
      const next = this.#queued;
      this.#queued = null;
      try {
        this.#draw(await this.#fetch(next));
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
    this.#draw(this.#regions.parse(markup));
  }

  /** @param {DocumentFragment} content */
  #draw(content) {
    const frame = content.querySelector("[data-frames]");
    if (!(frame instanceof HTMLElement)) throw new Error("That step could not be drawn.");
    const changed = this.#regions.swapRegions(this.#ownsPage ? document : this.root, content, "data-slot");
    this.#hasMoved = true;
    for (const fresh of frame.querySelectorAll("[data-control]")) {
      const control = this.root.querySelector(`[data-control="${fresh.getAttribute("data-control")}"]`);
      for (const { name, value } of fresh.attributes) control?.setAttribute(name, value);
    }
    for (const name of ["query", "step", "last", "running"]) this.root.dataset[name] = frame.dataset[name];
    this.root.dataset.pick = frame.dataset.pick ?? "";
    this.root.classList.toggle("shows-result", frame.classList.contains("shows-result"));
    if (!this.#queued) this.#requested = new URLSearchParams(frame.dataset.query);
    this.#showTrouble("");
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
    if (this.#hasMoved) this.#followWithAddress();
    clearTimeout(this.#pollTimer);
    const moreToCome = this.root.dataset.running === "true" || this.root.querySelector("[data-timing]");
    if (moreToCome) this.#pollTimer = window.setTimeout(() => this.#refresh(), 500);
  }

  #refresh() {
    if (this.root.isConnected) this.go(this.#requested);
  }

  /**
   * A change of address costs the browser half as much again as a frame, and it limits how often
   * one may come. So playback changes it now and then, and a held key once it is let go.
   */
  #followWithAddress() {
    const now = performance.now();
    this.#quickFrames = now - this.#drawnAt < quickMs ? this.#quickFrames + 1 : 0;
    this.#drawnAt = now;
    if (this.#playing) {
      this.#addressTimer ||= window.setTimeout(() => this.#updateAddress(), 500);
    } else if (this.#quickFrames < 3) {
      this.#updateAddress();
    } else {
      clearTimeout(this.#addressTimer);
      this.#addressTimer = window.setTimeout(() => this.#updateAddress(), quickMs);
    }
  }

  #updateAddress() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = 0;
    if (!this.#ownsPage) return;
    try {
      history.replaceState(null, "", `?${this.root.dataset.query}`);
    } catch {
      this.#addressTimer = window.setTimeout(() => this.#updateAddress(), 1000);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.pause();
    this.#requested = new URLSearchParams(this.root.dataset.query);
    const offline = error instanceof TypeError || !(error instanceof Error);
    this.#showTrouble(offline ? "The server is not answering. Start it again, and go on from here." : error.message);
    if (offline && this.root.dataset.running === "true") this.#pollTimer = window.setTimeout(() => this.#refresh(), 2000);
  }

  /** @param {string} message */
  #showTrouble(message) {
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
    this.#playTimer = window.setInterval(() => {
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
    clearInterval(this.#playTimer);
    this.#setPlaying(false);
    this.root.classList.remove("shows-result");
    this.#updateAddress();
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
    if (jump && this.#ownsPage) {
      if (this.#addressTimer) this.#updateAddress();
      history.pushState(null, "", location.href);
    }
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
      const query = new URLSearchParams(this.#requested);
      for (const passing of ["link", "view", "instead"]) query.delete(passing);
      for (const [name, value] of new FormData(form, event.submitter)) query.set(name, String(value));
      if (form.closest(".panel")) this.#askPanel(query);
      else this.go(query);
    });
    (this.#ownsPage ? document.body : root).addEventListener("keydown", (event) => this.#key(event));
    if (this.#ownsPage) {
      window.addEventListener("popstate", () => {
        const query = new URLSearchParams(location.search);
        clearInterval(this.#playTimer);
        clearTimeout(this.#addressTimer);
        this.#addressTimer = 0;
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
    const query = new URLSearchParams(this.#requested);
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
