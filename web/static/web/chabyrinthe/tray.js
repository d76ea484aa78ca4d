/**
 * The piles, the gutter in hand, and the button that confirms a move.
 *
 * @import {ChabyrintheView, Frame} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @import {Hand} from "./hand.js"
 */
import { button, h } from "../dom.js";
import { drawPrompt } from "../match/prompt.js";
import { spin } from "./animate.js";
import * as art from "./art.js";
import { describe, turned } from "./roof.js";

/** @param {Frame<ChabyrintheView>} frame @param {Wording} t @param {Hand | null} hand */
export function drawTray(frame, t, hand) {
  const { view } = frame;
  const action = hand?.action();
  const held = view.held && turned(view.held, hand?.degrees ?? 0);
  return h(
    "div.tray",
    { "data-active": !!hand },
    drawPrompt(frame, t, hand && ask(view, t, hand)),
    h(
      "div.choices",
      {},
      hand &&
        action && [
          button(t.confirm, () => hand.controls.play(action), { "data-choice": "confirm", "data-primary": true }),
          button(t.cancel, () => hand.controls.choose({})),
        ],
      !action && hand?.draft.row !== undefined &&
        button(t.cancel, () => hand.controls.choose({}), { "data-choice": "cancel" }),
      !action &&
        hand?.may("draw_gutter") &&
        button(t.drawGutter, () => hand.controls.play({ type: "draw_gutter" }), { "data-choice": "draw_gutter" }),
    ),
    held &&
      h(
        "button.in-hand",
        {
          type: "button",
          "aria-label": t.turnHeld(describe(held, t)),
          "data-repeat": true,
          disabled: !hand,
          onclick: ({ currentTarget }) => {
            hand?.turnHeld();
            spin(currentTarget, 90);
          },
        },
        art.picture(art.gutter(held)),
      ),
    h(
      "div.stock",
      {},
      h("p", {}, h("b", {}, view.actions_left), " ", t.actionsLeft(view.actions_left)),
      h("p", {}, h("b", {}, view.cats_left), " ", t.catsLeft(view.cats_left)),
      h("p", {}, t.round, " ", h("b", {}, view.round)),
    ),
  );
}

/** @param {ChabyrintheView} view @param {Wording} t @param {Hand} hand */
function ask(view, t, hand) {
  if (hand.walks.length) return t.wouldWin(hand.walks.length);
  if (view.held) return t.askSlot;
  if (hand.action()) return t.askConfirm;
  if (hand.draft.row !== undefined) return t.askChange;
  return hand.may("draw_gutter") ? t.askTurnOrDraw : t.askTurn;
}
