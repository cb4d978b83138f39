// One cell of the editor: its Markdown, its form while it is open, and its result.

import { newNotice } from "../lib/notice.js";
import { find, startModules } from "../lib/page.js";
import { parse } from "../lib/regions.js";
import { openFenceOf, withoutBreaks } from "./gaps.js";
import { LiveForm } from "./live-form.js";
import { proseForm } from "./prose-form.js";
import { copyOf } from "./template.js";
import { readFenced, retyped, writeFenced } from "./text.js";

/**
 * @typedef {object} Drawn a cell as the server has read it
 * @property {string} kind
 * @property {string} source
 * @property {string} html
 * @property {number} line
 * @property {boolean} failed
 * @property {string} openFence
 */

export class Cell {
  element = copyOf("#nb-cell");
  result = find(this.element, ".nb-result", HTMLElement);
  /** @type {Cell | undefined} the cell that came next when the two were read, which needs no gap before it */
  follower;
  /** @type {LiveForm | undefined} */
  form;
  edited = false;
  /** Whether it shows, in place of a result, why there is none. */
  troubled = false;
  #input = find(this.element, ".nb-input", HTMLElement);

  /** @param {Drawn} drawn */
  constructor(drawn) {
    this.live = drawn.kind !== "text";
    const { source, breaks } = this.live || drawn.openFence ? { source: drawn.source, breaks: "" } : withoutBreaks(drawn.source);
    this.source = source;
    /** What parted this text from its follower. */
    this.breaks = breaks;
    this.drawn = { ...drawn, source };
    this.element.classList.add(this.live ? "nb-live" : "nb-text");
    this.show(this.drawn);
  }

  get isOpen() {
    return this.element.classList.contains("open");
  }

  /** Whether the result is not that of the source. */
  get stale() {
    return this.drawn.source !== this.source || this.drawn.line === 0;
  }

  /** The fence that must close this cell, before another can follow. */
  get openFence() {
    return this.stale ? openFenceOf(this.source) : this.drawn.openFence;
  }

  /** Whether it is a live cell whose body is words, and no puzzle. */
  get #worded() {
    return this.live && /^(quiz|notes)(\s|$)/.test(readFenced(this.source).info);
  }

  get puzzle() {
    if (this.#worded || ["experiment", "program"].includes(this.drawn.kind)) return "";
    return this.live ? readFenced(this.source).body.trim() : "";
  }

  /**
   * @param {Drawn} drawn with line 0 if the server has not read it
   * @param {Node} [result] what to show, if not the server's markup
   */
  show(drawn, result = parse(drawn.html)) {
    const focused = this.result.contains(document.activeElement);
    this.drawn = drawn;
    this.troubled = false;
    this.result.replaceChildren(result);
    if (focused) this.element.focus({ preventScroll: true });
    startModules(this.result);
    this.#label();
  }

  /** @param {string} message why there is no result */
  showTrouble(message) {
    const notice = newNotice("warning", message);
    const source = Object.assign(document.createElement("pre"), { textContent: this.source });
    const both = Object.assign(document.createElement("div"), { className: "cell cell-text" });
    both.append(notice, source);
    this.show({ ...this.drawn, line: 0 }, both);
    this.troubled = true;
  }

  #label() {
    const words = this.live ? readFenced(this.source).info : (this.result.textContent ?? "").trim().slice(0, 60);
    find(this.element, ".nb-fence", HTMLElement).textContent = this.live ? words : "";
    find(this.element, "[data-do=edit]", HTMLElement).textContent = this.isOpen ? "Close" : "Edit";
    this.element.setAttribute("aria-label", `${this.live ? "Live" : "Text"} cell: ${words}`);
    this.element.classList.toggle("stale", this.stale);
  }

  /**
   * @param {string} lineEnd the notebook's
   * @param {string} above the nearest puzzle above
   * @param {(ready: boolean) => void} changed
   */
  open(lineEnd, above, changed) {
    /** @param {string} typed */
    const change = (typed, ready = false) => {
      this.source = retyped(this.source, typed, lineEnd);
      this.edited = true;
      this.#label();
      changed(ready || this.drawn.failed); // an error goes as soon as it is put right
    };
    this.form = this.live && !this.#worded ? new LiveForm(this.source, above, this.result, change) : undefined;
    if (this.#worded) {
      const parts = readFenced(this.source);
      const info = parts.info.split(/\s/)[0] ?? "";
      const strayWords = parts.info.slice(info.length).trim(); // they belong on the first line of the body
      const body = strayWords ? `${strayWords}\n${parts.body}` : parts.body;
      this.#input.replaceChildren(proseForm(body, (typed) => change(writeFenced({ ...parts, info, body: typed }), true)));
    } else {
      this.#input.replaceChildren(this.form?.element ?? proseForm(this.source, change));
    }
    this.element.classList.add("open");
    this.element.classList.remove("tried");
    this.#label();
    startModules(this.#input);
    if (this.form) this.form.focus();
    else this.field?.focus({ preventScroll: true });
  }

  /** The field of a cell of words that is open. */
  get field() {
    return this.form ? null : this.#input.querySelector("textarea");
  }

  close() {
    if (this.#input.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#input.replaceChildren();
    this.form = undefined;
    this.element.classList.remove("open");
    this.#label();
  }
}
