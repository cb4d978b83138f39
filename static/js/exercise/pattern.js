// A drill that asks for a pattern: the cells that are pressed on the board are written in its field.

/**
 * @param {HTMLFormElement} form
 * @returns {() => void} marks the field's cells on the board; call it when either is replaced
 */
export function pickPattern(form) {
  const field = () => form.querySelector("input[type=text][name=pattern]");
  /** @returns {string[]} */
  const picked = () => {
    const input = field();
    return (input instanceof HTMLInputElement && input.value.toLowerCase().match(/r\dc\d/g)) || [];
  };
  const draw = () => {
    const names = picked();
    for (const square of field() ? form.querySelectorAll(".square") : []) {
      const on = names.includes(square.getAttribute("data-cell") ?? "");
      square.classList.toggle("picked", on);
      square.setAttribute("aria-selected", String(on));
      square.closest(".board")?.setAttribute("aria-multiselectable", "true");
    }
  };
  /** @param {Event} event */
  const toggle = (event) => {
    const input = field();
    const name = event.target instanceof Element && event.target.closest(".square")?.getAttribute("data-cell");
    if (!name || !(input instanceof HTMLInputElement) || event.defaultPrevented) return; // a tool for looking took it
    event.preventDefault();
    const names = picked();
    input.value = (names.includes(name) ? names.filter((other) => other !== name) : [...names, name]).join(" ");
  };
  form.addEventListener("click", toggle);
  form.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && toggle(event));
  for (const type of ["click", "keydown", "input", "focusin"]) form.addEventListener(type, draw);
  return draw;
}
