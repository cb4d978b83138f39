// The form of a live cell. The line of its fence is the truth: each control shows one option of it, and rewrites only that.

import { find } from "../lib/page.js";
import { puzzleField } from "./puzzle-field.js";
import { copyOf } from "./template.js";
import { optionOf, readFenced, withOption, writeFenced } from "./text.js";

/**
 * Names the set of controls that suits a fence's line.
 * @param {string} info
 * @returns {string}
 */
function shapeOf(info) {
  const [kind = ""] = info.trim().split(/\s/);
  if (kind === "experiment" && optionOf(info, "level") === undefined)
    return optionOf(info, "n") === undefined ? "experiment-pasted" : "experiment-queens";
  const method = optionOf(info, "method");
  if (!["compare", "exercise", "try", "program"].includes(kind)) return kind;
  if (optionOf(info, "n") !== undefined || method === "queens") return `${kind}-queens`;
  return kind === "exercise" && method !== undefined ? "exercise-step" : kind;
}

export class LiveForm {
  element = copyOf("#nb-live-form");
  #fence = find(this.element, "[name=fence]", HTMLInputElement);
  #shape = find(this.element, "[name=shape]", HTMLSelectElement);
  #body = find(this.element, "[name=body]", HTMLTextAreaElement);
  #puzzles = find(this.element, "[name=puzzles]", HTMLTextAreaElement);
  #technique = find(this.element, "[data-option=technique]", HTMLSelectElement);
  #example = find(this.element, "[name=example]", HTMLSelectElement);
  #putPuzzle;
  #parts;
  #changed;

  /**
   * @param {string} source the cell's
   * @param {string} above the puzzle of the nearest cell above that has one
   * @param {HTMLElement} result where the cell's result is shown
   * @param {(typed: string, ready: boolean) => void} changed told whether the change is worth running at once
   */
  constructor(source, above, result, changed) {
    this.#changed = changed;
    this.#parts = readFenced(source);
    this.#fence.value = this.#parts.info;
    this.#textFor(shapeOf(this.#parts.info)).value = this.#parts.body;
    this.#putPuzzle = puzzleField(this.element, (whole) => this.#write(whole));
    Object.assign(find(this.element, "[data-above]", HTMLOptionElement), { value: above, hidden: !above, disabled: !above });
    this.#show();
    this.element.addEventListener("input", ({ target }) => this.#input(target));
    this.element.addEventListener("click", ({ target }) => {
      const step = result.querySelector("[data-step]")?.getAttribute("data-step");
      if (target instanceof HTMLElement && target.dataset.take && step) this.#set(target.dataset.take, step === "0" ? "" : step);
    });
  }

  get #takesPuzzle() {
    return !this.#shape.value.endsWith("queens") && this.#shape.value !== "experiment";
  }

  /**
   * Returns the field of the cell's body. Many puzzles have one of their own, with no board.
   * @param {string} shape
   */
  #textFor(shape) {
    return /^(experiment|program)/.test(shape) ? this.#puzzles : this.#body;
  }

  /** Whether the cell has all that it needs to be run. */
  get ready() {
    return !this.#takesPuzzle || this.#textFor(this.#shape.value).value.trim() !== "";
  }

  get #lessonPosition() {
    return this.#shape.value === "exercise" ? (this.#technique.selectedOptions[0]?.dataset.position ?? "") : "";
  }

  focus() {
    (this.ready ? this.#shape : find(this.element, ".board-fields input", HTMLInputElement)).focus({ preventScroll: true });
  }

  /** Gives an exercise that has no puzzle yet a position in which its technique applies. */
  offerPosition() {
    if (!this.ready && this.#lessonPosition) this.#putPuzzle(this.#lessonPosition);
  }

  /**
   * Highlights a square of a still board, or stops doing so.
   * @param {string} name
   */
  toggleHighlight(name) {
    if (this.#shape.value !== "board") return;
    const lit = new Set(optionOf(this.#fence.value, "highlight")?.split(","));
    if (!lit.delete(name)) lit.add(name);
    this.#set("highlight", [...lit].join(","));
  }

  /** @param {EventTarget | null} control */
  #input(control) {
    if (control === this.#fence) {
      this.#show();
      this.#write(false);
    } else if (control === this.#shape) {
      this.#fence.value = this.#shape.selectedOptions[0]?.dataset.fence ?? "";
      this.#show();
      this.#write(true);
      this.offerPosition();
    } else if (control === this.#puzzles) {
      this.#write(false);
    } else if (control === this.#example) {
      if (this.#example.value) this.#putPuzzle(this.#example.value);
      this.#example.value = "";
    } else if ((control instanceof HTMLInputElement || control instanceof HTMLSelectElement) && control.dataset.option) {
      this.#readControl(control, control.dataset.option);
    }
  }

  /**
   * @param {HTMLInputElement | HTMLSelectElement} control
   * @param {string} name
   */
  #readControl(control, name) {
    const shown = [...this.element.querySelectorAll("input")].filter((box) => !box.closest("[hidden]"));
    const ticked = shown.filter((box) => box.dataset.option === name && box.checked);
    const words = control.type === "checkbox" ? ticked.map((box) => box.value) : control.value.split(/[\s,]+/);
    const value = words.filter(Boolean).join(",");
    if (!value && control.dataset.default) return; // half typed: dropping it would bring the default back
    if (name === "method") this.#fence.value = withOption(this.#fence.value, "techniques", ""); // each method has its own
    const borrowed = [...this.#technique.options].some((option) => option.dataset.position === this.#body.value);
    this.#set(name, value, control);
    if (name === "technique" && (borrowed || !this.ready) && this.#lessonPosition) this.#putPuzzle(this.#lessonPosition);
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {Element} [from] the control that is being typed in
   */
  #set(name, value, from) {
    this.#fence.value = withOption(this.#fence.value, name, value);
    this.#show(from);
    this.#write(true);
  }

  /** @param {boolean} whole */
  #write(whole) {
    const body = this.#takesPuzzle || this.#shape.value === "program-queens" ? this.#textFor(this.#shape.value).value : "";
    this.#changed(writeFenced({ ...this.#parts, info: this.#fence.value, body }), whole && this.ready);
  }

  /**
   * Sets the controls from the fence's line.
   * @param {Element} [except]
   */
  #show(except) {
    const info = this.#fence.value;
    const shape = shapeOf(info);
    this.#shape.value = shape;
    for (const part of this.element.querySelectorAll("[data-for]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-for")?.split(" ").includes(shape));
    }
    for (const control of this.element.querySelectorAll("[data-option]")) {
      if (control === except || !(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) continue;
      const value = optionOf(info, control.dataset.option ?? "") ?? control.dataset.default ?? "";
      if (control instanceof HTMLInputElement && control.type === "checkbox")
        control.checked = value.split(",").includes(control.value);
      else control.value = value;
    }
    const method = optionOf(info, "method") ?? "candidates";
    const techniques = find(this.element, "[data-techniques]", HTMLElement);
    techniques.hidden ||= method !== "candidates" && method !== "intuitive";
    for (const family of techniques.querySelectorAll("fieldset")) {
      family.hidden = (family.dataset.family === "intuitive") !== (method === "intuitive");
    }
    const position = this.#lessonPosition;
    Object.assign(find(this.element, "[data-lesson]", HTMLOptionElement), {
      value: position,
      hidden: !position,
      disabled: !position,
    });
  }
}
