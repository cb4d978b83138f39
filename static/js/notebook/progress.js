// The bar under a cell that is recording: counts its steps until it is whole.

import { find } from "../lib/page.js";
import { accepted, request, troubleWords } from "../lib/server.js";

/**
 * @param {FormDataEntryValue} id
 * @returns {Promise<{status?: string, cause?: string, steps?: number}>} empty if the run has been deleted
 */
async function runOf(id) {
  const response = await request(`/api/runs/${id}`);
  return response.status === 404 ? {} : (await accepted(response)).json();
}

/** @param {HTMLFormElement} bar */
export default function start(bar) {
  const words = find(bar, "[data-words]", HTMLElement);
  const ids = new FormData(bar).getAll("run");

  async function poll() {
    if (!bar.isConnected) return;
    try {
      const runs = await Promise.all(ids.map(runOf));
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
    } catch (error) {
      words.textContent = troubleWords(error);
    }
    setTimeout(poll, 700);
  }
  setTimeout(poll, 300);
}
