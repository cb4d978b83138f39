// An experiment's results: redrawn while it runs and when a control changes. A point opens its replay.

import { showAlert } from "../lib/notice.js";
import { fieldsOf, find } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { requestText, troubleWords } from "../lib/server.js";

const pollMs = 600;

/** @param {HTMLElement} root */
export default function start(root) {
  const controls = find(root, "[data-controls]", HTMLFormElement);
  const fault = find(root, "[data-fault]", HTMLElement);
  const ownPage = root.hasAttribute("data-page");
  let timer = 0;
  let newest = 0;

  /** @param {unknown} error */
  const tell = (error) => showAlert(fault, troubleWords(error));

  function pollIfRunning() {
    clearTimeout(timer);
    if (root.querySelector("[data-running]")) timer = window.setTimeout(refresh, pollMs);
  }

  async function refresh() {
    if (!root.isConnected) return;
    newest += 1;
    const asked = newest;
    const query = fieldsOf(controls);
    if (ownPage && !query.has("page")) query.set("page", "1");
    try {
      const markup = await requestText(`${controls.action}/frame?${query}`);
      if (asked !== newest) return;
      swapRegions(root, parse(markup), "data-part");
      showAlert(fault, "");
    } catch (error) {
      tell(error);
      if (!(error instanceof TypeError)) return;
    }
    pollIfRunning();
  }

  controls.addEventListener("change", () => {
    if (ownPage) history.replaceState(history.state, "", `?${fieldsOf(controls)}`);
    refresh();
  });
  root.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
    event.preventDefault();
    requestText(form.action, { body: new URLSearchParams() }).then(refresh, tell);
  });
  root.addEventListener("click", replay);
  // Back brings the controls up as they were left, which need not be as the server drew them.
  const catchUp = () => (changed(controls) ? refresh() : pollIfRunning());
  addEventListener("pageshow", catchUp);
  catchUp();
}

/**
 * Reports whether a form's choices differ from those in its markup.
 * @param {HTMLFormElement} form
 */
function changed(form) {
  return form.querySelector(":checked:not([checked], [selected])") !== null;
}

/**
 * Skips the page that a point links to, by pressing its button: recording a run takes a POST.
 * @param {MouseEvent} event
 */
function replay(event) {
  const link = event.target instanceof Element ? event.target.closest("a[data-replay]") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (event.detail > 1) return; // the second half of a double click
  const form = Object.assign(document.createElement("form"), { method: "post", action: link.getAttribute("href"), hidden: true });
  document.body.append(form);
  form.submit();
}
