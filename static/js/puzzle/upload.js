// The import form: refuses a file that is too large before any of it is sent.

import { showStatus } from "../lib/notice.js";
import { find } from "../lib/page.js";

/** @param {HTMLFormElement} form */
export default function start(form) {
  const input = find(form, "[type=file]", HTMLInputElement);
  const status = find(form, "[role=status]", HTMLElement);
  const limit = Number(form.dataset.limit);
  input.addEventListener("change", () => {
    const size = input.files?.[0]?.size ?? 0;
    const refusal =
      size > limit ? `This file is over the limit of ${limit >> 20} MB. Split it, or use the command “pencilmark import”.` : "";
    input.setCustomValidity(refusal);
    showStatus(status, refusal, size > limit);
  });
  form.addEventListener("submit", () => {
    status.textContent = "Sending…";
  });
  window.addEventListener("pageshow", () => {
    status.textContent = "";
  });
}
