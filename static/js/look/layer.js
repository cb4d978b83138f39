// What the tools for looking draw: one layer between a board's paper and its digits.

/**
 * @typedef {object} Sketch A candidate is named as "5r1c2".
 * @property {string} light a digit, "pairs" or ""
 * @property {Map<string, string>} colours by cell or candidate
 * @property {string[]} chain its candidates
 * @property {boolean} faulty whether the chain's last link fails
 * @property {Element} [picture] the server's, of the chain
 */

/**
 * Returns the candidates that a square shows, and where on it they stand.
 * @param {Element} square
 * @param {string} [which]
 */
export function marksOf(square, which = ".mark:not(.off)") {
  return [...square.querySelectorAll(which)].map((text) => ({
    name: `${text.getAttribute("data-digit")}${square.getAttribute("data-cell")}`,
    digit: text.getAttribute("data-digit") ?? "",
    text,
  }));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {Element} square
 * @param {string} light
 */
export function isLit(square, light) {
  const marks = marksOf(square);
  return light === "pairs" ? marks.length === 2 : marks.some(({ digit }) => digit === light);
}

/**
 * Draws a sketch on a board, in the place of the last one.
 * @param {Element} board
 * @param {Sketch} sketch
 * @param {(colour: string) => string} ringOf the outline of a colour's ring
 */
export function drawLayer(board, { light, colours, chain, faulty, picture }, ringOf) {
  board.querySelector(".look-layer")?.remove();
  if (!light && colours.size === 0 && chain.length === 0) return;
  const layer = shape("g", { class: "look-layer", "aria-hidden": "true" });
  const struck = [...(picture?.querySelectorAll(".square") ?? [])].flatMap((square) => marksOf(square, ".struck"));
  for (const square of board.querySelectorAll(".square")) {
    const place = shape("g", { transform: square.getAttribute("transform") ?? "" });
    const holds = light !== "" && square.querySelector(".digit")?.textContent === light;
    if (holds || isLit(square, light)) place.append(shape("rect", { class: holds ? "holds" : "lit", width: "60", height: "60" }));
    const cellColour = colours.get(square.getAttribute("data-cell") ?? "");
    if (cellColour)
      place.append(shape("rect", { class: `outline role ${cellColour}`, x: "3", y: "3", width: "54", height: "54" }));
    for (const { name, digit, text } of marksOf(square)) {
      const colour = colours.get(name);
      let ring = colour ?? (digit === light ? "lit" : "");
      if (chain.includes(name)) ring = chain.indexOf(name) % 2 ? "pincer" : "passed-over";
      if (struck.some((mark) => mark.name === name)) ring = "ruled-out";
      if (faulty && name === chain.at(-1)) ring = "contradiction";
      if (!ring) continue;
      const drawnIn = square.matches(".cornered") ? "translate(11.4 11.4) scale(0.62) " : "";
      const transform = `${drawnIn}translate(${text.getAttribute("x")} ${Number(text.getAttribute("y")) - 5})`;
      place.append(shape("path", { class: `ring role ${ring}`, transform, d: ringOf(ring) }));
      if (ring === "ruled-out") place.append(shape("path", { class: "strike", transform, d: "M-7 7l14-14" }));
    }
    if (place.hasChildNodes()) layer.append(place);
  }
  const lines = picture?.querySelector(".lines");
  if (lines) {
    layer.classList.add("lined");
    layer.append(lines.cloneNode(true));
  }
  board.firstElementChild?.after(layer);
}
