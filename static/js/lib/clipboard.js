// This module imports nothing, so that an offline file can carry it.

/**
 * Copies an element's text. A classroom's pages have no clipboard API, so there it is selected and copied the old way.
 * @param {HTMLElement} text
 * @returns {Promise<boolean>} whether it is on the clipboard; if not, it is left selected
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    return true;
  } catch {
    text.closest("details")?.setAttribute("open", "");
    getSelection()?.selectAllChildren(text);
    return document.execCommand("copy");
  }
}

/** Makes each [data-copy-text] button copy the text of its [data-copyable], whenever it came to the page. */
export function copyOnClick() {
  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-copy-text]") : null;
    const text = button?.closest("[data-copyable]")?.querySelector("pre");
    if (button && text) button.textContent = (await copy(text)) ? "Copied" : "Press Ctrl+C";
  });
}
