/**
 * Waiting in the queue for a rival.
 *
 * @import {Visit} from "../app.js"
 */
import { api, change, games, go, listen, saved } from "../app.js";
import { rulesButton } from "../chrome.js";
import { Refusal } from "../connection.js";
import { h } from "../dom.js";
import { cover } from "../covers.js";
import { toggle } from "./fields.js";
import { t } from "../wording/play.js";

export const styles = ["pages"];

const POLL_EVERY = 5000;
// Time to read the page and choose to wait. The server then gives people 5 s more.
const BOTS_AFTER = 10_000;

const waitsForPeople = () => saved.get("wait") === "on";

/** @param {Visit} visit */
export default async function (visit) {
  const game = games.get(visit.subject);
  if (!game) throw new Refusal({ detail: t.unknownGame });
  const since = Date.now();
  let wake = () => {};

  /** @param {boolean} wait */
  function choose(wait) {
    saved.set("wait", wait ? "on" : "off");
    showSearch(visit, choose);
    wake();
  }

  // With `while_connected`, a tab that dies without a word is not seated either.
  const terms = {
    game: game.id,
    seats: Math.max(2, game.min_seats),
    auto_start: true,
    while_connected: true,
  };
  let ticket = await takeTicket(visit, terms);
  showSearch(visit, choose);
  listen("match_started", () => wake(), visit.signal);
  while (ticket.status === "waiting") {
    await new Promise((done) => setTimeout((wake = () => done(null)), POLL_EVERY));
    const path = `/matchmaking/${ticket.id}`;
    ticket = await visit.get(path);
    const bots = !waitsForPeople() && Date.now() - since >= BOTS_AFTER;
    // Cancelled first: a ticket that was seated just now must not be followed by another.
    if (ticket.status === "waiting" && ticket.bots !== bots && (await cancel(path)))
      ticket = await takeTicket(visit, { ...terms, bots });
  }
  if (!ticket.match) throw new Refusal({ detail: t.searchOver });
  if (!visit.signal.aborted) go(`/match/${ticket.match}`, { replace: true });
}

/** One that is given up when the page is left or closed. @param {Visit} visit @param {object} terms */
async function takeTicket(visit, terms) {
  const ticket = await change("/matchmaking", terms);
  const path = `/matchmaking/${ticket.id}`;
  addEventListener("pagehide", () => cancel(path), { signal: visit.signal });
  visit.onLeave(async () => {
    const latest = await api.request("GET", path, undefined, { tries: 3 }).catch(() => ticket);
    if (latest.status === "waiting") cancel(path);
  });
  return ticket;
}

/** False if it came too late: the socket's notice of the match is then the way to it. @param {string} path */
const cancel = (path) =>
  api.request("DELETE", path, undefined, { keepalive: true }).then(
    () => true,
    () => false,
  );

/** @param {Visit} visit @param {(wait: boolean) => void} choose */
function showSearch(visit, choose) {
  visit.show(
    t.quickMatch,
    h(
      "section.box.narrow",
      {},
      cover(visit.subject),
      h(
        "div.stack",
        {},
        h("h1", {}, t.searching),
        h("progress", { "aria-label": t.searching }),
        h("p", {}, waitsForPeople() ? t.keepThisOpen : t.botIfNobody),
        toggle(t.waitForPeople, "wait", waitsForPeople(), choose),
        h("div.row.even", {}, rulesButton(visit.subject), h("a.button", { href: "/" }, t.cancel)),
      ),
    ),
  );
}
