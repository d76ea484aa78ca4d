/**
 * @import {Controls, Game} from "../games.js"
 * @import {CarrefourView, Frame} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @import {Draft} from "./hand.js"
 */
import { h } from "../dom.js";
import { animate } from "./animate.js";
import { drawCrossroads, drawWords, laidCards } from "./crossroads.js";
import { Hand } from "./hand.js";
import { drawTray } from "./tray.js";

/** @param {Frame<CarrefourView>} frame @param {Wording} t @param {Controls<Draft> | null} controls */
function draw(frame, t, controls, compact = false) {
  const hand = controls && new Hand(frame, controls);
  // A small screen has room for one crossroads. A spectator's is that of whoever has just played.
  const actor = frame.events.find((event) => "seat" in event)?.seat ?? 0;
  const central = frame.you ?? (compact ? actor : null);
  const others = [...frame.seats.keys()].filter((seat) => seat !== central);
  return h(
    "div.carrefour",
    {
      "data-seated": central !== null,
      onkeydown: (event) => event.key === "Escape" && controls?.choose({}),
    },
    central !== null && h("div.centre", {}, drawCrossroads(frame, central, t, hand, compact)),
    h(
      "div.rivals",
      {},
      others.map((seat) => (compact ? drawWords(frame, seat, t) : drawCrossroads(frame, seat, t, hand))),
    ),
    !frame.outcome && drawTray(frame, t, hand),
  );
}

/** @type {Game} */
export const carrefour = {
  draw,
  animate,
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
