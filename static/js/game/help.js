// Shows the server's answers to a player: the words beside the board, and the picture in its place.

import { newNotice } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { parse } from "../lib/regions.js";
import { ask, Refusal } from "./server.js";

export class Help {
  #root;
  #words;
  #picture;
  #outbox;
  #log;
  /** Counts the questions, so that a late answer to an old one is dropped. */
  #asked = 0;

  /**
   * @param {HTMLElement} root
   * @param {import("./outbox.js").Outbox} outbox
   * @param {import("./log.js").Log} log
   */
  constructor(root, outbox, log) {
    this.#root = root;
    this.#words = find(root, "[data-help]", HTMLElement);
    this.#picture = find(root, ".game-picture", HTMLElement);
    this.#outbox = outbox;
    this.#log = log;
  }

  get open() {
    return this.#words.hasChildNodes();
  }

  /** Asks for a hint, or for the next grade of the one that is shown. */
  hint() {
    if (this.#words.ariaBusy === "true") return;
    const more = this.#words.querySelector("[data-main]");
    if (more instanceof HTMLElement) more.click();
    else this.ask("hint?grade=1");
  }

  /** @param {string} query */
  async ask(query) {
    const asked = ++this.#asked;
    const move = this.#log.last.n;
    const answer = new DocumentFragment();
    this.#words.ariaBusy = "true";
    try {
      if (!(await this.#outbox.flush())) throw this.#outbox.refusal;
      answer.append(parse(await ask(this.#outbox.game, `${query}&move=${move}`, {})));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const words = `Help cannot be given just now. ${error.message} You can play on, and ask again later.`;
      answer.append(newNotice("error", words));
    }
    if (asked !== this.#asked) return;
    const focused = this.#words.contains(document.activeElement);
    const picture = answer.querySelector("[data-picture]");
    picture?.remove();
    this.#show([...answer.children], [...(picture?.children ?? [])]);
    if (focused) (this.#words.querySelector("button") ?? this.#words).focus({ preventScroll: true });
    (this.#words.querySelector("[data-choices]") ?? this.#words).scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows a word from the page itself, until the next move.
   * @param {string} words
   */
  tell(words) {
    this.#asked++;
    this.#show([newNotice("warning", words)], []);
  }

  /** @returns {boolean} whether the keyboard's focus was in the answer, and needs a new place */
  close() {
    const focused = this.#words.contains(document.activeElement);
    this.#asked++;
    this.#show([], []);
    return focused;
  }

  /**
   * @param {Element[]} words
   * @param {Element[]} picture
   */
  #show(words, picture) {
    this.#words.replaceChildren(...words);
    this.#words.ariaBusy = "false";
    this.#picture.replaceChildren(...picture);
    this.#root.classList.toggle("helping", words.length > 0);
    this.#root.classList.toggle("pictured", picture.length > 0);
  }
}
