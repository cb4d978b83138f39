// A puzzle's title, tags and notes: saved as they are typed, and kept in the
// browser until the server has them.

import { Drafts } from "../lib/drafts.js";
import { showStatus } from "../lib/notice.js";
import { fieldsOf, find } from "../lib/page.js";
import { outcomeOf, Saver } from "../lib/saver.js";
import { request } from "../lib/server.js";

/** A request can outlive its page only if it is under 64 KB. */
const mostKeptAlive = 60_000;
/** How long, in ms, a link waits for a save. */
const longestHold = 2000;

/** @type {Drafts<URLSearchParams>} */
const drafts = new Drafts("pencilmark:", { stringify: String, parse: (text) => new URLSearchParams(text) });

/** @param {HTMLFormElement} form */
export default function start(form) {
  const draftName = form.dataset.draft ?? "";
  const status = find(form, "[role=status]", HTMLElement);
  const notes = find(form, "[name=notes]", HTMLTextAreaElement);
  const field = /** @param {string} name */ (name) => (name === "notes" ? notes : find(form, `[name=${name}]`, HTMLInputElement));
  const saver = new Saver(save);
  let edited = false; // since the last request left
  /** @type {URLSearchParams | undefined} the fields that are on their way */
  let sending;

  function keepDraft() {
    edited = true;
    drafts.keep(draftName, fieldsOf(form));
  }

  /** @param {URLSearchParams} body */
  const post = (body) => request(form.action, { body, keepalive: body.toString().length < mostKeptAlive });

  /** A page that is closing cannot wait for its turn. */
  function saveAtOnce() {
    if (!sending) return void saver.now();
    const fields = fieldsOf(form);
    fields.set("was-notes", sending.get("notes") ?? "");
    if (edited) post(fields).catch(() => {}); // the draft is kept
  }

  async function save() {
    if (!edited) return;
    edited = false;
    const sent = fieldsOf(form);
    sending = sent;
    const { outcome, reply } = await outcomeOf(post(sent));
    sending = undefined;
    if (outcome === "saved") return showSaved(sent, reply);
    const away = "The server is not answering. What you typed is kept here, and is saved when it is back.";
    showStatus(status, reply.error ? `Not saved. ${reply.error}` : away, true);
    if (outcome !== "offline") return;
    edited = true;
    saver.retry();
  }

  /**
   * @param {URLSearchParams} sent
   * @param {{merged: boolean, saved: {notes: string}, notice: string}} reply
   */
  function showSaved(sent, { merged, saved, notice }) {
    for (const name of ["title", "tags", "notes"]) field(`was-${name}`).value = sent.get(name) ?? "";
    if (merged) {
      // The other version comes first, so it goes before whatever has been typed since.
      const theirs = saved.notes.slice(0, saved.notes.length - field("was-notes").value.length);
      notes.setRangeText(theirs, 0, 0);
      field("was-notes").value = saved.notes;
    }
    form.querySelector(".notice.error")?.remove();
    if (edited) return keepDraft(); // with what the server has now; the edit has asked for its own save
    drafts.drop(draftName);
    showStatus(status, notice, false);
  }

  form.addEventListener("input", () => {
    showStatus(status, "", false);
    keepDraft();
    saver.soon();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    keepDraft();
    saver.now();
  });
  window.addEventListener("beforeunload", saveAtOnce);
  document.addEventListener("visibilitychange", () => document.hidden && saveAtOnce());
  saveBeforeLeaving(form, () => edited || sending !== undefined, saver);

  const draft = drafts.get(draftName);
  if (!draft) return;
  for (const [name, value] of draft) field(name).value = value;
  keepDraft();
  saver.now();
}

/**
 * Holds the page's links and other forms back until a save has been tried, so that where they lead shows it.
 * @param {HTMLFormElement} form
 * @param {() => boolean} unsaved
 * @param {Saver<void>} saver
 */
function saveBeforeLeaving(form, unsaved, saver) {
  let letThrough = false;
  document.addEventListener("click", async (event) => {
    const control = event.target instanceof Element && event.target.closest("a[href], form button");
    if (!(control instanceof HTMLElement) || form.contains(control) || letThrough || !unsaved()) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await Promise.race([saver.now(), new Promise((giveUp) => setTimeout(giveUp, longestHold))]);
    letThrough = true;
    control.click();
    letThrough = false;
  });
}
