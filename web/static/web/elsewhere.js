/**
 * What happens at the player's tables while they look at another page.
 *
 * @import {Lobby} from "./wire.js"
 */
import { gameName, go, listen, me, once, region, report, saved, t, tablee, toast } from "./app.js";
import { button, h, redraw } from "./dom.js";
import { loaded } from "./loading.js";
import {
  act,
  everyoneIsReady,
  isFull,
  loadMyTables,
  mySeat,
  myTables,
  tableListeners,
  waitingForMe,
  wasRemoved,
} from "./tables.js";

// Time for a page that is on its way to a match to get there.
const NOTICE_DELAY = 2000;
const FAST_TURN = 3600;

/** The matches whose start has been dealt with. @type {Set<string>} */
const greeted = new Set();

export function watchElsewhere() {
  tableListeners.add(onTable);
  addEventListener("popstate", drawOffer);
  // Whatever happened while the socket was down shows as a change of table.
  const catchUp = () => ["online", "polling"].includes(tablee.state) && loadMyTables().catch(report);
  tablee.onState(catchUp);
  catchUp();
  listen("match_started", async ({ match }) => {
    await loadMyTables().catch(report);
    const table = [...myTables.values()].find((one) => one.match === match);
    if (table) greet(table);
    else
      loaded(import("./tournament/summons.js"))
        .then(({ summon }) => summon(match))
        .catch(report);
  });
  // The front page shows it already.
  listen("your_turn", ({ match }) => location.pathname === "/" || pointTo(match, t.yourTurnElsewhere));
}

/** @param {Lobby} [before] @param {Lobby} [after] */
async function onTable(before, after) {
  drawOffer();
  if (after) {
    if (before && before.match !== after.match) greet(after);
    if (after.start_refused && before && !isShown(after)) toast(t.startRefused(after.start_refused));
    startAgreedRematch(after);
  } else if (before && location.pathname !== `/lobby/${before.id}`) {
    if (await wasRemoved(before.id)) toast(t.removedFrom(gameName(before.game)));
  }
}

/** @param {Lobby} table */
const isShown = ({ id, match }) => [`/lobby/${id}`, `/match/${match}`].includes(location.pathname);

/** Whether the page shows a match that the player must not be drawn away from. */
const isPlayingFast = () =>
  [...myTables.values()].some(
    (table) =>
      table.status === "playing" && isShown(table) && table.turn_seconds && table.turn_seconds < FAST_TURN,
  );

/** @param {Lobby} table */
function greet({ match, status, turn_seconds: clock }) {
  if (!match || status !== "playing" || greeted.has(match)) return;
  greeted.add(match);
  if (!clock || isPlayingFast()) pointTo(match, t.startedElsewhere);
  // Going back to the search would start another.
  else if (location.pathname !== `/match/${match}`)
    go(`/match/${match}`, { replace: location.pathname.startsWith("/quick/") });
}

/** @param {string} match @param {string} text */
function pointTo(match, text) {
  const path = `/match/${match}`;
  setTimeout(() => location.pathname === path || toast(h("a", { href: path }, text)), NOTICE_DELAY);
}

/** A table that another app opened may lack `auto_start`: its host must then start. @param {Lobby} table */
function startAgreedRematch(table) {
  if (table.auto_start || table.host !== me.id || table.status !== "open" || !table.match) return;
  if (!mySeat(table)?.ready || !everyoneIsReady(table)) return;
  // Another tab may get there first.
  act(table, "start").catch((error) => error.code === "match_in_progress" || report(error));
}

/** It stays for as long as someone waits, or until the player puts it away. */
function drawOffer() {
  const dismissed = (saved.get("dismissed") ?? "").split(" ");
  const table = [...myTables.values()].find(
    (one) => waitingForMe(one) && !isShown(one) && !dismissed.includes(one.match ?? one.id),
  );
  const who = table && waitingForMe(table);
  if (!table || !who || isPlayingFast()) return redraw(region("offer"));
  const dismiss = () => {
    saved.set("dismissed", [...dismissed.slice(-20), table.match ?? table.id].join(" "));
    drawOffer();
  };
  const accept = once(() => act(table, "ready"));
  redraw(
    region("offer"),
    h("span", {}, table.match ? t.wantsRematch(who.name) : t.waitsAtTable(who.name)),
    table.match && isFull(table)
      ? button(t.accept, accept, { "data-primary": true })
      : h("a.button", { href: `/lobby/${table.id}`, "data-primary": true }, t.goToTable),
    h("button.quiet", { type: "button", "aria-label": t.notNow, onclick: dismiss }, "✕"),
  );
}
