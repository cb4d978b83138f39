// Shows the progress of making a puzzle, which for a rare technique takes a while.

import { fieldsOf, find } from "../lib/page.js";
import { accepted, partsOf, request, troubleWords } from "../lib/server.js";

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
      const response = await accepted(await request(form.action, { body, signal: asking.signal }));
      for await (const text of partsOf(response, "\n")) {
        /** @type {{tried?: number, location?: string, error?: string}} */
        const line = JSON.parse(text);
        if (line.location) return location.assign(line.location); // still disabled, so that a second click makes no second game
        if (line.error) throw new Error(line.error);
        status.textContent = line.tried ? `Looking: ${line.tried.toLocaleString("en")} puzzles tried…` : "";
      }
    } catch (error) {
      const stopped = asking.signal.aborted;
      if (!stopped) status.className = "notice error";
      status.textContent = stopped ? "Stopped." : troubleWords(error);
    }
    rest();
  });
}
