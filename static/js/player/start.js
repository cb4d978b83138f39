// Starts a player whose frames come from the server.

import * as regions from "../lib/regions.js";
import { requestText } from "../lib/server.js";
import { Player } from "./player.js";

/** @param {HTMLElement} root */
export default function start(root) {
  new Player(root, regions, (query) => requestText(`${root.dataset.frames}?${query}`));
}
