// Shows the progress of making a puzzle, which for a rare technique takes a while.

import { fieldsOf, find } from "../lib/page.js";
import { request } from "../lib/server.js";

/**
 * Yields each line of a reply as soon as it is whole.
 * @param {Response} response
 * @returns {AsyncGenerator<{tried?: number, location?: string, error?: string}>}
 */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** @param {HTMLFormElement} form */
export default function start(form) {
  const status = find(form, "[role=status]", HTMLElement);
  const make = find(form, ".primary", HTMLButtonElement);
  const cancel = find(form, "[data-cancel]", HTMLButtonElement);
  let asking = new AbortController();
  cancel.addEventListener("click", () => asking.abort());
  const rest = () => {
    make.disabled = false;
    cancel.hidden = true;
  };
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    status.textContent = "";
    rest();
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (make.disabled) return;
    const body = fieldsOf(form);
    if (event.submitter?.matches("[name=play]")) body.set("play", "1");
    asking = new AbortController();
    make.disabled = true;
    cancel.hidden = false;
    status.className = "muted";
    status.textContent = "Looking…";
    try {
      for await (const line of linesOf(await request(form.action, { body, signal: asking.signal }))) {
        if (line.location) return location.assign(line.location); // still disabled, so that a second click makes no second game
        if (line.error) status.className = "notice error";
        status.textContent = line.error ?? (line.tried ? `Looking: ${line.tried.toLocaleString("en")} puzzles tried…` : "");
      }
    } catch {
      status.textContent = asking.signal.aborted ? "Stopped." : "The server is not answering.";
    }
    rest();
  });
}
