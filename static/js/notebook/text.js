// Changes to a notebook's Markdown that leave every other byte of it alone.

/**
 * Returns text as a field holds it.
 * @param {string} source
 */
export const asTyped = (source) => source.replace(/\r\n?/g, "\n");

/** @param {string} source */
export const lineEndOf = (source) => (/^[^\n]*\r\n/.test(source) ? "\r\n" : "\n");

/** @param {string} source */
export const countLines = (source) => source.match(/\r\n?|\n/g)?.length ?? 0;

/**
 * Returns a source that reads as what a field now holds. A field forgets line
 * ends, so those outside the change are taken from the source.
 * @param {string} source
 * @param {string} typed
 * @param {string} lineEnd for new lines
 * @returns {string}
 */
export function retyped(source, typed, lineEnd) {
  if (lineEnd === "\n" && !source.includes("\r")) return typed;
  let [start, end, from, to] = [0, source.length, 0, typed.length];
  while (start < end && from < to && asTyped(source.charAt(start)) === typed[from]) {
    start += source.startsWith("\r\n", start) ? 2 : 1;
    from++;
  }
  while (start < end && from < to && asTyped(source.charAt(end - 1)) === typed[to - 1]) {
    end -= source.endsWith("\r\n", end) ? 2 : 1;
    to--;
  }
  return source.slice(0, start) + typed.slice(from, to).replaceAll("\n", lineEnd) + source.slice(end);
}

/**
 * @typedef {object} Fenced a live cell's parts, as typed
 * @property {string} before
 * @property {string} fence
 * @property {string} info its name and options
 * @property {string} body
 * @property {string} after
 */

/**
 * @param {string} source a live cell's
 * @returns {Fenced}
 */
export function readFenced(source) {
  const [, before = "", fence = "```", info = "", rest = ""] = /^(\s*)(`{3,}|~{3,})(.*)([\s\S]*)/.exec(asTyped(source)) ?? [];
  const closing = new RegExp(`\\n {0,3}${fence}+[ \\t]*(?=\\n|$)`).exec(rest);
  const after = closing ? rest.slice(closing.index + closing[0].length) : "\n";
  return { before, fence, info: info.trim(), body: rest.slice(1, closing?.index), after };
}

/**
 * @param {Fenced} parts
 * @returns {string}
 */
export function writeFenced({ before, fence, info, body, after }) {
  while (body.includes(fence)) fence += fence[0];
  const opening = fence + info.replace(/`|^~+/g, "").trim();
  const lines = body.trim() ? body.replace(/\n?$/, "\n") : "";
  return `${before}${opening}\n${lines}${fence}${after}`;
}

/**
 * @param {string} info a live cell's name and options
 * @param {string} name
 * @returns {string | undefined}
 */
export function optionOf(info, name) {
  return info
    .split(/\s+/)
    .find((word) => word.startsWith(`${name}=`))
    ?.slice(name.length + 1);
}

/**
 * @param {string} info
 * @param {string} name
 * @param {string} value "" drops the option
 * @returns {string}
 */
export function withOption(info, name, value) {
  const words = info.trim().split(/\s+/);
  const at = words.findIndex((word) => word.startsWith(`${name}=`));
  words[at < 0 ? words.length : at] = value && `${name}=${value}`;
  return words.filter(Boolean).join(" ");
}
