// Drafts: what has been typed and not yet saved. Each tab keeps its own in the
// browser's storage, where it outlives both the tab and the server.

import { postJSON } from "../lib/server.js";

/**
 * @typedef {object} Draft
 * @property {string} notebook its id
 * @property {string} source
 * @property {number} revision the one that was edited
 * @property {string} editor the tab that typed it
 * @property {number} edit that tab's count of its changes
 * @property {boolean} [replaces] it was chosen over another tab's text
 *
 * @typedef {object} Answer
 * @property {"saved" | "conflict" | "refused" | "offline"} outcome "offline" is whatever may pass, so that it is worth another try
 * @property {number} revision the notebook's own, if saved or in conflict
 * @property {string} error
 * @property {boolean} [gone] the notebook is deleted, or is another profile's
 */

/** How long to wait, in ms, before asking a silent server again. */
export const retryPause = 1500;

const prefix = "pencilmark:draft:";

/** @param {Draft} draft */
const keyOf = (draft) => `${prefix}${draft.notebook}:${draft.editor}`;

/**
 * @param {Draft} draft
 * @returns {boolean} whether the browser had room for it
 */
export function keepDraft(draft) {
  try {
    localStorage.setItem(keyOf(draft), JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/**
 * Forgets a draft, unless its tab has since written a later one.
 * @param {Draft} draft
 */
export function dropDraft(draft) {
  const later = draftsOf(draft.notebook).some(({ editor, edit }) => editor === draft.editor && edit > draft.edit);
  try {
    if (!later) localStorage.removeItem(keyOf(draft));
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
}

/**
 * @param {string} notebook an id, or "" for every notebook
 * @returns {Draft[]}
 */
export function draftsOf(notebook) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + notebook));
    return keys.map((key) => JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return [];
  }
}

/**
 * @param {Draft} draft
 * @returns {Promise<Answer>}
 */
export async function sendDraft(draft) {
  try {
    const response = await postJSON(`/notebooks/${draft.notebook}/save`, draft);
    const { revision = 0, error = "" } = await response.json();
    if (response.ok) return { outcome: "saved", revision, error };
    if (response.status === 429 || response.status >= 500) return { outcome: "offline", revision, error };
    return { outcome: response.status === 409 ? "conflict" : "refused", revision, error, gone: response.status === 404 };
  } catch {
    return { outcome: "offline", revision: 0, error: "" };
  }
}
