// What must stand between two cells, so that the notebook reads back as those two cells.

import { asTyped } from "./text.js";

/** On a line of its own, it ends a text cell. See cellBreak in package notebook. */
const cellBreak = "<!-- new cell -->";

/**
 * Takes the breaks off the end of a text cell, which the editor does not show.
 * @param {string} source
 * @returns {{source: string, breaks: string}}
 */
export function withoutBreaks(source) {
  let end = source.length;
  while (source.slice(0, end).trimEnd().endsWith(cellBreak)) {
    const at = source.lastIndexOf(cellBreak, end - 1);
    if (!asTyped(source.slice(0, at).slice(-4)).endsWith("\n\n")) break;
    end = at;
  }
  return { source: source.slice(0, end), breaks: source.slice(end) };
}

/**
 * Returns what keeps a text cell from being read as more of the text above it.
 * @param {string} source
 * @param {string} lineEnd
 */
export function breakBefore(source, lineEnd) {
  const startsSection = /^[\r\n]*##?(\s|$)/.test(source);
  return startsSection ? "" : cellBreak + lineEnd + lineEnd;
}

/**
 * Returns what must follow a cell, so that the next one starts afresh.
 * @param {string} source
 * @param {string} openFence
 * @param {string} lineEnd
 * @returns {string}
 */
export function gapAfter(source, openFence, lineEnd) {
  const end = asTyped(source.slice(-4));
  const line = end.endsWith("\n") ? "" : lineEnd;
  if (openFence) return line + openFence + lineEnd + lineEnd;
  return end.endsWith("\n\n") ? "" : line + lineEnd;
}

/**
 * Returns the fence that a text leaves open, or "". Each key is saved, even with
 * the server away, so this cannot wait for the server's reading of the text.
 * A fence in a list or a quote ends with it, and does not count.
 * @param {string} source
 * @returns {string}
 */
export function openFenceOf(source) {
  let open = "";
  let itemIndent = 0; // of the text of the list item that the line may be in
  let afterBlank = true;
  for (const line of asTyped(source).replaceAll("\t", "    ").split("\n")) {
    const indent = line.search(/\S/);
    const [, fence = "", info = ""] = /^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)/.exec(line) ?? [];
    const [marker] = /^ {0,3}([-+*]|\d{1,9}[.)])( {1,4}(?=\S)| )/.exec(line) ?? [];
    const inItem = itemIndent > 0 && indent >= itemIndent;
    if (open) {
      if (fence.startsWith(open) && !info.trim()) open = "";
    } else if (indent >= 0 && !inItem) {
      open = fence;
      if (marker) itemIndent = marker.length;
      else if (fence || afterBlank || /^ *[#>]/.test(line)) itemIndent = 0;
    }
    afterBlank = indent < 0;
  }
  return open;
}
