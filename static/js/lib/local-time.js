// Shows moments in the reader's time zone, which only the browser knows.

const months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/**
 * Writes "2 Jan 2026, 15:04".
 * @param {string} moment in RFC 3339
 * @param {boolean} withSeconds
 */
function localWords(moment, withSeconds) {
  const date = new Date(moment);
  const time = date.toLocaleTimeString("en-GB", { timeStyle: withSeconds ? "medium" : "short" });
  return `${date.getDate()} ${months[date.getMonth()]} ${date.getFullYear()}, ${time}`;
}

/** A custom element, so that it works in whatever markup comes later too. */
class LocalTime extends HTMLElement {
  connectedCallback() {
    this.textContent = localWords(this.dataset.moment ?? "", this.hasAttribute("data-seconds"));
  }
}

/** Defines <local-time>, does its job in fields and options, which can hold no element, and tells forms the zone. */
export function useLocalTime() {
  customElements.define("local-time", LocalTime);
  for (const option of document.querySelectorAll("option[data-moment]")) {
    option.append(` · ${localWords(option.getAttribute("data-moment") ?? "", false)}`);
  }
  for (const field of document.querySelectorAll("input[data-moment]")) {
    const date = new Date(field.getAttribute("data-moment") ?? "");
    field.setAttribute("value", new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16));
  }
  for (const field of document.querySelectorAll("input[data-time-zone]")) {
    field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
  }
}
