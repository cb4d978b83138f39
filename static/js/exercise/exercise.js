// An exercise: choose a square on the board, then press a button or a key. The
// server judges the move, and its answer replaces the regions marked data-part.

import { newNotice } from "../lib/notice.js";
import { fieldsOf, find } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { isJSON, request, timeout } from "../lib/server.js";
import { Look } from "../look/look.js";
import { pickPattern } from "./pattern.js";

/**
 * @param {Element} root
 * @param {string} selector
 */
function focusOn(root, selector) {
  const element = root.querySelector(selector);
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
  return element !== null;
}

class Exercise {
  #form;
  #busy = false;
  #look;
  #drawPattern;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    form.addEventListener("click", ({ target }) => this.#choose(target)?.focus({ preventScroll: true }));
    form.addEventListener("focusin", ({ target }) => this.#choose(target));
    form.addEventListener("keydown", (event) => this.#key(event));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(event.submitter?.getAttribute("value") ?? "");
    });
    const tools = form.querySelector("details.look");
    if (tools instanceof HTMLDetailsElement) this.#look = new Look(tools, find(form, ".exercise-board", HTMLElement));
    this.#drawPattern = pickPattern(form);
  }

  /**
   * Selects the square that holds an element, while the question is open.
   * @param {EventTarget | null} target
   */
  #choose(target) {
    const square = target instanceof Element ? target.closest("[data-open] .square") : null;
    if (!(square instanceof SVGElement)) return undefined;
    const name = square.dataset.cell ?? "";
    for (const other of this.#form.querySelectorAll(".square")) {
      other.classList.toggle("selected", other === square);
      other.setAttribute("aria-selected", String(other === square));
      if (other === square) continue;
      other.classList.remove("fault");
      other.removeAttribute("tabindex");
    }
    square.setAttribute("tabindex", "0");
    const [row = "", col = ""] = name.slice(1).split("c");
    for (const select of this.#form.querySelectorAll("select")) select.value = select.name === "row" ? row : col;
    this.#form.querySelector("[data-chosen]")?.replaceChildren(`in ${name}`);
    return square;
  }

  /** Returns the name of the selected square. */
  #chosen() {
    return this.#form.querySelector(".square.selected")?.getAttribute("data-cell") ?? undefined;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, target } = event;
    if (target instanceof Element && target.closest(".look")) return;
    const onBoard = target instanceof SVGElement;
    const mode = { p: "place", s: "strike" }[key.toLowerCase()];
    let control = `[name=do][value="${key}"]`;
    if (mode) control = `[type=radio][value=${mode}]`;
    else if (key === "Backspace" || key === "Delete") control = "[name=do][value=back]";
    else if (onBoard && (key === "Enter" || key === " ") && !event.shiftKey) {
      const standing = target.matches(":not(.placed):has(.queen)"); // a hint may show one that is yet to be placed
      control = `[name=do][value=${standing ? "back" : "queen"}]`;
    } else if (!/^[1-9]$/.test(key)) return;
    const pressed = this.#form.querySelector(control);
    if (!(pressed instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) pressed.click();
  }

  /** @param {string} button the value of the one that was pressed */
  async #send(button) {
    if (this.#busy || !button) return;
    this.#busy = true;
    this.#form.setAttribute("aria-busy", "true");
    const chosen = this.#chosen();
    const body = fieldsOf(this.#form);
    body.set("do", button);
    body.set("part", "1");
    try {
      const response = await request(this.#form.getAttribute("action") ?? "", { body, signal: timeout(15_000) });
      if (isJSON(response)) this.#trouble((await response.json()).error);
      else this.#show(await response.text(), button, chosen);
    } catch {
      this.#trouble("The server did not answer. Try again in a moment.");
    }
    this.#form.removeAttribute("aria-busy");
    this.#busy = false;
  }

  /** @param {string} message */
  #trouble(message) {
    this.#form.querySelector("[data-part=say]")?.replaceChildren(newNotice("error", message));
  }

  /**
   * @param {string} markup the exercise, as the server now draws it
   * @param {string} button
   * @param {string | undefined} sent the square that was chosen when the request left
   */
  #show(markup, button, sent) {
    const form = this.#form;
    const hadFocus = form.contains(document.activeElement);
    const onBoard = document.activeElement instanceof SVGElement;
    const since = this.#chosen();
    const swapped = swapRegions(form, parse(markup), "data-part", (part, fresh) => {
      part.toggleAttribute("data-open", fresh.hasAttribute("data-open"));
      part.replaceChildren(...fresh.childNodes); // even if it is the same: a second wrong try must be announced too
    });
    if (swapped.length === 0) throw new Error("the answer is not an exercise");
    const chosen = since === sent ? this.#chosen() : since; // the server's choice, unless the reader has moved on
    const square = this.#choose(form.querySelector(`.square[data-cell="${chosen}"]`));
    this.#look?.draw();
    this.#drawPattern();
    if (hadFocus) {
      if (square && onBoard) square.focus({ preventScroll: true });
      else if (!focusOn(form, `[name=do][value="${button}"]`)) {
        focusOn(form, "[data-open] .square[tabindex]") || focusOn(form, "[data-part=actions] > *");
      }
    }
    form
      .querySelector(button === "hint" ? "[data-part=say] > :last-child" : "[data-part=say] > *")
      ?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {HTMLFormElement} form */
export default function start(form) {
  new Exercise(form);
}
