/** Starts the client. */
import { api, erasing, explain, loadGames, me, region, signIn, t, tablee } from "./app.js";
import { askToForget, drawChrome } from "./chrome.js";
import { Refusal } from "./connection.js";
import { h, redraw } from "./dom.js";
import { watchElsewhere } from "./elsewhere.js";
import { notice } from "./parts.js";
import { followLink, route } from "./router.js";
import { absorbSecondTap } from "./taps.js";

tablee.onState((state) => {
  document.body.dataset.connection = state;
  region("network").textContent = state === "offline" ? t.offline : "";
  // Signing in again makes a new guest, or says why this one is refused.
  if (me.id && !erasing.now && (state === "signed_out" || state === "refused")) location.reload();
});

addEventListener("click", absorbSecondTap);

document.documentElement.lang = t.language;
// The footer offers to erase a guest, even one whom the server then refuses.
await tablee.isSignedIn();
drawChrome();
try {
  await Promise.all([signIn(), loadGames()]);
  drawChrome();
  addEventListener("popstate", route);
  addEventListener("click", followLink);
  watchElsewhere();
  route();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  redraw(region("main"), h("div.page", {}, notice(t.sorry, explain(error))));
}
if (location.search === "?erase" && api.token) {
  history.replaceState(null, "", "/");
  askToForget();
}
