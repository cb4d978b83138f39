// A puzzle's title, tags and notes: saved as they are typed, and kept in the
// browser until the server has them.

import { showStatus } from "./notice.js";
import { fieldsOf, find } from "./page.js";
import { request } from "./server.js";

/** @param {HTMLFormElement} form */
export default function start(form) {
  const key = `pencilmark:${form.dataset.draft}`;
  const status = find(form, "[role=status]", HTMLElement);
  const notes = find(form, "[name=notes]", HTMLTextAreaElement);
  const field = /** @param {string} name */ (name) => (name === "notes" ? notes : find(form, `[name=${name}]`, HTMLInputElement));
  let timer = 0;
  let edits = 0;
  let sending = false;

  /** @param {number} delay */
  function saveSoon(delay) {
    withStorage((storage) => storage.setItem(key, fieldsOf(form).toString()));
    clearTimeout(timer);
    timer = window.setTimeout(save, delay);
  }

  async function save() {
    if (sending) return saveSoon(200);
    sending = true;
    const [sent, asked] = [fieldsOf(form), edits];
    try {
      const response = await request(form.action, { body: sent });
      const reply = await response.json();
      if (!response.ok) return showStatus(status, `Not saved. ${reply.error}`, true);
      for (const name of ["title", "tags", "notes"]) field(`was-${name}`).value = sent.get(name) ?? "";
      if (reply.merged) {
        // The other version comes first, so it goes before whatever has been typed since.
        notes.setRangeText(reply.saved.notes.slice(0, reply.saved.notes.length - field("was-notes").value.length), 0, 0);
        field("was-notes").value = reply.saved.notes;
      }
      form.querySelector(".notice.error")?.remove();
      if (asked !== edits) return saveSoon(800);
      withStorage((storage) => storage.removeItem(key));
      showStatus(status, reply.notice, false);
    } catch {
      showStatus(status, "The server is not answering. What you typed is kept here, and is saved when it is back.", true);
      saveSoon(3000);
    } finally {
      sending = false;
    }
  }

  form.addEventListener("input", () => {
    edits++;
    showStatus(status, "", false);
    saveSoon(800);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    saveSoon(0);
  });
  withStorage((storage) => {
    const draft = storage.getItem(key);
    if (!draft) return;
    for (const [name, value] of new URLSearchParams(draft)) field(name).value = value;
    saveSoon(0);
  });
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // A browser that keeps nothing still saves to the server.
  }
}
