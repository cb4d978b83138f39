// A cell of a long notebook, which is drawn when it comes near the screen, or is about to be printed.

import { startModules } from "../lib/page.js";
import { parse } from "../lib/regions.js";
import { retryPause } from "../lib/saver.js";
import { requestText, troubleWords } from "../lib/server.js";

/** @param {HTMLElement} place */
export default function start(place) {
  const source = place.dataset.source ?? "";
  const watcher = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && load(), { rootMargin: "100% 0px" });
  const problem = place.appendChild(document.createElement("span"));

  /** @param {string} markup */
  function show(markup) {
    const cell = place.closest(".cell");
    const around = cell?.parentElement;
    if (!cell || !around) return;
    const content = parse(markup);
    const result = content.firstElementChild;
    const focused = cell.contains(document.activeElement);
    cell.replaceWith(content);
    watcher.disconnect();
    removeEventListener("beforeprint", loadNow);
    if (focused && result instanceof HTMLElement) {
      result.tabIndex = -1;
      result.focus({ preventScroll: true });
    }
    startModules(around);
  }

  async function load() {
    watcher.unobserve(place);
    try {
      show(await requestText(source));
    } catch (error) {
      problem.textContent = troubleWords(error);
      setTimeout(() => watcher.observe(place), retryPause);
    }
  }

  // Printing waits for no promise.
  function loadNow() {
    if (!place.isConnected) return;
    const request = new XMLHttpRequest();
    request.open("GET", source, false);
    request.send();
    if (request.status === 200) show(request.responseText);
  }

  watcher.observe(place);
  addEventListener("beforeprint", loadNow);
}
