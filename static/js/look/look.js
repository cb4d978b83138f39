// The tools for looking: light a digit or the pairs, colour cells and candidates, and
// draw a chain for the server to check. It is scratch work, which is never saved.

import { newNotice } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { parse } from "../lib/regions.js";
import { requestSoon, troubleWords } from "../lib/server.js";
import { drawLayer, isLit, marksOf } from "./layer.js";

/** @type {Record<string, string | undefined>} what each tool says when it is taken in hand */
const instructions = {
  cell: "Press a cell, or Enter on it, to colour it, and again to clear it. Esc puts the tool down.",
  candidate: "Press a candidate, or its digit’s key, to colour it, and again to clear it. Esc puts the tool down.",
  chain:
    "Press a candidate, or its digit’s key, to suppose it false. Then go on by strong and weak links in turn. Esc puts the tool down.",
};

export class Look {
  #tools;
  #holder;
  #candidates;
  /** What a press on the board does: "cell", "candidate", "chain", or "" to leave it to the page. */
  #hand = "";
  #colour = "colour-a";
  /** @type {import("./layer.js").Sketch} */
  #sketch = { light: "", colours: new Map(), chain: [], faulty: false };
  /** The candidates that the chain was checked against. */
  #checkedOn = "";
  /** Presses take turns, since each needs to know whether the link before it held. */
  #checking = Promise.resolve();

  /**
   * @param {HTMLDetailsElement} tools
   * @param {HTMLElement} holder of the board, which may be replaced; call draw() when it changes
   * @param {() => string[]} [candidates] each cell's, if the board need not show them all
   */
  constructor(tools, holder, candidates) {
    this.#tools = tools;
    this.#holder = holder;
    this.#candidates = candidates ?? (() => this.#squares().map(shownDigits));
    tools.addEventListener("click", ({ target }) => {
      if (target instanceof Element) this.#press(target.closest("button")?.dataset ?? {});
    });
    tools.addEventListener("toggle", () => tools.open || this.#take(""));
    holder.addEventListener("click", (event) => this.#point(event), { capture: true });
    addEventListener("keydown", (event) => this.#key(event), { capture: true }); // before the page's own keys
  }

  #squares() {
    return [...this.#holder.querySelectorAll(".square")];
  }

  /** @param {...(Node | string)} words */
  #say(...words) {
    find(this.#tools, ".look-say", HTMLElement).replaceChildren(...words);
  }

  /** @param {DOMStringMap} button */
  #press({ light, hand, colour, look }) {
    const sketch = this.#sketch;
    if (light) {
      sketch.light = sketch.light === light ? "" : light;
      const lit = this.#squares().filter((square) => isLit(square, sketch.light));
      const names = lit.map((square) => square.getAttribute("data-cell")).join(", ");
      const words = Object.assign(document.createElement("span"), { className: "visually-hidden", textContent: names });
      if (!this.#hand) this.#say(words);
    }
    if (hand) this.#take(hand === this.#hand ? "" : hand);
    if (colour) {
      this.#colour = colour;
      if (this.#hand !== "candidate") this.#take("cell");
    }
    if (look === "back") this.#changeChain((chain) => chain.slice(0, -1));
    if (look === "clear") {
      this.#sketch = { light: "", colours: new Map(), chain: [], faulty: false };
      this.#take("");
    }
    this.draw();
  }

  /** @param {string} hand */
  #take(hand) {
    this.#hand = hand;
    const bare = hand !== "cell" && this.#squares().every((square) => marksOf(square).length === 0);
    this.#say(hand && bare ? "This tool works on candidates, so pencil some in first." : (instructions[hand] ?? ""));
    const square = this.#holder.querySelector('.square[tabindex="0"]');
    if (hand && square instanceof SVGElement) square.focus({ preventScroll: true });
    this.draw();
  }

  /**
   * A press takes the cell's lit candidate, or else the nearest, so a finger need not be exact.
   * @param {MouseEvent} event
   */
  #point(event) {
    const square = event.target instanceof Element ? event.target.closest(".square") : null;
    if (!square || !this.#hand) return;
    event.preventDefault();
    /** @param {{text: Element, digit: string}} mark */
    const distance = ({ text, digit }) => {
      const { x, y, width, height } = text.getBoundingClientRect();
      const off = Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
      return digit === this.#sketch.light ? off / 3 : off;
    };
    const [nearest] = marksOf(square).sort((a, b) => distance(a) - distance(b));
    this.#use(this.#hand === "cell" ? square.getAttribute("data-cell") : nearest?.name);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (!this.#hand || event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    const square = this.#holder.contains(target) ? target.closest(".square") : null;
    if (key === "Escape" && (square || this.#tools.contains(target))) this.#take("");
    else if (!square) return;
    else if (key === "Backspace" || key === "Delete") this.#press({ look: this.#hand === "chain" ? "back" : "" });
    else if (!/^([1-9 ]|Enter)$/.test(key)) return;
    else if (this.#hand === "cell") this.#use(square.getAttribute("data-cell"));
    else this.#use(marksOf(square).find(({ digit }) => digit === key)?.name);
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {string | null | undefined} name of a cell or a candidate */
  #use(name) {
    const { colours } = this.#sketch;
    if (!name) return;
    if (this.#hand === "chain") {
      this.#changeChain((chain) => {
        if (name === chain.at(-1)) return chain.slice(0, -1);
        return [...(this.#sketch.faulty ? chain.slice(0, -1) : chain), name];
      });
      return;
    }
    if (colours.get(name) === this.#colour) colours.delete(name);
    else colours.set(name, this.#colour);
    const colour = find(this.#tools, `[data-colour="${this.#colour}"]`, HTMLElement).title.toLowerCase();
    this.#say(`${name.replace(/^\d/, "The $& of ")} is ${colours.has(name) ? colour : "no longer coloured"}.`);
    this.draw();
  }

  /** @param {(chain: string[]) => string[]} change */
  #changeChain(change) {
    this.#checking = this.#checking.then(async () => {
      const sketch = this.#sketch;
      const chain = change(sketch.chain);
      const candidates = this.#candidates().join(",");
      const query = new URLSearchParams({ size: this.#tools.dataset.size ?? "", candidates, chain: chain.join(",") });
      try {
        const answer = parse(chain.length > 0 ? await requestSoon(`/chain?${query}`) : "");
        if (sketch !== this.#sketch) return; // it has been cleared since
        const words = answer.querySelector("[data-words]");
        Object.assign(sketch, { chain, faulty: words?.hasAttribute("data-faulty"), picture: answer.querySelector(".board") });
        this.#checkedOn = candidates;
        this.#say(words ?? instructions.chain ?? "");
      } catch (error) {
        this.#say(newNotice("error", troubleWords(error, "The server did not answer. Try again in a moment.")));
      }
      this.draw();
    });
  }

  /** Draws the sketch on the board as it now is. A chain does not outlive the candidates that it was checked against. */
  draw() {
    const sketch = this.#sketch;
    if (sketch.chain.length > 0 && this.#checkedOn !== this.#candidates().join(",")) {
      Object.assign(sketch, { chain: [], faulty: false, picture: undefined });
      this.#say(instructions[this.#hand] ?? "");
    }
    for (const button of this.#tools.querySelectorAll("button")) {
      const { light, hand, colour, look } = button.dataset;
      if (!look) button.ariaPressed = String(light === sketch.light || hand === this.#hand || colour === this.#colour);
      if (look === "back") button.hidden = sketch.chain.length === 0;
    }
    this.#holder.classList.toggle("look-in-hand", this.#hand !== "");
    /** @param {string} colour */
    const ringOf = (colour) =>
      (this.#tools.querySelector(`.ring.${colour}`) ?? this.#tools.querySelector(".ring"))?.getAttribute("d") ?? "";
    drawLayer(find(this.#holder, ".board", SVGElement), sketch, ringOf);
  }
}

/** @param {Element} square */
function shownDigits(square) {
  return marksOf(square)
    .map(({ digit }) => digit)
    .join("");
}
