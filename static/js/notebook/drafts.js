// A notebook's text that has been typed and not yet saved. Each tab keeps a draft of its own.

import { Drafts } from "../lib/drafts.js";
import { outcomeOf } from "../lib/saver.js";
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
 * @property {import("../lib/saver.js").Outcome} outcome
 * @property {number} revision the notebook's own, if saved or in conflict
 * @property {string} error
 * @property {boolean} gone the notebook is deleted, or is another profile's
 */

/** @type {Drafts<Draft>} */
const drafts = new Drafts("pencilmark:draft:");

/** @param {Draft} draft */
const nameOf = (draft) => `${draft.notebook}:${draft.editor}`;

/**
 * @param {Draft} draft
 * @returns {boolean} whether the browser had room for it
 */
export const keepDraft = (draft) => drafts.keep(nameOf(draft), draft);

/**
 * Forgets a draft, unless its tab has since written a later one.
 * @param {Draft} draft
 */
export function dropDraft(draft) {
  const kept = drafts.get(nameOf(draft));
  if (kept && kept.edit <= draft.edit) drafts.drop(nameOf(draft));
}

/**
 * @param {string} notebook an id, or "" for every notebook
 * @returns {Draft[]}
 */
export const draftsOf = (notebook) => drafts.list(notebook).map(({ draft }) => draft);

/**
 * @param {Draft} draft
 * @returns {Promise<Answer>}
 */
export async function sendDraft(draft) {
  const { outcome, status, reply } = await outcomeOf(postJSON(`/notebooks/${draft.notebook}/save`, draft));
  return { outcome, revision: reply.revision ?? 0, error: reply.error ?? "", gone: status === 404 };
}
