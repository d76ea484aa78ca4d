/**
 * The question of whether to close a word, and what closing it would leave to do.
 *
 * @import {Wording} from "../wording/index.js"
 * @import {Hand} from "./hand.js"
 */
import { button, h, submitted } from "../dom.js";
import { spelling } from "./crossroads.js";

/**
 * @param {number} arm @param {Wording} t @param {Hand} hand
 * @returns {[string, HTMLElement[]]} What to ask, and the buttons that answer.
 */
export function offerClosing(arm, t, hand) {
  const { controls, frame, table } = hand;
  const word = spelling(table, table.arms[arm]) + hand.card;
  const laying = hand.laying(arm);
  const final = frame.view.final_cards[arm].includes(word.slice(-1)) && hand.may({ ...laying, close: true });
  const mayGoOn = !final && (!controls.hints || hand.may({ ...laying, close: false }));
  const warning = tooShort(arm, t, hand);
  const question = final ? t.cannotGrow(word) : warning ? t.isShort(word) : t.askClose(word);
  const risk = !frame.options.hints && t.closeAtOwnRisk;
  const form = h(
    "form.closing",
    { onsubmit: (event) => hand.lay(arm, true, submitted(event).word?.trim()) },
    word.includes("?") &&
      h("input", {
        name: "word",
        "aria-label": t.whichWord,
        placeholder: t.whichWord,
        maxlength: 64,
        autocomplete: "off",
        autocapitalize: "none",
      }),
    h(
      "button.button",
      { "data-choice": "close", "data-next": true, "data-primary": !warning, "aria-description": warning },
      t.closeWord,
    ),
    mayGoOn && button(t.keepOpen, () => hand.lay(arm, false), { "data-choice": "keep", "data-primary": !!warning }),
  );
  const cancel = button(t.cancel, () => controls.choose({}), {
    "data-choice": "cancel",
    "data-primary": !!warning && !mayGoOn,
  });
  return [[question, warning || risk].filter(Boolean).join(" "), [form, cancel]];
}

/**
 * A warning, if the other words would have to grow well past their even share.
 * @param {number} arm @param {Wording} t @param {Hand} hand
 */
function tooShort(arm, t, { frame, table, openArms }) {
  const { needed, quota } = frame.view;
  const left = needed - (table.arms[arm].cards.length + 1);
  const others = openArms - 1;
  if (!others) return left > 0 ? t.outOfReach(quota - left, quota) : null;
  const laid = table.arms.filter(({ word }, index) => !word && index !== arm).flatMap(({ cards }) => [...cards]);
  const demanding = left / others >= quota / table.arms.length + 1 && left > laid.length + others;
  return demanding ? t.othersWouldNeed(others, left) : null;
}
