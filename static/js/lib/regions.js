// Puts markup that the server drew into the page. A region is an element that
// some attribute names, such as data-slot="board".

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
 * Gives each region under root the content of its namesake.
 * @param {ParentNode} root
 * @param {ParentNode} content
 * @param {string} attribute
 */
export function swapRegions(root, content, attribute) {
  for (const fresh of content.querySelectorAll(`[${attribute}]`)) {
    root.querySelector(`[${attribute}="${fresh.getAttribute(attribute)}"]`)?.replaceChildren(...fresh.childNodes);
  }
}
