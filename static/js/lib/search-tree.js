// <search-tree>: shows the board of the node that is pointed at, focused or touched,
// lets the arrow keys walk the nodes, and keeps the search's place in view.
// The nodes stand in depth-first order, each with its depth and its mark.

/** @param {Element} node */
const depthOf = (node) => Number(node.getAttribute("data-depth"));

/** @param {EventTarget | null} target */
const nodeAt = (target) => (target instanceof Element ? target.closest(".tree-view .node") : null);

class SearchTree extends HTMLElement {
  /** @type {Element | null} the node whose board is shown */
  #peeked = null;
  /** Whether the touch under way only asks for a node's board. */
  #firstTouch = false;
  /** @type {{path: string, focused: boolean} | null} the node being folded or unfolded */
  #opened = null;
  #tipPath = "";
  #changes = new MutationObserver(() => this.#redrawn());

  constructor() {
    super();
    this.addEventListener("pointerover", (event) => event.pointerType !== "touch" && this.#peek(nodeAt(event.target)));
    this.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#peek(null));
    this.addEventListener("pointerdown", (event) => {
      const node = nodeAt(event.target);
      this.#firstTouch = event.pointerType === "touch" && node !== this.#peeked;
      if (event.pointerType === "touch") this.#peek(node);
    });
    // A click on a node must not take the arrow keys away from the steps.
    this.addEventListener("mousedown", (event) => nodeAt(event.target) && event.preventDefault());
    this.addEventListener("click", (event) => this.#click(event));
    this.addEventListener("focusin", (event) => this.#peek(nodeAt(event.target)));
    this.addEventListener("focusout", () => this.#peek(null));
    this.addEventListener("keydown", (event) => this.#key(event));
    this.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && target.form?.requestSubmit());
  }

  connectedCallback() {
    const view = this.querySelector(".tree-view");
    if (view) this.#changes.observe(view, { childList: true, subtree: true });
    this.#redrawn();
  }

  disconnectedCallback() {
    this.#changes.disconnect();
  }

  get #nodes() {
    return [...this.querySelectorAll(".tree-view .node")];
  }

  /**
   * Returns the nodes from the root down to one.
   * @param {Element} node
   */
  #pathTo(node) {
    const path = [node];
    for (let at = node.previousElementSibling; at?.matches(".node"); at = at.previousElementSibling) {
      if (depthOf(at) < depthOf(path[0] ?? node)) path.unshift(at);
    }
    return path;
  }

  /**
   * Names a node in a way that outlasts a redrawing.
   * @param {Element} node
   */
  #nameOf(node) {
    return String(this.#pathTo(node).map((step) => step.getAttribute("data-mark")));
  }

  #redrawn() {
    this.#peek(nodeAt(document.activeElement?.closest("search-tree") === this ? document.activeElement : null));
    const opened = this.#opened;
    this.#opened = null;
    const again = opened && this.#nodes.find((node) => this.#nameOf(node) === opened.path);
    const tip = this.querySelector("[data-tip]");
    const tipPath = tip ? `${this.#nameOf(tip)} ${tip.closest("svg")?.getAttribute("width")}` : "";
    if (again) this.#scrollTo(again);
    else if (tip && tipPath !== this.#tipPath) this.#scrollTo(tip);
    if (again && opened.focused) this.#focus(again);
    this.#tipPath = tipPath;
  }

  /**
   * Scrolls the tree, and not the page, if a node is near the edge or beyond it.
   * @param {Element} node
   */
  #scrollTo(node) {
    const view = this.querySelector(".tree-view");
    if (!view) return;
    const [at, room] = [node.getBoundingClientRect(), view.getBoundingClientRect()];
    if (at.top < room.top || at.bottom > room.bottom - room.height / 4) view.scrollTop += at.top - room.top - room.height / 2;
    if (at.left < room.left + 20 || at.right > room.right - 20) view.scrollLeft += at.left - room.left - room.width / 2;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const node = nodeAt(event.target);
    if (node && this.#firstTouch) {
      event.preventDefault();
      event.stopPropagation();
    } else if (node?.hasAttribute("href")) {
      this.#opened = { path: this.#nameOf(node), focused: node === document.activeElement };
    }
    this.#firstTouch = false;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const node = nodeAt(event.target);
    if (!node) return;
    if (event.key === "Escape") this.#peek(null);
    if (!event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    const level = this.#nodes.filter((other) => depthOf(other) === depthOf(node));
    const next = node.nextElementSibling;
    /** @type {Record<string, Element | null | undefined>} */
    const neighbours = {
      ArrowUp: this.#pathTo(node).at(-2),
      ArrowDown: next && depthOf(next) > depthOf(node) ? next : null,
      ArrowLeft: level[level.indexOf(node) - 1],
      ArrowRight: level[level.indexOf(node) + 1],
    };
    const to = neighbours[event.key];
    if (to) this.#focus(to);
  }

  /** @param {Element} node */
  #focus(node) {
    for (const stop of this.querySelectorAll(".node[tabindex='0']")) stop.setAttribute("tabindex", "-1");
    node.setAttribute("tabindex", "0");
    this.#scrollTo(node);
    if (node instanceof SVGElement) node.focus({ preventScroll: true });
  }

  /**
   * Shows a node's board beside it, or none.
   * @param {Element | null} node
   */
  #peek(node) {
    this.#peeked = node;
    const peek = this.querySelector(".tree-peek");
    if (!(peek instanceof HTMLElement)) return;
    peek.hidden = !node;
    if (!node) return;
    for (const piece of peek.querySelectorAll(".board .piece")) piece.remove();
    const pattern = peek.querySelector("template")?.content.querySelector(".piece");
    for (const step of this.#pathTo(node).slice(1)) {
      const piece = pattern?.cloneNode(true);
      if (!(piece instanceof Element)) continue;
      const [row = 1, col = 1, digit = 0] = (step.getAttribute("data-mark") ?? "").split(" ").map(Number);
      piece.setAttribute("transform", `translate(${(col - 1) * 60} ${(row - 1) * 60})`);
      piece.querySelector("text")?.append(String(digit));
      piece.classList.toggle("latest", step === node);
      piece.classList.toggle("clash", step.matches(".clash"));
      peek.querySelector(".board")?.append(piece);
    }
    const action = node.getAttribute("data-action");
    const verb = matchMedia("(hover: none)").matches ? "Tap again" : "Click";
    const about = node.querySelector("[aria-label]")?.getAttribute("aria-label");
    peek.querySelector("p")?.replaceChildren(`${about}.${action ? ` ${verb} to ${action}.` : ""}`);

    const at = node.getBoundingClientRect();
    peek.style.translate = "";
    const { x, y, width, height } = peek.getBoundingClientRect(); // a slide is an origin of its own
    const left = at.right + 12 + width < window.innerWidth ? at.right + 12 : at.left - 12 - width;
    const top = at.top - 8 - height > 0 ? at.top - 8 - height : at.bottom + 8;
    peek.style.translate = `${Math.max(left, 0) - x}px ${top - y}px`;
  }
}

/** Brings every tree on the page to life, now and later. */
export function useSearchTrees() {
  customElements.define("search-tree", SearchTree);
}
