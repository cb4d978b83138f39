// "I'm stuck": sends whatever is pasted, dropped, chosen or typed, and shows the answer in place.

import { newNotice } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { isJSON, request } from "../lib/server.js";
import { Sheet } from "./sheet.js";

/** @param {HTMLFormElement} form */
export default function start(form) {
  const work = find(form, "[data-work]", HTMLElement);
  const text = find(form, "[name=text]", HTMLTextAreaElement);
  const problem = find(form, "[data-stuck=problem]", HTMLElement);
  const reading = find(form, "[data-reading]", HTMLElement);
  let sheet = new Sheet(work);
  /** Counts the changes, so that a late answer to an old one is dropped. */
  let changes = 0;
  let timer = 0;

  const sheetFields = () => ({ sheet: sheet.field.value, name: find(work, "[name=name]", HTMLInputElement).value });
  /** Lets Back and a reload bring the board again. The picture is not kept. */
  const remember = () => history.replaceState({ ...history.state, stuck: sheetFields() }, "");

  /** @param {string} message */
  function showProblem(message) {
    problem.replaceChildren(Object.assign(newNotice("error", message), { role: "alert" }));
  }

  function changed() {
    clearTimeout(timer);
    reading.hidden = true;
    return ++changes;
  }

  /**
   * Returns the page that the server draws, unless it refuses or something has changed since.
   * @param {FormData | URLSearchParams} body
   */
  async function ask(body) {
    const asked = changed();
    reading.hidden = !(body instanceof FormData);
    let page;
    let refusal = "";
    try {
      const response = await request("/stuck", { body });
      if (isJSON(response)) refusal = (await response.json()).error;
      else page = parse(await response.text());
      if (page && !response.ok) refusal = find(page, "[data-stuck=problem]", HTMLElement).textContent ?? "";
    } catch {
      refusal = "The server is not answering. Your board is still here: try again.";
    }
    if (asked !== changes) return undefined;
    reading.hidden = true;
    problem.replaceChildren();
    if (refusal) showProblem(refusal);
    return refusal ? undefined : page;
  }

  /**
   * Puts a new puzzle on the board, and says whether that worked.
   * @param {FormData | URLSearchParams} body
   */
  async function bring(body) {
    const page = await ask(body);
    if (!page) return false;
    work.replaceChildren(...find(page, "[data-work]", HTMLElement).childNodes);
    work.hidden = false;
    work.ariaBusy = "false";
    sheet = new Sheet(work);
    remember();
    return true;
  }

  const showBoard = () => work.scrollIntoView({ block: "nearest" });

  /** @param {File} file */
  async function bringFile(file) {
    const limit = Number(form.dataset.maxFile);
    if (file.size > limit) return showProblem(form.dataset.tooLarge ?? "");
    const body = new FormData();
    body.set("file", file);
    if (!(await bring(body))) return;
    text.value = "";
    showBoard();
  }

  /** @param {boolean} whole whether it came all at once, and is not still being typed */
  async function bringText(whole) {
    if (!text.value.trim()) return problem.replaceChildren();
    if ((await bring(new URLSearchParams({ text: text.value }))) && whole) showBoard();
  }

  async function judge() {
    const page = await ask(new URLSearchParams(sheetFields()));
    if (!page) return;
    // The board is replaced whole, since what was toggled on it is unknown to swapRegions.
    const focused = document.activeElement?.matches(".square") && work.contains(document.activeElement);
    swapRegions(work, page, "data-stuck", (shown, fresh) => shown.replaceChildren(...fresh.childNodes));
    work.ariaBusy = "false";
    if (focused) sheet.choose(sheet.chosen);
    else sheet.draw();
    remember();
  }

  form.addEventListener("sheet:change", () => {
    changed();
    work.ariaBusy = "true";
    timer = window.setTimeout(judge, 250);
  });
  text.addEventListener("input", (event) => {
    const typed = event instanceof InputEvent && /^(insertText|insertLineBreak|insertComp|delete)/.test(event.inputType);
    changed();
    timer = window.setTimeout(() => bringText(!typed), typed ? 600 : 0);
  });
  form.addEventListener("change", ({ target }) => {
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file) return;
    bringFile(file);
    target.value = ""; // so that it can be chosen again, and is not sent with the board
  });

  /**
   * Takes a file from anywhere on the page, and a text that is meant for no field.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    if (event.defaultPrevented || !data) return;
    const [file] = data.files;
    const words = data.getData("text/plain");
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    // A spreadsheet offers its cells both as text and as a picture, and the text is exact.
    if (file && !words.includes("\t")) bringFile(file);
    else if (!words.trim() || inField) return;
    else {
      text.value = words;
      bringText(true);
    }
    event.preventDefault();
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => {
    form.classList.remove("dropping");
    receive(event, event.dataTransfer);
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    form.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => form.classList.remove("dropping"));

  /** @param {Event} event */
  const cellOf = ({ target }) => sheet.squares.findIndex((square) => target instanceof Node && square.contains(target));
  // A press on the keypad leaves the focus on the board, where the keys work.
  work.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-keys]")) event.preventDefault();
  });
  work.addEventListener("pointerdown", (event) => {
    if (cellOf(event) >= 0) sheet.tap(cellOf(event));
  });
  work.addEventListener("focusin", (event) => {
    if (cellOf(event) >= 0 && cellOf(event) !== sheet.chosen) sheet.choose(cellOf(event));
  });
  work.addEventListener("keydown", (event) => {
    if (cellOf(event) >= 0) sheet.type(event);
  });
  form.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button) return;
    const { empty: size, type } = button.dataset;
    if (button.closest("[data-keys]")) sheet.press(button);
    if (size && (await bring(new URLSearchParams({ size })))) text.value = "";
    if (size || type !== undefined) {
      work.hidden = false;
      sheet.choose(0);
      showBoard();
    }
  });

  if (history.state?.stuck) bring(new URLSearchParams(history.state.stuck));
}
