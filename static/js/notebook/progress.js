// The bar under a cell that is recording: counts its steps until it is whole.

import { find } from "../lib/page.js";

/** @param {HTMLFormElement} bar */
export default function start(bar) {
  const words = find(bar, "[data-words]", HTMLElement);
  const ids = new FormData(bar).getAll("run");

  async function poll() {
    if (!bar.isConnected) return;
    try {
      const replies = await Promise.all(ids.map((id) => fetch(`/api/runs/${id}`)));
      /** @type {{status?: string, cause?: string, steps?: number}[]} */
      const runs = await Promise.all(replies.map((reply) => reply.json()));
      if (!runs.some(({ status }) => status === "running")) {
        const interrupted = runs.some(({ cause }) => cause === "interrupted");
        bar.dispatchEvent(new CustomEvent("cell:recorded", { bubbles: true, detail: { interrupted } }));
        if (runs.every(({ status }) => status === "done")) return bar.remove();
        words.textContent = interrupted
          ? "The server stopped while this was recording. Load the page again to record it afresh."
          : "The recording ended before the method had finished.";
        for (const part of bar.querySelectorAll("progress, button")) part.remove();
        return;
      }
      const steps = runs.reduce((sum, run) => sum + (run.steps ?? 0), 0);
      words.textContent = `Recording: ${steps.toLocaleString("en")} steps so far.`;
    } catch {
      words.textContent = "The server is not answering.";
    }
    setTimeout(poll, 700);
  }
  setTimeout(poll, 300);
}
