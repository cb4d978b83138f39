// The presenter's page. It takes a clicker's keys before the player does, and
// swaps slides in place, because leaving a page ends its full screen.
// A place is a query string: the slide and its part, if any, and the player's step.

import { find, startModules } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { requestSoon, startItAgain, troubleWords } from "../lib/server.js";
import { players } from "../player/player.js";

/** @type {Record<string, number | undefined>} */
const directions = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

/** Going back into a player with more steps than this starts it again. */
const longestRewind = 30;

/** The regions whose size is fixed. Their styles scale what is in them by --fit. */
const fitted =
  ".player-say, .exercise-say, .player-legend, .exercise-legend, .slide > .cell-quiz, .stage:not(.for-speaker) > .stage-aside, :is(.poll, .lobby) > .stack";

/**
 * Shrinks a region's lettering until it fits.
 * @param {Element} region
 * @param {number} least percent
 */
function fit(region, least) {
  if (!(region instanceof HTMLElement)) return;
  for (let percent = 100; percent >= least; percent -= 5) {
    region.style.setProperty("--fit", String(percent / 100));
    if (region.scrollHeight <= region.clientHeight + 1 && region.scrollWidth <= region.clientWidth + 1) return;
  }
}

/**
 * Scrolls on through a slide's text that is too long for the screen.
 * @param {Element | null} region
 * @param {number} direction
 * @returns {boolean} whether there was more of it
 */
function scrollOn(region, direction) {
  if (!region) return false;
  const left = direction > 0 ? region.scrollHeight - region.clientHeight - region.scrollTop : region.scrollTop;
  if (left < 8) return false;
  region.scrollTop += direction * region.clientHeight * 0.85;
  return true;
}

export class Presenter {
  #sleepTimer = 0;
  /** Presses wait their turn behind a slide that is on its way. */
  #queue = Promise.resolve();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.blank = find(root, ".stage-blank", HTMLButtonElement);
    this.exit = find(root, "[data-stage=exit]", HTMLAnchorElement);
    window.addEventListener("keydown", (event) => this.#key(event), { capture: true });
    window.addEventListener("resize", () => this.#fit());
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.closest(".player-controls")) target.blur();
    });
    // A region has no size while a question or the class's code covers it, so uncovering it counts too.
    new MutationObserver(() => this.#fit()).observe(root, { childList: true, subtree: true, attributeFilter: ["hidden"] });
    this.#fit();

    /** The place that everyone else is known to be shown. */
    this.known = this.place;
    this.channel = root.dataset.channel ? new BroadcastChannel(root.dataset.channel) : undefined;
    this.channel?.addEventListener("message", ({ data }) => this.hear(data));
    root.addEventListener("player:frame", () => this.inTurn(() => this.announce()));
    for (const type of ["pointermove", "pointerdown"]) root.addEventListener(type, () => this.#wake());
  }

  /** Shows the controls for a moment. */
  #wake() {
    this.root.classList.add("awake");
    clearTimeout(this.#sleepTimer);
    this.#sleepTimer = window.setTimeout(() => this.root.classList.remove("awake"), 3000);
  }

  /** The address of the slide as it is drawn, if this is a deck. */
  get #slide() {
    const address = this.root.querySelector(".slide")?.getAttribute("data-address");
    return address ? new URL(address, location.href) : undefined;
  }

  get place() {
    const frame = this.root.querySelector(".stage-main [data-frames]")?.getAttribute("data-query") ?? "step=0";
    const all = [...(this.#slide?.searchParams ?? []), ...new URLSearchParams(frame)];
    const place = new URLSearchParams(all.filter(([name]) => ["slide", "part", "step", "link", "view"].includes(name)));
    place.sort();
    return String(place);
  }

  /**
   * Returns the address of a place in this deck.
   * @param {URL} page of any slide
   * @param {string} place
   */
  #addressOf(page, place) {
    const address = new URL(page);
    address.searchParams.delete("view");
    for (const [name, value] of new URLSearchParams(place)) address.searchParams.set(name, value);
    return address.href;
  }

  /** Tells the browser's other window of this deck where this one is. */
  async announce() {
    this.remember();
    if (this.place !== this.known) this.channel?.postMessage(this.place);
    this.known = this.place;
  }

  /** Keeps the address with the slide and its step. A player with the page to itself does that itself. */
  remember() {
    const slide = this.#slide;
    try {
      if (slide) history.replaceState(null, "", this.#addressOf(slide, this.place));
    } catch {
      // Browsers limit how often the address may change, and the next step tries again.
    }
  }

  /** @param {any} place from the other window */
  hear(place) {
    this.inTurn(() => this.goTo(place));
  }

  /**
   * Shows a place that was chosen somewhere else.
   * @param {string} place
   */
  async goTo(place) {
    const [player, slide, wanted] = [this.player, this.#slide, new URLSearchParams(place)];
    if (slide && (!player || ["slide", "part"].some((name) => wanted.get(name) !== slide.searchParams.get(name)))) {
      await this.#open(this.#addressOf(slide, place));
    } else if (player) {
      const query = new URLSearchParams(player.root.dataset.query);
      for (const name of ["step", "link", "view"]) {
        if (wanted.has(name)) query.set(name, wanted.get(name) ?? "");
        else query.delete(name);
      }
      player.pause();
      player.show(await player.load(query));
    }
    this.known = place;
    this.remember();
  }

  /** Waits for any frame that is on its way. */
  async settled() {
    const player = this.player;
    while (player && player.step !== Number(player.root.dataset.step)) await new Promise((next) => setTimeout(next, 20));
  }

  /**
   * Shows the answer to a slide's question, unless it has been found.
   * @returns {Promise<boolean>} whether that is what "next" did
   */
  async beforeNext() {
    const link = this.root.querySelector("a[data-answer]");
    if (!(link instanceof HTMLAnchorElement) || this.root.querySelector(".slide .notice.success")) return false;
    await this.#visit(link.href);
    return true;
  }

  get player() {
    const element = this.root.querySelector(".stage-main [data-frames]");
    return element ? players.get(element) : undefined;
  }

  #fit() {
    // A slide's text can be of any length, so it stops at what the back row can read, and then scrolls.
    for (const region of this.root.querySelectorAll(".slide-text")) fit(region, 60);
    for (const region of this.root.querySelectorAll(fitted)) fit(region, 35);
    const player = this.player;
    if (player && this.exit.search.includes("step=")) {
      const query = new URLSearchParams(this.exit.search);
      query.set("step", String(player.step));
      this.exit.search = String(query);
    }
  }

  /**
   * Clicks the control that a selector matches.
   * @param {string} selector
   * @returns {boolean} whether there is one
   */
  press(selector) {
    const control = this.root.querySelector(selector);
    if (control instanceof HTMLElement) control.click();
    return control !== null;
  }

  /** @param {() => Promise<void>} action */
  inTurn(action) {
    const trouble = find(this.root, ".stage-trouble", HTMLElement);
    this.#queue = this.#queue.then(action).then(
      () => trouble.replaceChildren(),
      (error) => trouble.replaceChildren(troubleWords(error, startItAgain)),
    );
    return this.#queue;
  }

  /**
   * Goes through a slide's question, its text and its player's steps, and then to another slide.
   * @param {number} direction
   * @param {boolean} walks whether to go into a chain's links
   */
  async #advance(direction, walks) {
    if (direction > 0 && (await this.beforeNext())) return;
    const player = this.player;
    if (direction > 0 && scrollOn(this.root.querySelector(".slide-text"), 1)) return;
    if (player) {
      const walking = new URLSearchParams(player.root.dataset.query).has("link");
      if ((walks || walking) && this.press(`.link-walk [data-key=${direction > 0 ? "ArrowDown" : "ArrowUp"}]`)) return;
      const more = direction > 0 ? player.step < player.last : player.step > Number(player.root.dataset.first);
      if (more && this.press(`[data-control=${direction > 0 ? "next" : "back"}]`)) return;
    }
    if (direction < 0 && scrollOn(this.root.querySelector(".slide-text"), -1)) return;
    await this.#neighbour(direction);
  }

  /** @param {number} direction */
  async #neighbour(direction) {
    const link = this.root.querySelector(`a[data-slide][rel=${direction > 0 ? "next" : "prev"}]`);
    if (!(link instanceof HTMLAnchorElement)) return;
    await this.#open(link.href);
    const player = this.player;
    if (direction < 0 && player && player.last - player.step <= longestRewind) player.seek(player.last);
    else await this.announce();
  }

  /** @param {string} address of a slide that is chosen here */
  async #visit(address) {
    await this.#open(address);
    await this.announce();
  }

  /** @param {string} address of a slide */
  async #open(address) {
    const page = parse(await requestSoon(address));
    const focused = this.root.querySelector("[data-slide]:focus")?.getAttribute("rel");
    swapRegions(this.root, page, "data-stage-part", (shown, fresh) => shown.replaceWith(fresh));
    const successor = this.root.querySelector(`[data-slide][rel=${focused}]`);
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
    window.scrollTo(0, 0); // on a phone, the buttons are below the slide
    this.#fit();
    await startModules(this.root);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { target } = event;
    if (!(target instanceof Element)) return;
    if (target === this.blank) this.blank.hidden = true;
    const link = target.closest("a[data-slide]");
    if (link instanceof HTMLAnchorElement) {
      event.preventDefault();
      this.inTurn(() => this.#visit(link.href));
    }
    if (target instanceof HTMLAnchorElement && target.matches("[data-stage=other]")) {
      event.preventDefault();
      const address = this.root.dataset.code ? target.href : this.#addressOf(new URL(target.href), this.place);
      window.open(address, "_blank", "popup,width=1200,height=720");
    }
    if (target.matches("[data-stage=theme]")) document.documentElement.classList.toggle("inverted");
    if (target.matches("[data-stage=full]")) {
      // A browser that refuses still has the page filling its window.
      (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
    }
    // After a click, Space is the clicker's again, and does not press the same button.
    const pressed = target.closest("button, a");
    if (event.detail > 0 && pressed instanceof HTMLElement) pressed.blur();
  }

  /**
   * Returns what a key does here, if it is one of ours.
   * @param {string} key
   * @returns {(() => void) | undefined}
   */
  #actionOf(key) {
    const direction = directions[key];
    if (direction) return () => this.inTurn(() => this.#advance(direction, key === "ArrowDown" || key === "ArrowUp"));
    switch (key) {
      case "]":
      case "[":
        return () => this.inTurn(() => this.#neighbour(key === "]" ? 1 : -1));
      case "b":
      case ".":
        return () => {
          this.player?.pause();
          this.blank.hidden = false;
        };
      case "f":
      case "F5": // a clicker's "start the show"
        return () => this.press("[data-stage=full]");
      case "d":
        return () => this.press("[data-stage=theme]");
      case "w":
        return () => {
          this.root.classList.toggle("wordy");
          this.#fit();
        };
      case "p":
        return () => this.press(".stage-main [data-play]");
      case "Escape":
        return () => this.press(document.fullscreenElement ? "[data-stage=full]" : "[data-stage=exit]");
    }
    return undefined;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target } = event;
    if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    let action = this.#actionOf(key);
    if (!this.blank.hidden) {
      action = () => this.blank.click();
    } else if (!key.startsWith("Page")) {
      // Whatever has the focus keeps the keys that it needs, but never a clicker's.
      if (target.matches("input:not([type=range]), textarea, select") || this.root.querySelector(".menu[open]")) return;
      if (target.matches(".square, .node, input") && (key.startsWith("Arrow") || key === "Escape")) return;
      if (key === " " && target.matches("button, summary, .by-hand .square")) return;
    }
    const player = this.player;
    if (!action && event.isTrusted && player && !player.root.hasAttribute("data-page") && !player.root.contains(target)) {
      // A slide's player hears its own keys without having the focus.
      player.root.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
    }
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
}

/** @param {HTMLElement} root */
export default function start(root) {
  new Presenter(root);
}
