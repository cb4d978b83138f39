// Downloads an offline file, and shows that it is being made for as long as that takes.

import { download } from "../lib/download.js";
import { fieldsOf, find } from "../lib/page.js";
import { accepted, request, troubleWords } from "../lib/server.js";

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
      const response = await accepted(await request(`${form.action}?${fieldsOf(form)}`));
      download(await response.blob(), name);
      say("notice success", `The file is made: look for ${name} among your downloads.`);
    } catch (error) {
      say("notice error", troubleWords(error));
    }
    progress.hidden = true;
    button.ariaDisabled = "false";
  });
}
