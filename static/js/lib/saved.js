// Keeps what a page shows of saved work up to date.

import { startModules } from "./page.js";
import { parse, swapRegions } from "./regions.js";

/** Draws the regions marked data-saved-work again, and leaves the rest of the page as it is. */
export async function refreshSaved() {
  if (!document.querySelector("[data-saved-work]")) return;
  try {
    const response = await fetch(location.href, { cache: "reload" });
    swapRegions(document, parse(await response.text()), "data-saved-work");
  } catch {
    return; // with the server away, the old list is the best there is
  }
  await startModules(document);
}

/** Back and Forward can bring a page out of one of the browser's caches, as it was when it was left. */
export function refreshOnBack() {
  const [arrival] = performance.getEntriesByType("navigation");
  const cameBack = arrival instanceof PerformanceNavigationTiming && arrival.type === "back_forward";
  const reloads = document.documentElement.hasAttribute("data-reload-on-back");
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted && reloads) location.reload();
    else if (!reloads && (persisted || cameBack)) refreshSaved();
  });
}
