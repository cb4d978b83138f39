// A double click sends a form twice, and the server would make two of whatever it makes.

import { fieldsOf } from "./page.js";

/** How long a form counts as on its way. A download, or a request that was stopped, leaves the page standing. */
const patienceMs = 3000;

/** Drops the second of two equal submissions of a POST form. */
export function submitOnce() {
  /** @type {{form: EventTarget | null, button: Element | null, fields: string, at: number} | undefined} */
  let sent;
  addEventListener("pageshow", () => {
    sent = undefined;
  });
  addEventListener("submit", (event) => {
    const { target: form, submitter: button, timeStamp: at } = event;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
    const fields = String(fieldsOf(form));
    const again = sent?.form === form && sent.button === button && sent.fields === fields && at - sent.at < patienceMs;
    if (again) event.preventDefault();
    else sent = { form, button, fields, at };
  });
}
