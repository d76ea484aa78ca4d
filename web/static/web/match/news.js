/**
 * What has just happened, and what the player must not miss. A bot answers at once, so the latest
 * move alone would wipe out the news before anyone had read it.
 *
 * @import {Children} from "../dom.js"
 * @import {Frame, GameEvent} from "../wire.js"
 */
import { me } from "../app.js";
import { h } from "../dom.js";
import { drawingOf } from "../games.js";
import { departure, story } from "../narrate.js";
import { icon } from "./icons.js";
import { t } from "../wording/play.js";

const NOTABLE = ["timed_out", "seat_withdrawn", "seat_changed", "clock_extended"];

/**
 * @param {Frame[]} past Oldest first, up to the frame on show. @param {Children} clock
 * @param {string | undefined} advice The coach's, which takes the place of the latest move.
 * @param {Children} offers Buttons that the moment calls for.
 */
export function drawNews(past, clock, advice, offers) {
  const frame = past[past.length - 1];
  const urgent = frame.outcome ? [] : warnings(frame, past).filter(Boolean);
  return h(
    "div.news",
    {},
    clock,
    h(
      "div.bulletin",
      {},
      h(
        "p.warnings",
        { role: "status" },
        urgent.map((warning) => [h("span", {}, warning), " "]),
      ),
      advice ? h("p.advice", {}, icon("bulb"), " ", advice) : h("p.latest", {}, headline(frame, past)),
    ),
    offers,
  );
}

/** @param {Frame} frame @param {Frame[]} past */
function warnings(frame, past) {
  const { seats, you } = frame;
  const game = drawingOf(frame.game);
  const ofTheGame = game.warning?.(frame, t);
  const replaced = seats.some(({ player, bot }) => bot && player === me.id);
  if (you === null) return [replaced && t.botHasYourSeat, ofTheGame];
  const { status, timeouts } = seats[you];
  if (status === "withdrawn") {
    const events = past.flatMap(({ events }) => events);
    const left = events.find((event) => event.type === "seat_withdrawn" && event.seat === you);
    return [left && departure(left, frame, t), t.youAreOut];
  }
  const missed = timeouts > 0 && past.findLast((one) => timedOut(one, you));
  return [
    missed && t.timeRanOut(game.timeOut?.(missed.events, t) ?? t.turnLost),
    frame.last_chance && frame.turn === you ? t.lastChance : timeouts > 1 && t.keepMissing,
    ofTheGame,
  ];
}

/** @param {Frame} frame @param {number | null} seat */
const timedOut = ({ events: [first] }, seat) => first?.type === "timed_out" && first.seat === seat;

/** @param {Frame} frame */
export function mainEvents({ game, events }) {
  const withdrawal = events.find(({ type }) => type === "seat_withdrawn");
  const { minor = [] } = drawingOf(game);
  if (withdrawal) return [withdrawal];
  return events.filter(({ type }) => !type.endsWith("turn_began") && !minor.includes(type));
}

/**
 * The latest move, after the last notable thing since the player's own.
 * @param {Frame} frame @param {Frame[]} past
 */
function headline(frame, past) {
  const { seats, you } = frame;
  const { notable = [] } = drawingOf(frame.game);
  const isNotable = (/** @type {GameEvent} */ { type }) => NOTABLE.includes(type) || notable.includes(type);
  const recent = past.slice(-3 * seats.length);
  const ownTurn = recent.findLastIndex(({ turn }, index) => turn === you && index < recent.length - 1);
  const highlight = recent
    .slice(ownTurn + 1, -1)
    .filter((one) => !timedOut(one, you))
    .flatMap(({ events }) => events.filter(isNotable))
    .slice(-1);
  // The player's own time-out is among the warnings.
  const latest = timedOut(frame, you) ? [] : mainEvents(frame);
  return story(frame, t, latest.some(isNotable) ? latest : [...highlight, ...latest]);
}
