/** @param {HTMLElement} button */
export default function start(button) {
  button.addEventListener("click", () => window.print());
}
