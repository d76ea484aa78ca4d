/**
 * Waiting in the queue for a rival. The terms are in the address, so that a reload keeps them.
 *
 * @import {Visit} from "../app.js"
 * @import {Listing} from "../wire.js"
 * @typedef {{slow: boolean, rated: boolean, preset: string}} Wish
 */
import { api, change, games, go, isGuest, listen, once, saved } from "../app.js";
import { rulesButton } from "../chrome.js";
import { Refusal } from "../connection.js";
import { cover } from "../covers.js";
import { button, h } from "../dom.js";
import { t } from "../wording/play.js";
import { menu, segments, toggle } from "./fields.js";

export const styles = ["pages", "tables"];

const POLL_EVERY = 5000;
// Time to read the page and choose to wait. The server then gives people 5 s more.
const BOTS_AFTER = 10_000;
const A_DAY = 86_400;

const waitsForPeople = () => saved.get("wait") === "on";

/** @param {Visit} visit */
export default async function (visit) {
  const game = games.get(visit.subject);
  if (!game) throw new Refusal({ detail: t.unknownGame });
  let since = Date.now();
  let wish = readWish(game);
  let wake = () => {};

  /** @param {Partial<Wish>} changes */
  const choose = (changes) => {
    const { slow, rated, preset } = { ...wish, ...changes };
    const query = new URLSearchParams({ ...(slow && { slow: "1" }), ...(rated && { rated: "1" }), ...(preset && { preset }) });
    history.replaceState(null, "", `${location.pathname}${String(query) && `?${query}`}`);
    if (Object.keys(changes).length) since = Date.now();
    wish = readWish(game);
    draw();
    wake();
  };
  const stop = once(async () => (await cancel(`/matchmaking/${ticket.id}`), go("/", { replace: true })));
  const draw = () => visit.show(t.quickMatch, drawSearch(game, wish, choose, stop));

  const terms = () => ({
    game: game.id,
    seats: Math.max(2, game.min_seats),
    auto_start: true,
    rated: wish.rated,
    preset: wish.preset || undefined,
    // With `while_connected`, a tab that dies without a word is not seated either.
    ...(wish.slow ? { lasting: true, turn_seconds: A_DAY } : { while_connected: true }),
    bots: allowsBots(wish) && !waitsForPeople() && Date.now() - since >= BOTS_AFTER,
  });
  const isOutdated = () => JSON.stringify(asked) !== JSON.stringify(terms());
  let asked = terms();
  let ticket = await takeTicket(visit, asked);
  draw();
  listen("match_started", () => wake(), visit.signal);
  while (ticket.status === "waiting") {
    await new Promise((done) => setTimeout((wake = () => done(null)), isOutdated() ? 300 : POLL_EVERY));
    const path = `/matchmaking/${ticket.id}`;
    ticket = await visit.get(path);
    // Cancelled first: a ticket that was seated just now must not be followed by another.
    if (ticket.status === "waiting" && isOutdated() && (await cancel(path)))
      ticket = await takeTicket(visit, (asked = terms()));
  }
  if (!ticket.match) throw new Refusal({ detail: t.searchOver });
  if (!visit.signal.aborted) go(`/match/${ticket.match}`, { replace: true });
}

/** @param {Listing} game @returns {Wish} */
function readWish({ presets }) {
  const query = new URLSearchParams(location.search);
  const rated = query.has("rated") && !isGuest();
  const preset = presets.find((one) => one.id === query.get("preset") && (one.rated || !rated));
  return { slow: query.has("slow"), rated, preset: preset?.id ?? "" };
}

/** @param {Wish} wish */
const allowsBots = ({ slow, rated }) => !slow && !rated;

/** Unless it is lasting, it is given up when the page is left or closed. @param {Visit} visit @param {object} terms */
async function takeTicket(visit, terms) {
  const ticket = await change("/matchmaking", terms);
  if (ticket.lasting) return ticket;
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

/** @param {Listing} game @param {Wish} wish @param {(changes: Partial<Wish>) => void} choose @param {() => void} stop */
function drawSearch(game, wish, choose, stop) {
  const presets = game.presets.filter(({ rated }) => rated || !wish.rated);
  const botComes = allowsBots(wish) && !waitsForPeople();
  return h(
    "section.box.narrow",
    {},
    cover(game.id),
    h(
      "div.stack",
      {},
      h("h1", {}, t.searching),
      h("progress", { "aria-label": t.searching }),
      h("p", { role: "status" }, wish.slow ? t.mayLeave : botComes ? t.botIfNobody : t.keepThisOpen),
      segments(t.pace, "pace", Object.entries(t.paces), wish.slow ? "slow" : "live", (pace) => choose({ slow: pace === "slow" })),
      presets.length > 0 &&
        h(
          "div",
          // A menu that the player has used no longer follows its options' `selected`.
          { "data-key": `presets ${wish.rated}`, onchange: ({ target }) => choose({ preset: target.value }) },
          menu(t.preset, "preset", [["", t.usualRules], ...presets.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]))], wish.preset),
        ),
      !isGuest() && toggle(t.makeRated, "rated", wish.rated, (rated) => choose({ rated })),
      allowsBots(wish) &&
        toggle(t.waitForPeople, "wait", waitsForPeople(), (wait) => (saved.set("wait", wait ? "on" : "off"), choose({}))),
      h(
        "div.row.even",
        {},
        rulesButton(game.id),
        wish.slow && button(t.stopSearching, stop),
        h("a.button", { href: "/" }, wish.slow ? t.backHome : t.cancel),
      ),
    ),
  );
}
