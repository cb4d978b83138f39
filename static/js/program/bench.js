// The editor of a program cell: Run records the solver on each puzzle, and shows what the server makes of it.

import { copy } from "../lib/clipboard.js";
import { showAlert } from "../lib/notice.js";
import { find, startModules } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { requestText, troubleWords } from "../lib/server.js";
import { keepCode } from "./code-keeper.js";
import { codeEditor } from "./editor.js";
import { record } from "./record.js";

/** @param {HTMLElement} root */
export default function start(root) {
  /** @type {{puzzles: import("./record.js").Puzzle[], post: string}} */
  const task = JSON.parse(root.dataset.task ?? "");
  const field = find(root, "textarea", HTMLTextAreaElement);
  const runButton = find(root, "[data-run]", HTMLButtonElement);
  const stopButton = find(root, "[data-stop]", HTMLButtonElement);
  const status = find(root, "[role=status]", HTMLElement);
  const alert = find(root, "[role=alert]", HTMLElement);
  const results = find(root, "[data-program=results]", HTMLElement);
  const command = find(root, "[data-program=command]", HTMLFormElement);
  /** @type {AbortController | undefined} */
  let running;

  codeEditor(field, find(root, ".code-gutter", HTMLElement));
  keepCode(root, field, find(root, "select", HTMLSelectElement), (message) => showAlert(alert, message));

  /** @param {() => Promise<unknown>} work */
  async function reportingFailure(work) {
    showAlert(alert, "");
    try {
      await work();
    } catch (error) {
      showAlert(alert, troubleWords(error, "The server is not answering. Your code is still here: try again when it is back."));
    }
  }

  /**
   * Takes one region from the assignment's own page. A replay that is still the same is left where the reader has it.
   * @param {Element} region
   * @param {string} page
   */
  async function show(region, page) {
    /** @param {Element} within */
    const runsIn = (within) => String([...within.querySelectorAll("table a")].map((link) => link.getAttribute("href")));
    swapRegions(root, parse(page), "data-program", (shown, fresh) => {
      if (shown === region && (region === command || runsIn(shown) !== runsIn(fresh))) shown.replaceChildren(...fresh.childNodes);
    });
    await startModules(root);
  }

  const refresh = async () => show(results, await requestText(root.dataset.path ?? ""));

  /** @param {AbortSignal} stop */
  async function runAll(stop) {
    const source = field.value;
    for (const [i, puzzle] of task.puzzles.entries()) {
      const doing = task.puzzles.length > 1 ? `Puzzle ${i + 1} of ${task.puzzles.length}` : "Running";
      const progress = (/** @type {number} */ moves) => {
        stopButton.dataset.moves = moves.toLocaleString("en");
      };
      status.textContent = `${doing}…`;
      const trace = await record(source, puzzle, { seconds: Number(root.dataset.seconds), stop, progress });
      const header = `${JSON.stringify({ ...puzzle, file: root.dataset.file, source })}\n`;
      const run = JSON.parse(await requestText(task.post, { body: new Blob([header, ...trace]) }));
      root.dataset.lastCode = source;
      if (stop.aborted || !["right", "no-solution"].includes(run.program?.verdict)) break;
    }
    await refresh();
    results.scrollIntoView({ block: "nearest" });
  }

  async function run() {
    if (running) return;
    running = new AbortController();
    const { signal } = running;
    runButton.setAttribute("aria-disabled", "true");
    stopButton.disabled = false;
    await reportingFailure(() => runAll(signal));
    status.textContent = (alert.hidden && results.querySelector("[data-standing] strong")?.textContent) || "";
    if (document.activeElement === stopButton) runButton.focus({ preventScroll: true });
    runButton.removeAttribute("aria-disabled");
    stopButton.disabled = true;
    delete stopButton.dataset.moves;
    running = undefined;
  }

  runButton.addEventListener("click", run);
  stopButton.addEventListener("click", () => running?.abort());
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  });

  command.addEventListener("submit", (event) => {
    event.preventDefault();
    const body = new URLSearchParams(event.submitter instanceof HTMLButtonElement ? { replaces: event.submitter.value } : {});
    reportingFailure(async () => {
      await show(command, await requestText(command.action, { body }));
      command.querySelector("button")?.focus();
    });
  });
  command.addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLElement && target.matches("[data-copy]"))) return;
    target.textContent = (await copy(find(command, "pre", HTMLElement))) ? "Copied" : "Ctrl+C";
  });
  // The reader comes back from the terminal in which they ran their command.
  addEventListener("focus", () => {
    if (root.isConnected && !running && command.closest("details[open]")) refresh().catch(() => {});
  });
}
