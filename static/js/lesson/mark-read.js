// Marks a lesson as read when its end comes into view. If that fails, the button stays.

import { find } from "../lib/page.js";
import { request } from "../lib/server.js";

/** @param {HTMLFormElement} form */
export default function start(form) {
  const watcher = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    const response = await request(form.action, { method: "POST", keepalive: true }).catch(() => null);
    if (!response?.ok) return;
    find(form, "button", HTMLElement).hidden = true;
    find(form, ".badge", HTMLElement).hidden = false;
  });
  watcher.observe(form);
}
