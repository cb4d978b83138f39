// Refuses a file that is too large before any of it is sent, and says that an import is under way.

import { showAlert } from "../lib/notice.js";
import { find } from "../lib/page.js";

/** @param {HTMLFormElement} form */
export default function archiveUpload(form) {
  const input = find(form, "[type=file]", HTMLInputElement);
  const problem = find(form, "[role=alert]", HTMLElement);
  const status = find(form, "[role=status]", HTMLElement);
  const tooLarge = () => (input.files?.[0]?.size ?? 0) > Number(form.dataset.limit);

  input.addEventListener("change", () => showAlert(problem, tooLarge() ? (form.dataset.tooLarge ?? "") : ""));
  form.addEventListener("submit", (event) => {
    if (tooLarge()) {
      event.preventDefault();
      input.focus();
    } else {
      status.textContent = "Importing… A large archive can take minutes.";
    }
  });
  window.addEventListener("pageshow", () => status.replaceChildren());
}
