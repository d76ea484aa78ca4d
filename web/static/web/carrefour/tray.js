/**
 * The piles, the card in hand, and what may be done with it.
 *
 * @import {CarrefourView, Frame} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @import {Hand} from "./hand.js"
 */
import { button, h } from "../dom.js";
import { drawPrompt } from "../match/prompt.js";
import { drawCard } from "./cards.js";
import { offerClosing } from "./closing.js";

/** @param {Frame<CarrefourView>} frame @param {Wording} t @param {Hand | null} hand */
export function drawTray(frame, t, hand) {
  const { piles, held } = frame.view;
  const card = hand?.card ?? held;
  const [prompt, choices] = hand ? offer(frame, t, hand) : [null, []];
  return h(
    "div.tray",
    {
      "data-active": !!hand,
      "data-holding": !!card,
      "data-asking": hand?.draft.arm !== undefined || frame.view.phase === "capitals",
    },
    drawPrompt(frame, t, prompt),
    h(
      "div.piles",
      {},
      piles.map((count, pile) =>
        h(
          "button.pile",
          {
            type: "button",
            "data-spot": `pile ${pile}`,
            "data-empty": count === 0,
            "data-next": !card && !hand?.draft.scrapping && hand?.openArms !== 0,
            "aria-label": t.pile(pile + 1, count),
            disabled: !hand?.may({ type: "draw", pile }) || !!card || !!hand.draft.scrapping,
            onclick: () => hand?.controls.play({ type: "draw", pile }),
          },
          h("span", {}, count),
        ),
      ),
      h(
        "div.held",
        { "data-spot": "held", role: "img", "aria-label": card ? t.inHand(t.card(card)) : t.emptyHand },
        card && drawCard(card),
      ),
    ),
    h("div.choices", {}, choices),
  );
}

/**
 * @param {Frame<CarrefourView>} frame @param {Wording} t @param {Hand} hand
 * @returns {[string, (HTMLElement | false)[]]} What to ask, and the buttons that answer.
 */
function offer(frame, t, hand) {
  const { draft, controls } = hand;
  const { needed, phase, quota } = frame.view;
  /** @param {string} type @param {string} label */
  const plain = (type, label, primary = false) =>
    hand.may({ type }) &&
    button(label, () => controls.play({ type }), { "data-choice": type, "data-next": true, "data-primary": primary });
  const cancel = button(t.cancel, () => controls.choose({}), { "data-choice": "cancel", "data-next": true });
  const stuck = hand.openArms === 0;
  const scrap =
    hand.may({ type: "scrap" }) &&
    button(t.scrap, () => controls.choose({ scrapping: true }), {
      "data-choice": "scrap",
      "data-next": stuck,
      "data-primary": stuck,
    });

  if (phase === "capitals") {
    return [
      t.askCapital(t.card(hand.table.capital), quota),
      [plain("keep_capital", t.keep, true), plain("refuse_capital", t.refuse)],
    ];
  }
  if (draft.scrapping) return [t.askScrap, [cancel]];
  if (stuck) return [t.askScrapWord(needed), [scrap, plain("discard", t.discard), plain("pass", t.pass)]];
  if (draft.arm !== undefined) return offerClosing(draft.arm, t, hand);
  if (draft.take) return [t.askArm, [cancel]];
  if (hand.card) {
    const useless = controls.hints && !hand.may({ type: "place" });
    return [useless ? t.askDiscard : t.askArmOrDiscard, [plain("discard", t.discard), scrap]];
  }
  return [hand.may({ type: "draw" }) ? t.askDraw : t.askTake, [plain("pass", t.pass), scrap]];
}
