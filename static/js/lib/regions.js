// Puts markup that the server drew into the page. A region is an element that
// some attribute names, such as data-slot="board".
// This module imports nothing, so that an offline file can carry it.

/**
 * @param {string} markup a whole page, or a piece of one
 * @returns {DocumentFragment}
 */
export function parse(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/**
 * Replaces all that a region holds.
 * @param {Element} region
 * @param {string} markup
 */
export function fillRegion(region, markup) {
  region.replaceChildren(parse(markup));
}

/**
 * Brings each region under root in line with its namesake in content.
 * @param {ParentNode} root
 * @param {ParentNode} content
 * @param {string} attribute the one that names the regions
 * @param {(shown: Element, fresh: Element) => boolean | void} [put] how; false says that nothing changed
 * @returns {Element[]} the regions that changed
 */
export function swapRegions(root, content, attribute, put = updateRegion) {
  const changed = [];
  for (const fresh of content.querySelectorAll(`[${attribute}]`)) {
    const shown = root.querySelector(`[${attribute}="${fresh.getAttribute(attribute)}"]`);
    if (shown && put(shown, fresh) !== false) changed.push(shown);
  }
  return changed;
}

/** @type {WeakMap<Element, string>} each region as the server last drew it */
const lastDrawn = new WeakMap();

const focusStops = "a[href], button, input, select, summary";

/**
 * Changes what differs in a region, and keeps the focus in it.
 * @param {Element} shown
 * @param {Element} fresh
 * @returns {boolean} whether the server drew it differently
 */
function updateRegion(shown, fresh) {
  const markup = fresh.innerHTML;
  if (lastDrawn.get(shown) === markup) return false;
  lastDrawn.set(shown, markup);
  const focused = shown.contains(document.activeElement) ? document.activeElement : null;
  const index = focused ? [...shown.querySelectorAll(focusStops)].indexOf(focused) : -1;
  patch(shown, fresh);
  if (focused && focused !== shown) refocus(shown, focused, index);
  return true;
}

/**
 * Gives the focus to the same square, or else to the current item, or else to what stands where it stood.
 * @param {Element} region
 * @param {Element} focused what had it
 * @param {number} index its place among the region's stops
 */
function refocus(region, focused, index) {
  const square = region.querySelector(`.square[data-cell="${focused.getAttribute("data-cell")}"]`);
  if (square) {
    region.querySelector(".square[tabindex]")?.removeAttribute("tabindex");
    square.setAttribute("tabindex", "0");
  }
  const stops = region.querySelectorAll(focusStops);
  const successor = square ?? region.querySelector("a[data-current]") ?? stops[Math.min(index, stops.length - 1)] ?? region;
  if (successor instanceof HTMLElement || successor instanceof SVGElement) successor.focus({ preventScroll: true });
}

/**
 * Gives an element the children of another, keeping those that are the same. Most squares
 * and list items do not change in a step, and laying out their text is most of a frame's cost.
 * @param {Element} shown
 * @param {Element} fresh
 */
function patch(shown, fresh) {
  const stale = [...shown.childNodes];
  for (const node of [...fresh.childNodes]) {
    const movedOnByOne = stale[1]?.isEqualNode(node) && !stale[0]?.isEqualNode(node); // as a list of steps does
    if (movedOnByOne) stale.shift()?.remove();
    const old = stale.shift();
    if (!old) shown.append(node);
    else if (old.isEqualNode(node)) continue;
    else if (old instanceof Element && node instanceof Element && sameShell(old, node)) patch(old, node);
    else old.replaceWith(node);
  }
  for (const old of stale) old.remove();
}

/**
 * Reports whether two elements differ only inside. Some are always replaced whole:
 * a square to restart its animation, a time to be put in the reader's zone, a field to take its new value.
 * @param {Element} old
 * @param {Element} fresh
 */
function sameShell(old, fresh) {
  return !old.matches(".square, local-time, select, textarea") && old.cloneNode().isEqualNode(fresh.cloneNode());
}
