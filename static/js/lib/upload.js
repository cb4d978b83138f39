// Refuses a file that is too large before any of it is sent, and says that the sending is under way.

import { showAlert } from "./notice.js";
import { find } from "./page.js";

/** @param {HTMLFormElement} form */
export default function upload(form) {
  const input = find(form, "[type=file]", HTMLInputElement);
  const problem = find(form, "[data-refusal]", HTMLElement);
  const status = find(form, "[role=status]", HTMLElement);
  const tooLarge = () => (input.files?.[0]?.size ?? 0) > Number(form.dataset.limit);

  input.addEventListener("change", () => showAlert(problem, tooLarge() ? (form.dataset.tooLarge ?? "") : ""));
  form.addEventListener("submit", (event) => {
    if (tooLarge()) {
      event.preventDefault();
      input.focus();
    } else {
      status.textContent = form.dataset.sending ?? "";
    }
  });
  window.addEventListener("pageshow", () => status.replaceChildren());
}
