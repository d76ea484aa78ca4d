/** The service worker, and the browser's offer of the home screen. */
import { go, me, saved } from "./app.js";
import { loaded } from "./loading.js";

/** Only Chromium makes one. @type {{offer?: Event & {prompt(): Promise<unknown>}}} */
export const installing = {};
addEventListener("beforeinstallprompt", (offer) => Object.assign(installing, { offer }));

export function startWorker() {
  // There is none over plain HTTP, or in some private windows.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const createScriptURL = () => "/worker.js";
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", { createScriptURL });
  // The site works without it, and the next visit tries again.
  workers.register(policy?.createScriptURL("") ?? createScriptURL()).catch(() => {});
  // A notification was pressed.
  workers.onmessage = ({ data: path }) => go(path, { replace: path === location.pathname });
  navigator.clearAppBadge?.().catch(() => {});
  if (saved.get("pushes") === me.id)
    loaded(import("./account/pushes.js"))
      .then((pushes) => pushes.renew())
      .catch(() => {});
}
