// Small things that every page's scripts share.

/** @type {WeakSet<Element>} */
const started = new WeakSet();

/**
 * Starts the module of each [data-module] element under root, once. Call it
 * after putting markup from the server into the page.
 * @param {ParentNode} root
 * @returns {Promise<void>}
 */
export async function startModules(root) {
  const fresh = [...root.querySelectorAll("[data-module]")].filter((element) => !started.has(element));
  await Promise.all(
    fresh.map(async (element) => {
      started.add(element);
      const module = await import(`../${element.getAttribute("data-module")}.js`);
      module.default(element);
      element.setAttribute("data-ready", "");
    }),
  );
}

/**
 * Returns the element that the markup is known to hold.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Sets an element's text. The same words are left alone: a screen reader reads
 * out every change, and the browser lays the page out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Returns a form's fields as it would submit them.
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams}
 */
export function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** Closes an open menu on Escape, or on a click outside it. */
export function closeMenus() {
  document.addEventListener("click", (event) => {
    for (const menu of document.querySelectorAll("details.menu[open]")) {
      if (!event.composedPath().includes(menu)) menu.removeAttribute("open");
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    for (const menu of document.querySelectorAll("details.menu[open]")) {
      menu.removeAttribute("open");
      menu.querySelector("summary")?.focus();
    }
  });
}
