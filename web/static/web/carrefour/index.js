/**
 * @import {Controls, Game, Layout} from "../games.js"
 * @import {CarrefourView, Frame} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @import {Draft} from "./hand.js"
 */
import { h } from "../dom.js";
import { animate } from "./animate.js";
import { drawCrossroads, drawWords, laidCards } from "./crossroads.js";
import { Hand } from "./hand.js";
import { describe, doubt, nextPress, picture } from "./moves.js";
import { drawTray } from "./tray.js";

/** @param {Frame<CarrefourView>} frame @param {Wording} t @param {Controls<Draft> | null} controls @param {Layout} layout */
function draw(frame, t, controls, { compact = false, focus, onWord } = {}) {
  const hand = controls && new Hand(frame, controls);
  // A small screen has room for one crossroads. A spectator's is that of whoever has just played.
  const actor = frame.events.find((event) => "seat" in event)?.seat ?? 0;
  // Two people at a large screen each keep their side of it.
  const central = compact ? (focus ?? frame.you ?? actor) : frame.shared ? null : frame.you;
  /** @param {number} seat */
  const drawTable = (seat, full = true) =>
    drawWords(frame, seat, t, onWord, full && drawCrossroads(frame, seat, t, hand, compact));
  const others = [...frame.seats.keys()].filter((seat) => seat !== central);
  return h(
    "div.carrefour",
    {
      "data-seated": central !== null,
      onkeydown: (event) => event.key === "Escape" && controls?.choose({}),
    },
    central !== null && h("div.centre", {}, drawTable(central)),
    h(
      "div.rivals",
      {},
      others.map((seat) => drawTable(seat, !compact)),
    ),
    !frame.outcome && drawTray(frame, t, hand),
  );
}

/** @type {Game} */
export const carrefour = {
  draw,
  animate,
  describe,
  doubt,
  nextPress,
  picture,
  forAll: (frame) => frame,
  words: (/** @type {Frame<CarrefourView>} */ { view }) =>
    view.tables.flatMap(({ arms }, seat) => arms.flatMap(({ word }) => (word ? { seat, word } : []))),
  score({ view }, seat, t, brief) {
    const share = `${laidCards(view.tables[seat])} / ${view.quota}`;
    return brief ? share : t.cardsLaid(share);
  },
  warning: ({ view, turn, you }, t) => view.last_round && (turn === you ? t.lastTurn : t.lastRound),
  timeOut(events, t) {
    const discarded = events.find((event) => event.type === "letter_discarded");
    if (discarded) return t.cardDiscarded(discarded.card);
    return events.some(({ type }) => type === "capital_kept") ? t.capitalKept : undefined;
  },
  notable: ["word_closed", "close_failed", "carrefour_seat_finished"],
  minor: ["carrefour_plays_again"],
};
