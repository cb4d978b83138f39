// On the pages that only show notebooks: sends the drafts that a closed tab left behind.

import { find } from "../lib/page.js";
import { draftsOf, dropDraft, sendDraft } from "./drafts.js";

/** @param {HTMLElement} root */
export default async function start(root) {
  let changed = false;
  for (const draft of draftsOf(root.dataset.notebook ?? "")) {
    const { outcome, gone } = await sendDraft(draft);
    if (outcome === "saved") {
      dropDraft(draft);
      changed = true;
    } else if (outcome !== "offline" && !gone) {
      const notice = document.importNode(find(document, "#nb-unsent-notice", HTMLTemplateElement).content, true);
      find(notice, "a", HTMLAnchorElement).href = `/notebooks/${draft.notebook}/edit`;
      root.append(notice);
    }
  }
  if (changed) location.reload();
}
