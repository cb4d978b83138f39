// Downloads an offline file, and shows that it is being made for as long as that takes.

import { fieldsOf, find } from "../lib/page.js";
import { request } from "../lib/server.js";

/**
 * @param {Blob} file
 * @param {string} name
 */
function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLFormElement} form */
export default function start(form) {
  const button = find(form, ".primary", HTMLButtonElement);
  const progress = find(form, "progress", HTMLProgressElement);
  const status = find(form, "[role=status]", HTMLElement);
  const name = form.dataset.fileName ?? "";

  /** @type {(className: string, words: string) => void} */
  const say = (className, words) => {
    Object.assign(status, { className, textContent: words });
  };

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!progress.hidden) return;
    progress.hidden = false;
    button.ariaDisabled = "true";
    say("muted", "Drawing every step…");
    try {
      const response = await request(`${form.action}?${fieldsOf(form)}`);
      if (response.ok) {
        save(await response.blob(), name);
        say("notice success", `The file is made: look for ${name} among your downloads.`);
      } else {
        say("notice error", (await response.json()).error);
      }
    } catch {
      say("notice error", "The server is not answering.");
    }
    progress.hidden = true;
    button.ariaDisabled = "false";
  });
}
