/** A new release reaches an open tab. An unanswered move is in the library's store, and outlives the reload. */
import { region, t, tablee } from "./app.js";
import { button, h, redraw } from "./dom.js";

/** Once it is ready, the next page is loaded afresh. */
export const update = { isReady: false };

/** Where the server has the client's files now, or nothing if it does not answer. @returns {Promise<string | undefined>} */
export const latestRelease = () =>
  fetch("/client/release")
    .then(async (answer) => (await answer.json()).root)
    .catch(() => undefined);

async function check() {
  const root = !update.isReady && !document.hidden && (await latestRelease());
  if (!root || import.meta.url.includes(root)) return;
  update.isReady = true;
  // While nodes are being replaced, the reload may bring the old release again.
  if (isIdle() && history.state?.wanted !== root) {
    history.replaceState({ scrollY, wanted: root }, "");
    return location.reload();
  }
  redraw(
    region("update"),
    h("span", {}, t.newRelease),
    button(t.reload, () => location.reload()),
    h("button.quiet", { "aria-label": t.notNow, onclick: () => redraw(region("update")) }, "✕"),
  );
}

/** Other pages may hold a half-made move, a search, or a code that is shown once. */
const isIdle = () => location.pathname === "/" && !document.querySelector("dialog, [data-busy], input:focus");

export function watchForUpdates() {
  // Replacing a node closes its sockets.
  tablee.onState((state) => ["online", "polling"].includes(state) && check());
  addEventListener("visibilitychange", check);
  addEventListener("notloaded", check);
}
