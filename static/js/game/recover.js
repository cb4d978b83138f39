// Sends the moves that a closed tab left behind, and tells of them.

import { newNotice } from "../lib/notice.js";
import { refreshSaved } from "../lib/saved.js";
import { Refusal } from "./server.js";
import { allUnsentMoves, fork, send } from "./unsent-moves.js";

/**
 * Sends moves. If their game has gone another way since, they become a game of their own.
 * @param {import("./unsent-moves.js").UnsentMoves} unsent
 * @param {Element} root where to tell of it
 */
export async function deliver(unsent, root) {
  const count = unsent.moves.length;
  /** @type {(kind: string, words: string) => void} */
  const tell = (kind, words) => {
    const notice = newNotice(kind, "");
    const link = Object.assign(document.createElement("a"), { href: `/games/${unsent.game}`, textContent: "Open that game." });
    notice.append(`${count === 1 ? "A move" : `${count} moves`} that had been kept in this browser ${words} `, link);
    if (count > 0) root.append(notice);
  };
  try {
    try {
      await send(unsent);
      tell("success", `${count === 1 ? "is" : "are"} now saved.`);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 409) throw error;
      await fork(unsent);
      await send(unsent);
      tell("warning", "went into a separate game, since the first had gone on elsewhere.");
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A game that is not found may yet be restored, or be that of another profile.
    if (error.status !== 404) tell("warning", `cannot be saved yet. ${error.message}`);
  }
}

/** @param {HTMLElement} root */
export default async function start(root) {
  const kept = allUnsentMoves();
  for (const unsent of kept) await deliver(unsent, root);
  if (kept.length > 0) await refreshSaved();
}
