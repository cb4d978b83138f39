// A search by hand. The server knows the rules and draws the board and the tree;
// this sends it each move. The moves so far are a query, which a page keeps in
// its address and a cell in the tab's storage.

import { showAlert } from "../lib/notice.js";
import { fieldsOf, find } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { requestSoon, startItAgain, troubleWords } from "../lib/server.js";

class SearchByHand {
  /** Moves wait their turn, since each builds on the one before. */
  #queue = Promise.resolve();
  /** The cell that a digit is written in. */
  #chosen = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.ownsPage = root.hasAttribute("data-page");
    this.takesDigits = root.querySelector("[data-write]") !== null;
    const twins = [...document.querySelectorAll(".by-hand")].filter(
      (other) => other.getAttribute("data-problem") === root.dataset.problem,
    );
    const slide = new URLSearchParams(location.search);
    slide.delete("step");
    this.storageKey = `try ${location.pathname}?${slide} ${root.dataset.problem} ${twins.indexOf(root)}`;

    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(".square")) this.#choose(target);
    });
    root.addEventListener("submit", (event) => {
      if (!(event.target instanceof HTMLFormElement)) return;
      event.preventDefault();
      const query = fieldsOf(event.target);
      this.#show(() => query);
    });
    if (this.ownsPage) window.addEventListener("popstate", () => this.#show(() => this.#addressed()));
    else this.#resume();
  }

  #addressed() {
    return new URLSearchParams(location.search || this.root.dataset.problem);
  }

  #resume() {
    try {
      const kept = sessionStorage.getItem(this.storageKey);
      if (kept && kept !== this.root.dataset.query) this.#show(() => new URLSearchParams(kept));
    } catch {
      // A browser may refuse to store anything.
    }
  }

  #remember() {
    const query = this.root.dataset.query ?? "";
    try {
      if (this.ownsPage) history.replaceState(null, "", `?${query}`);
      else sessionStorage.setItem(this.storageKey, query);
    } catch {
      // The next move tries again.
    }
  }

  /** @param {string} move */
  #play(move) {
    this.#show(() => new URLSearchParams(`${this.root.dataset.query}&move=${move}`));
  }

  /** @param {() => URLSearchParams} queryNow called when its turn comes */
  #show(queryNow) {
    const trouble = find(this.root, "[data-trouble]", HTMLElement);
    this.#queue = this.#queue.then(async () => {
      try {
        const content = parse(await requestSoon(`/try/frame?${queryNow()}${this.ownsPage ? "" : "&bare=1"}`));
        swapRegions(this.root, content, "data-slot");
        this.root.dataset.query = find(content, ".by-hand", HTMLElement).dataset.query;
        this.#markChosen();
        this.#remember();
        showAlert(trouble, "");
      } catch (error) {
        showAlert(trouble, troubleWords(error, startItAgain));
      }
    });
  }

  /** @param {Element} square */
  #choose(square) {
    this.#chosen = square.getAttribute("data-cell") ?? "";
    this.#markChosen();
  }

  /** Makes the chosen square the board's one stop for Tab, and shows where a digit will go. */
  #markChosen() {
    if (!this.#chosen) return;
    for (const square of this.root.querySelectorAll(".square")) {
      const chosen = square.getAttribute("data-cell") === this.#chosen;
      square.classList.toggle("selected", chosen && this.takesDigits);
      if (chosen) square.setAttribute("tabindex", "0");
      else square.removeAttribute("tabindex");
    }
  }

  /** @param {string} digit "0" empties the cell */
  #write(digit) {
    const first = this.root.querySelector(".square:not(.given)");
    if (!this.#chosen && first) this.#choose(first);
    this.#play(digit === "0" ? this.#chosen : `${this.#chosen}-${digit}`);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const target = event.target.closest(".square, [data-write], [data-move], a[data-nav]");
    if (!(target instanceof HTMLElement || target instanceof SVGElement)) return;
    event.preventDefault();
    const { cell, write, move, nav } = target.dataset;
    if (cell) {
      this.#choose(target);
      target.focus({ preventScroll: true });
      if (!this.takesDigits) this.#play(cell);
    } else if (write) this.#write(write);
    else if (move) this.#play(move);
    else {
      if (nav === "jump" && this.ownsPage) history.pushState(null, "", location.href);
      this.#show(() => new URL(target.getAttribute("href") ?? "", location.href).searchParams);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (!(target instanceof Element) || target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey) return;
    const erases = key === "Backspace" || key === "Delete";
    if (key.toLowerCase() === "u" || (erases && !this.takesDigits)) this.#play("back");
    else if (this.takesDigits && (erases || /^\d$/.test(key))) this.#write(erases ? "0" : key);
    else if (!this.takesDigits && target.matches(".square") && (key === "Enter" || key === " ")) this.#play(this.#chosen);
    else return;
    event.preventDefault();
  }
}

/** @param {HTMLElement} root */
export default function start(root) {
  new SearchByHand(root);
}
