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
