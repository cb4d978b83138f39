// Follows an import until it ends.

import { find } from "./page.js";

/** @param {HTMLElement} root */
export default function start(root) {
  if (root.querySelector("[data-ended]")) return;
  const trouble = find(root, "[role=alert]", HTMLElement);

  async function look() {
    let problem = "";
    try {
      const response = await fetch(root.dataset.source ?? "", { headers: { Accept: "application/json" } });
      if (response.ok) {
        const template = document.createElement("template");
        template.innerHTML = await response.text();
        find(root, ".import-progress", HTMLElement).replaceWith(template.content);
      } else {
        problem = (await response.json()).error;
      }
      if (response.status === 404 || root.querySelector("[data-ended]")) root.querySelector(".import-stop")?.remove();
    } catch {
      problem = "The server is not answering. The puzzles counted here are saved.";
    }
    if (trouble.textContent !== problem) trouble.textContent = problem;
    trouble.hidden = !problem;
    if (root.querySelector(".import-stop")) setTimeout(look, 500);
    else find(root, "h2", HTMLElement).focus();
  }

  look();
}
