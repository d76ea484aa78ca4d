/** Starts the client. */
import {
  api,
  explain,
  isGuest,
  loadGames,
  me,
  region,
  saved,
  signIn,
  switching,
  t,
  tablee,
  toast,
} from "./app.js";
import { askToForget, drawChrome } from "./chrome.js";
import { Refusal } from "./connection.js";
import { button, h, redraw } from "./dom.js";
import { watchElsewhere } from "./elsewhere.js";
import { startWorker } from "./install.js";
import { notice } from "./parts.js";
import { followLink, route } from "./router.js";
import { absorbSecondTap } from "./taps.js";
import { watchForUpdates } from "./update.js";

const SLOW_START = 4000;

/** @param {boolean} offline */
const sayOffline = (offline) => (region("network").textContent = offline ? t.offline : "");

tablee.onState((state) => {
  document.body.dataset.connection = state;
  sayOffline(state === "offline");
  // Signing in again makes a new guest, or says why this one is refused.
  if (me.id && !switching.now && (state === "signed_out" || state === "refused")) location.reload();
});
// Another tab has signed in or out.
addEventListener("storage", ({ key, newValue }) => {
  if (key === "tablee.token" && newValue && newValue !== api.token) location.reload();
});
// Back must not show the page of a player who has signed out since.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && (switching.now || saved.get("token") !== api.token)) location.reload();
});
addEventListener("click", absorbSecondTap);
watchForUpdates();

history.scrollRestoration = "manual";
document.documentElement.lang = t.language;
redraw(region("main"), h("p.loading", { role: "status" }, t.loading));
// A newcomer has no socket yet, whose state would tell.
const slow = setTimeout(sayOffline, SLOW_START, true);
// The footer offers to erase a guest, even one whom the server then refuses.
await tablee.isSignedIn();
drawChrome();
try {
  await Promise.all([signIn(), loadGames()]);
  if (saved.get("registered") && isGuest()) toast(h("a", { href: "/account/sign-in" }, t.signedOut));
  saved.set("registered", isGuest() ? "" : me.id);
  drawChrome();
  addEventListener("popstate", route);
  addEventListener("click", followLink);
  watchElsewhere();
  route();
  startWorker();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const retry = button(t.tryAgain, () => location.reload(), { "data-primary": true });
  // A banned account must not keep a shared computer to itself.
  const forget = () => (saved.set("token", ""), saved.set("registered", ""), location.assign("/"));
  const signOut = !!saved.get("registered") && button(t.signOut, forget);
  redraw(region("main"), h("div.page", {}, notice(t.sorry, explain(error), retry, signOut)));
}
clearTimeout(slow);
sayOffline(tablee.state === "offline");
if (location.search === "?erase" && api.token) {
  history.replaceState(null, "", "/");
  askToForget();
}
