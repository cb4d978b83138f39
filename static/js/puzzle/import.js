// Follows an import until it ends.

import { showAlert } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { parse } from "../lib/regions.js";
import { request } from "../lib/server.js";

/** @param {HTMLElement} root */
export default function start(root) {
  if (root.querySelector("[data-ended]")) return;
  const trouble = find(root, "[role=alert]", HTMLElement);

  async function look() {
    let problem = "";
    try {
      const response = await request(root.dataset.source ?? "");
      if (response.ok) {
        find(root, ".import-progress", HTMLElement).replaceWith(parse(await response.text()));
      } else {
        problem = (await response.json()).error;
      }
      if (response.status === 404 || root.querySelector("[data-ended]")) root.querySelector(".import-stop")?.remove();
    } catch {
      problem = "The server is not answering. The puzzles counted here are saved.";
    }
    showAlert(trouble, problem);
    if (root.querySelector(".import-stop")) setTimeout(look, 500);
    else find(root, "h2", HTMLElement).focus();
  }

  look();
}
