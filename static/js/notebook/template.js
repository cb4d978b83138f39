import { find } from "../lib/page.js";

/**
 * Returns a new copy of the element in one of the editor's templates.
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function copyOf(selector) {
  return document.importNode(find(find(document, selector, HTMLTemplateElement).content, "*", HTMLElement), true);
}
