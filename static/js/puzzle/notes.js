// A puzzle's title, tags and notes: saved as they are typed, and kept in the
// browser until the server has them.

import { showStatus } from "../lib/notice.js";
import { fieldsOf, find } from "../lib/page.js";
import { request } from "../lib/server.js";

/** A request can outlive its page only if it is under 64 KB. */
const mostKeptAlive = 60_000;
/** How long, in ms, a link waits for a save. */
const longestHold = 2000;

/** @param {HTMLFormElement} form */
export default function start(form) {
  const key = `pencilmark:${form.dataset.draft}`;
  const status = find(form, "[role=status]", HTMLElement);
  const notes = find(form, "[name=notes]", HTMLTextAreaElement);
  const field = /** @param {string} name */ (name) => (name === "notes" ? notes : find(form, `[name=${name}]`, HTMLInputElement));
  let timer = 0;
  let edited = false; // since the last request left
  /** @type {{fields: URLSearchParams, done: Promise<void>} | undefined} */
  let sending;

  /** @param {number} delay */
  function saveSoon(delay) {
    edited = true;
    withStorage((storage) => storage.setItem(key, fieldsOf(form).toString()));
    clearTimeout(timer);
    timer = window.setTimeout(save, delay);
  }

  /** Saves what is unsaved, one request at a time, and resolves when that has been tried. */
  async function save() {
    while (sending) await sending.done;
    if (!edited) return;
    edited = false;
    const fields = fieldsOf(form);
    sending = { fields, done: send(fields) };
    await sending.done;
  }

  /** @param {URLSearchParams} body */
  const post = (body) => request(form.action, { body, keepalive: body.toString().length < mostKeptAlive });

  /** A page that is closing cannot wait for its turn. */
  function saveAtOnce() {
    if (!sending) return void save();
    const fields = fieldsOf(form);
    fields.set("was-notes", sending.fields.get("notes") ?? "");
    if (edited) post(fields).catch(() => {}); // the draft is kept
  }

  /** @param {URLSearchParams} sent */
  async function send(sent) {
    try {
      const response = await post(sent);
      const reply = await response.json();
      if (!response.ok) return showStatus(status, `Not saved. ${reply.error}`, true);
      for (const name of ["title", "tags", "notes"]) field(`was-${name}`).value = sent.get(name) ?? "";
      if (reply.merged) {
        // The other version comes first, so it goes before whatever has been typed since.
        notes.setRangeText(reply.saved.notes.slice(0, reply.saved.notes.length - field("was-notes").value.length), 0, 0);
        field("was-notes").value = reply.saved.notes;
      }
      form.querySelector(".notice.error")?.remove();
      if (edited) return saveSoon(800);
      withStorage((storage) => storage.removeItem(key));
      showStatus(status, reply.notice, false);
    } catch {
      showStatus(status, "The server is not answering. What you typed is kept here, and is saved when it is back.", true);
      saveSoon(3000);
    } finally {
      sending = undefined;
    }
  }

  form.addEventListener("input", () => {
    showStatus(status, "", false);
    saveSoon(800);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    saveSoon(0);
  });
  window.addEventListener("beforeunload", saveAtOnce);
  document.addEventListener("visibilitychange", () => document.hidden && saveAtOnce());
  saveBeforeLeaving(form, () => edited || sending !== undefined, save);
  withStorage((storage) => {
    const draft = storage.getItem(key);
    if (!draft) return;
    for (const [name, value] of new URLSearchParams(draft)) field(name).value = value;
    saveSoon(0);
  });
}

/**
 * Holds the page's links and other forms back until a save has been tried, so that where they lead shows it.
 * @param {HTMLFormElement} form
 * @param {() => boolean} unsaved
 * @param {() => Promise<void>} save
 */
function saveBeforeLeaving(form, unsaved, save) {
  let letThrough = false;
  document.addEventListener("click", async (event) => {
    const way = event.target instanceof Element && event.target.closest("a[href], form button");
    if (!(way instanceof HTMLElement) || form.contains(way) || letThrough || !unsaved()) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await Promise.race([save(), new Promise((giveUp) => setTimeout(giveUp, longestHold))]);
    letThrough = true;
    way.click();
    letThrough = false;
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
