// Keeps an editor's code in the browser as it is typed, and offers the other code that is kept.

import { Drafts } from "../lib/drafts.js";
import { typeOver } from "../lib/typing.js";

/** @type {Drafts<{title: string, code: string}>} */
const drafts = new Drafts("program:");

/**
 * @param {HTMLElement} root whose data names the draft, and has the server's code
 * @param {HTMLTextAreaElement} field
 * @param {HTMLSelectElement} menu
 * @param {(message: string) => void} warn
 */
export function keepCode(root, field, menu, warn) {
  const { draft: name = "", draftTitle: title = "", starter = "" } = root.dataset;
  let unkept = false;
  let adopting = false;

  function adopt() {
    const code = drafts.get(name)?.code;
    if (code === undefined || code === field.value) return;
    field.value = code;
    adopting = true;
    field.dispatchEvent(new Event("input"));
    adopting = false;
  }
  field.addEventListener("input", () => {
    if (adopting) return;
    unkept = !drafts.keep(name, { title, code: field.value });
    if (unkept) warn("This browser cannot keep your code as you type. Run saves it on the server.");
  });
  adopt();
  addEventListener("storage", adopt); // another tab has typed
  addEventListener("beforeunload", (event) => {
    if (unkept && field.value !== root.dataset.lastCode) event.preventDefault();
  });

  function fillMenu() {
    const offered = [
      { title: "The starting code", code: starter },
      { title: "The code that you last ran", code: root.dataset.lastCode },
      ...drafts.list().flatMap((kept) => (kept.name === name ? [] : [kept.draft])),
    ];
    const options = offered.filter(({ code }) => code).map(({ title, code }) => new Option(title, code));
    menu.replaceChildren(new Option("Load other code…", ""), ...options);
  }
  fillMenu();
  menu.addEventListener("focus", fillMenu);
  menu.addEventListener("change", () => {
    const [code, replaced] = [menu.value, field.value];
    if (![...menu.options].some((option) => option.value === replaced)) {
      const at = new Date();
      drafts.keep(`${name} ${at.getTime()}`, { title: `${title}, until ${at.toLocaleString()}`, code: replaced });
    }
    field.select();
    typeOver(field, code);
    fillMenu();
  });
}
