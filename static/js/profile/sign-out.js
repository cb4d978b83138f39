// What a profile left in the browser goes when the profile does. Over plain
// HTTP browsers ignore Clear-Site-Data, so the server asks with a cookie.

const cookie = "forget-drafts";
const signal = "signed-out";

/** Erases the drafts after a sign-out, in the tab that signed out and in every other. */
function forgetDraftsOnSignOut() {
  if (document.cookie.split("; ").includes(`${cookie}=${location.host}`)) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `${cookie}=; Max-Age=0; Path=/`;
    eraseStorage(true);
  }
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== signal || !newValue) return;
    // A page keeps its draft again as it closes, so this comes after its own listeners.
    addEventListener("pagehide", () => eraseStorage(false));
    document.addEventListener("visibilitychange", () => eraseStorage(false));
    document.body.hidden = true;
    location.replace("/profile");
  });
}

/** @param {boolean} tellOtherTabs */
function eraseStorage(tellOtherTabs) {
  try {
    sessionStorage.clear();
    localStorage.clear();
    if (!tellOtherTabs) return;
    localStorage.setItem(signal, "yes");
    localStorage.removeItem(signal);
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
}

forgetDraftsOnSignOut();
