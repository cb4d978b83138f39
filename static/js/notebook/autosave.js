// Saves what is typed, and says so. Until the server has a text, the browser keeps it as a draft.

import { download } from "../lib/download.js";
import { find, setText } from "../lib/page.js";
import { Saver } from "../lib/saver.js";
import { postJSON, request } from "../lib/server.js";
import { dropDraft, keepDraft, sendDraft } from "./drafts.js";

/** @typedef {import("./drafts.js").Draft} Draft */

export class Autosave {
  /** @type {Draft} */
  #draft;
  #saved = 0; // the last edit that the server has
  #kept = true; // whether the browser has the draft
  #theirRevision = 0; // in a conflict
  #saver = new Saver(() => this.#send());
  #trouble = "";
  /** Called after each save. */
  onsaved = () => {};

  /**
   * @param {HTMLElement} root
   * @param {string} source
   */
  constructor(root, source) {
    this.root = root;
    const editor = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.#draft = { notebook: root.dataset.notebook ?? "", source, revision: Number(root.dataset.revision), editor, edit: 0 };
    this.#listen();
  }

  get source() {
    return this.#draft.source;
  }

  get unsaved() {
    return this.#saved < this.#draft.edit;
  }

  /** @param {string} source the notebook's whole text */
  change(source) {
    if (source !== this.source) this.#edit({ source });
  }

  /**
   * Goes on with a draft that another tab could not save.
   * @param {Draft} draft
   */
  adopt(draft) {
    this.#edit({ source: draft.source, revision: draft.revision });
    if (this.#kept) dropDraft(draft);
    this.flush();
  }

  /** @param {Partial<Draft>} change */
  #edit(change) {
    this.#draft = { ...this.#draft, ...change, edit: this.#draft.edit + 1 };
    this.#kept = keepDraft(this.#draft);
    if (!this.#trouble) this.#say("saving", "Saving…");
    this.#saver.soon();
  }

  /** Saves now, and resolves when that has been tried. */
  flush() {
    return this.#saver.now();
  }

  async #send() {
    if (!this.unsaved) return;
    const sent = this.#draft;
    const { outcome, revision, error } = await sendDraft(sent);
    if (outcome === "saved") {
      this.#saved = sent.edit;
      this.#draft = { ...this.#draft, revision, replaces: this.#draft.replaces && !sent.replaces };
      dropDraft(sent);
      this.#show("");
      const time = new Date().toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
      this.#say(this.unsaved ? "saving" : "saved", this.unsaved ? "Saving…" : `Saved at ${time}`);
      this.onsaved();
      return;
    }
    const safety = this.#kept
      ? "Your text is kept in this browser"
      : "This browser has no room for your text, so keep the tab open";
    if (outcome === "conflict") {
      this.#theirRevision = revision;
      this.#show(outcome);
    } else if (outcome === "refused") {
      this.#show(outcome, `${error} ${safety}.`);
    } else {
      this.#show(outcome, `${error || "The server is not answering."} ${safety}. It will be saved as soon as it can be.`);
      this.#saver.retry();
    }
    this.#say(outcome, outcome === "conflict" ? "Not saved: conflict" : "Not saved yet");
  }

  /**
   * @param {string} state
   * @param {string} words
   */
  #say(state, words) {
    const status = find(this.root, ".nb-status", HTMLElement);
    status.dataset.state = state;
    setText(status, words);
  }

  /**
   * @param {string} trouble the notice to show, or "" for none
   * @param {string} [words]
   */
  #show(trouble, words = "") {
    this.#trouble = trouble;
    for (const notice of this.root.querySelectorAll("[data-trouble]")) {
      const shown = notice.getAttribute("data-trouble") === trouble;
      notice.toggleAttribute("hidden", !shown);
      const line = notice.querySelector("[data-words]");
      if (shown && line) setText(line, words);
    }
  }

  /** Says so if the notebook has moved on, before anything is typed over the old text. A refusal is put to the test again. */
  async #lookForChanges() {
    const { notebook, edit } = this.#draft;
    if (this.#trouble === "refused") this.flush();
    if (this.unsaved) return;
    try {
      const { revision } = await (await request(`/notebooks/${notebook}/revision`)).json();
      if (edit === this.#draft.edit && revision > this.#draft.revision) this.#show("behind");
    } catch {
      // The next save will find out.
    }
  }

  /** @param {string} address where to go, leaving the draft behind for good */
  #abandon(address) {
    dropDraft(this.#draft);
    this.#saved = this.#draft.edit;
    location.assign(address);
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  #choices = {
    mine: () => {
      this.#edit({ revision: this.#theirRevision, replaces: true });
      this.flush();
    },
    theirs: async () => {
      await this.flush(); // so that the last keys are among the versions too
      if (this.#trouble !== "offline") this.#abandon(location.pathname);
    },
    fork: async () => {
      try {
        const { id, error } = await (await postJSON("/api/notebooks", { source: this.source })).json();
        if (id) this.#abandon(`/notebooks/${id}/edit`);
        else this.#show("refused", error);
      } catch {
        this.flush();
      }
    },
    download: () => download(new Blob([this.source], { type: "text/markdown" }), "notebook.md"),
  };

  #listen() {
    for (const button of this.root.querySelectorAll("[data-trouble] [data-do]")) {
      button.addEventListener("click", () => this.#choices[button.getAttribute("data-do") ?? ""]?.());
    }
    window.addEventListener("focus", () => this.#lookForChanges());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.flush() : this.#lookForChanges()));
    window.addEventListener("beforeunload", (event) => {
      if (this.unsaved && !this.#kept) event.preventDefault();
    });
    // Whatever the bar leads to must find the text as it is now.
    find(this.root, ".nb-bar", HTMLElement).addEventListener("click", async (event) => {
      const control = event.target instanceof Element && event.target.closest("a, form button");
      if (!(control instanceof HTMLElement) || !this.unsaved || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      await this.flush();
      if (!this.unsaved) control.click();
      else this.root.querySelector("[data-trouble]:not([hidden])")?.querySelector("button")?.focus();
    });
  }
}
