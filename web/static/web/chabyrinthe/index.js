/**
 * @import {Controls, Game, Layout} from "../games.js"
 * @import {ChabyrintheView, Frame} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @import {Draft} from "./hand.js"
 */
import { h } from "../dom.js";
import { animate } from "./animate.js";
import { Hand } from "./hand.js";
import { describe, nextPress, picture } from "./moves.js";
import { drawRoof } from "./roof.js";
import { drawTray } from "./tray.js";

/** @param {Frame<ChabyrintheView>} frame @param {Wording} t @param {Controls<Draft> | null} controls @param {Layout} layout */
function draw(frame, t, controls, { pictured } = {}) {
  const hand = controls && new Hand(frame, controls);
  return h(
    "div.chabyrinthe",
    { onkeydown: (event) => event.key === "Escape" && controls?.choose({}) },
    h("div.centre", {}, drawRoof(frame.view, t, hand), pictured?.type === "draw_gutter" && drawUnseen(t)),
    !frame.outcome && drawTray(frame, t, hand),
  );
}

/** The gutter that would have been drawn, face down. @param {Wording} t */
const drawUnseen = (t) => h("div.face-down", { role: "img", "aria-label": t.drawGutter }, "?");

/** @type {Game} */
export const chabyrinthe = {
  draw,
  animate,
  describe,
  nextPress,
  picture,
  forAll(/** @type {Frame<ChabyrintheView>} */ frame) {
    const won = frame.view.won.map(({ count }) => ({ count, values: null }));
    return frame.outcome ? frame : { ...frame, view: { ...frame.view, won } };
  },
  score(/** @type {Frame<ChabyrintheView>} */ { view }, seat, t, brief) {
    const { count, values } = view.won[seat];
    const points = values?.reduce((sum, value) => sum + value, 0);
    if (!points) return t.catsWon(count);
    return brief ? `${points} pts` : `${t.catsWon(count)} · ${points} pts`;
  },
  warning: ({ options, seats, turn, view }, t) =>
    !!options.fair_start && seats.length > 1 && turn === 0 && view.round === 1 && t.shortFirstTurn,
  timeOut: (events, t) => (events.some(({ type }) => type === "gutter_returned") ? t.gutterLost : undefined),
  notable: ["cat_won"],
  minor: ["home_moved", "cat_arrived"],
};
