// The buttons that copy a board's text.

import { find } from "../lib/page.js";

/**
 * A classroom's pages have no clipboard API, so there the text is selected and copied the old way.
 * @param {HTMLDetailsElement} details
 * @returns {Promise<boolean>} whether it is on the clipboard; if not, it is left selected
 */
async function copy(details) {
  const text = find(details, "pre", HTMLElement);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    return true;
  } catch {
    details.open = true;
    getSelection()?.selectAllChildren(text);
    return document.execCommand("copy");
  }
}

/** @param {HTMLElement} root */
export default function start(root) {
  const status = find(root, "[role=status]", HTMLElement);
  for (const item of root.querySelectorAll("li")) {
    const button = find(item, "[data-copy]", HTMLElement);
    button.addEventListener("click", async () => {
      const copied = await copy(find(item, "details", HTMLDetailsElement));
      for (const other of root.querySelectorAll("[data-copy]")) other.textContent = "Copy";
      button.textContent = copied ? "Copied" : "Ctrl+C";
      status.textContent = copied ? `Copied as ${button.dataset.copy}.` : "The text is selected: press Ctrl+C to copy it.";
    });
  }
}
