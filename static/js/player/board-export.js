// The buttons that copy a board's text.

import { copy } from "../lib/clipboard.js";
import { find } from "../lib/page.js";

/** @param {HTMLElement} root */
export default function start(root) {
  const status = find(root, "[role=status]", HTMLElement);
  for (const item of root.querySelectorAll("li")) {
    const button = find(item, "[data-copy]", HTMLElement);
    button.addEventListener("click", async () => {
      const copied = await copy(find(item, "details pre", HTMLElement));
      for (const other of root.querySelectorAll("[data-copy]")) other.textContent = "Copy";
      button.textContent = copied ? "Copied" : "Ctrl+C";
      status.textContent = copied ? `Copied as ${button.dataset.copy}.` : "The text is selected: press Ctrl+C to copy it.";
    });
  }
}
