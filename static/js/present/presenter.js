// The presenter's page. It takes a clicker's keys before the player does, and
// swaps slides in place, because leaving a page ends its full screen.

import { find, startModules } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { requestSoon } from "../lib/server.js";
import { players } from "../player/player.js";

/** @type {Record<string, number | undefined>} */
const directions = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

/** Going back into a player with more steps than this starts it again. */
const longestRewind = 30;

/** The regions whose size is fixed. Their styles scale what is in them by --fit. */
const fitted = ".player-say, .exercise-say, .player-legend, .exercise-legend, .stage-aside, :is(.poll, .lobby) > .stack";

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

class Presenter {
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
  }

  get #player() {
    const element = this.root.querySelector(".stage-main [data-frames]");
    return element ? players.get(element) : undefined;
  }

  #fit() {
    // A slide's text can be of any length, so it stops at what the back row can read, and then scrolls.
    for (const region of this.root.querySelectorAll(".slide-text")) fit(region, 60);
    for (const region of this.root.querySelectorAll(fitted)) fit(region, 35);
    const player = this.#player;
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
  #press(selector) {
    const control = this.root.querySelector(selector);
    if (control instanceof HTMLElement) control.click();
    return control !== null;
  }

  /** @param {() => Promise<void>} action */
  #inTurn(action) {
    const trouble = find(this.root, ".stage-trouble", HTMLElement);
    this.#queue = this.#queue.then(action).then(
      () => trouble.replaceChildren(),
      (error) =>
        trouble.replaceChildren(
          error instanceof TypeError ? "The server is not answering. Start it again, and go on from here." : error.message,
        ),
    );
  }

  /**
   * Goes through a slide's text, then its player's steps, then to another slide.
   * @param {number} direction
   * @param {boolean} walks whether to go into a chain's links
   */
  async #advance(direction, walks) {
    const player = this.#player;
    if (direction > 0 && scrollOn(this.root.querySelector(".slide-text"), 1)) return;
    if (player) {
      const walking = new URLSearchParams(player.root.dataset.query).has("link");
      if ((walks || walking) && this.#press(`.link-walk [data-key=${direction > 0 ? "ArrowDown" : "ArrowUp"}]`)) return;
      const more = direction > 0 ? player.step < player.last : player.step > Number(player.root.dataset.first);
      if (more && this.#press(`[data-control=${direction > 0 ? "next" : "back"}]`)) return;
    }
    if (direction < 0 && scrollOn(this.root.querySelector(".slide-text"), -1)) return;
    await this.#neighbour(direction);
  }

  /** @param {number} direction */
  async #neighbour(direction) {
    const link = this.root.querySelector(`a[data-slide][rel=${direction > 0 ? "next" : "prev"}]`);
    if (!(link instanceof HTMLAnchorElement)) return;
    await this.#open(link.href);
    const player = this.#player;
    if (direction < 0 && player && player.last - player.step <= longestRewind) player.seek(player.last);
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
    history.replaceState(null, "", address);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { target } = event;
    if (!(target instanceof Element)) return;
    if (target === this.blank) this.blank.hidden = true;
    const link = target.closest("a[data-slide]");
    if (link instanceof HTMLAnchorElement) {
      event.preventDefault();
      this.#inTurn(() => this.#open(link.href));
    }
    if (target.matches("[data-stage=theme]")) document.documentElement.classList.toggle("inverted");
    if (target.matches("[data-stage=full]")) {
      // A browser that refuses still has the page filling its window.
      (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
    }
    // After a click, Space is the clicker's again, and does not press the same button.
    if (event.detail > 0) target.closest("button")?.blur();
  }

  /**
   * Returns what a key does here, if it is one of ours.
   * @param {string} key
   * @returns {(() => void) | undefined}
   */
  #actionOf(key) {
    const direction = directions[key];
    if (direction) return () => this.#inTurn(() => this.#advance(direction, key === "ArrowDown" || key === "ArrowUp"));
    switch (key) {
      case "]":
      case "[":
        return () => this.#inTurn(() => this.#neighbour(key === "]" ? 1 : -1));
      case "b":
      case ".":
        return () => {
          this.#player?.pause();
          this.blank.hidden = false;
        };
      case "f":
      case "F5": // a clicker's "start the show"
        return () => this.#press("[data-stage=full]");
      case "d":
        return () => this.#press("[data-stage=theme]");
      case "p":
        return () => this.#press(".stage-main [data-play]");
      case "Escape":
        return () => this.#press(document.fullscreenElement ? "[data-stage=full]" : "[data-stage=exit]");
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
    const player = this.#player;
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

/**
 * @param {HTMLElement} root
 * @returns {Presenter}
 */
export default function start(root) {
  return new Presenter(root);
}
