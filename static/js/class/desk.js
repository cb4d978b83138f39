// The teacher's page of a class. It asks for the students and their results while it is in view.

import { showAlert } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { requestSoon, troubleWords } from "../lib/server.js";

const pause = 2000;

/** @param {HTMLElement} root */
export default function start(root) {
  const notice = find(root, "[data-trouble]", HTMLElement);
  const refresh = async () => {
    const began = performance.now();
    try {
      if (!document.hidden) {
        const fresh = parse(await requestSoon(root.dataset.results ?? ""));
        const unfolded = [...root.querySelectorAll("[data-live] details[open] pre")].map((source) => source.textContent);
        for (const source of fresh.querySelectorAll("details pre")) {
          source.closest("details")?.toggleAttribute("open", unfolded.includes(source.textContent));
        }
        swapRegions(root, fresh, "data-live");
        showAlert(notice, "");
      }
    } catch (error) {
      showAlert(notice, troubleWords(error, "The server is not answering, so these results may be behind."));
    }
    // A very large class's results take a while, and must leave the server time for the class itself.
    window.setTimeout(refresh, Math.min(30_000, Math.max(pause, 10 * (performance.now() - began))));
  };
  window.setTimeout(refresh, pause);
}
