// The teacher's side of a class: the presenter, which tells the server of each place that it
// comes to, and keeps asking it for the answers and for moves made elsewhere.

import { showAlert } from "../lib/notice.js";
import { find } from "../lib/page.js";
import { parse, swapRegions } from "../lib/regions.js";
import { requestSoon, startItAgain, troubleWords } from "../lib/server.js";
import { Presenter } from "../present/presenter.js";

/** @type {Record<string, string | undefined>} */
const keyControls = { q: "[data-question]", v: "[data-votes]", a: "[name=do][value=again]", j: "[data-lobby]" };

class Projector extends Presenter {
  /** The round of the open question whose votes the teacher has asked to see. */
  #votes = "";
  #away = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    this.code = root.dataset.code;
    this.lobby = find(root, ".lobby", HTMLElement);
    this.notice = find(root, ".projector-trouble", HTMLElement);
    this.scene = find(root, "[data-class-scene]", HTMLElement).dataset.classScene;

    find(root, ".projector-side", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const action = event.submitter?.getAttribute("value") ?? "";
      this.player?.pause();
      this.#inTurn(() => this.#question(action));
    });
    root.addEventListener("click", ({ target }) => this.#click(target));
    document.addEventListener("keydown", (event) => this.#key(event));
    this.#poll();
  }

  /** The class's address always opens where the class stands. */
  remember() {}

  /** Tells the server where the presenter is now, if it does not know. */
  async announce() {
    const place = this.place;
    if (place === this.known) return;
    const query = new URLSearchParams(place);
    const numbers = [...query].filter(([name]) => name !== "view").map(([name, value]) => [name, Number(value)]);
    const body = JSON.stringify({ ...Object.fromEntries(numbers), result: query.has("view") });
    try {
      await requestSoon(`/api/classes/${this.code}/step`, { body });
    } catch (error) {
      if (!(error instanceof TypeError)) this.known = place; // refused: go back to where the class is
      throw error;
    }
    const sameSlide = place.replace(/(link|step|view)=\w+&?/g, "") === this.known.replace(/(link|step|view)=\w+&?/g, "");
    this.known = place;
    this.#uncover();
    if (!sameSlide || this.root.querySelector(".poll, .projector-result > *")) await this.#refresh();
  }

  /** @param {{lobby: boolean, votes: string}} message from the speaker's view, or from the projector */
  hear({ lobby, votes }) {
    this.lobby.hidden = !lobby;
    this.#votes = votes;
    this.#inTurn(() => this.#refresh());
  }

  /** Before a slide is left, "next" takes away how to join, and then reveals an open question. */
  async beforeNext() {
    if (!this.lobby.hidden && this.root.querySelector(".slide")) {
      this.#uncover();
      return true;
    }
    await this.announce();
    if (!this.root.querySelector("[name=do][value=reveal]")) return false;
    await this.#question("reveal");
    return true;
  }

  #tellOtherWindow() {
    this.channel?.postMessage({ lobby: !this.lobby.hidden, votes: this.#votes });
  }

  #uncover() {
    this.lobby.hidden = true;
    showAlert(this.notice, "");
    this.#tellOtherWindow();
  }

  /** @param {EventTarget | null} target */
  #click(target) {
    const control = target instanceof Element ? target.closest("[data-lobby], [data-votes]") : null;
    if (!control) return;
    if (control.matches("[data-lobby]")) this.lobby.hidden = !this.lobby.hidden;
    this.#votes = control.getAttribute("data-votes") ?? this.#votes;
    this.#tellOtherWindow();
    this.#inTurn(() => this.#refresh());
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target instanceof Element && event.target.matches("input:not([type=range]), select, textarea")) return;
    const selector = keyControls[event.key.toLowerCase()];
    if (selector) this.inTurn(async () => void this.press(selector)); // once any slide on its way has brought its buttons
  }

  /** @param {() => Promise<void>} request */
  #inTurn(request) {
    return this.inTurn(() =>
      request().catch((error) => {
        this.#away = error instanceof TypeError;
        showAlert(this.notice, troubleWords(error, startItAgain));
      }),
    );
  }

  async #poll() {
    await this.#inTurn(async () => {
      await this.#refresh();
      await this.announce(); // a move that found the server away
    });
    window.setTimeout(() => this.#poll(), 700);
  }

  /** @param {string} action ask, again, reveal or withdraw */
  async #question(action) {
    // A frame still on its way would move the class on, which reveals the answer.
    await this.settled();
    await this.announce();
    await requestSoon(`/classes/${this.code}/question`, { body: new URLSearchParams({ do: action }) });
    this.#uncover();
    await this.#refresh();
  }

  async #refresh() {
    const names = this.root.matches(".for-speaker") ? "&names" : "";
    const status = parse(await requestSoon(`/classes/${this.code}/status?votes=${this.#votes}${names}`));
    const { classScene, spot = "" } = find(status, "[data-class-scene]", HTMLElement).dataset;
    if (classScene !== this.scene) return location.reload();
    if (this.#away) showAlert(this.notice, "");
    this.#away = false;
    if (spot !== this.known) {
      await this.goTo(spot); // the class was moved from elsewhere, or by a reveal
      this.lobby.hidden = true;
    }
    swapRegions(this.root, status, "data-live");
  }
}

/** @param {HTMLElement} root */
export default function start(root) {
  new Projector(root);
}
