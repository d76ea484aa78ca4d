/**
 * A game that has no drawing of its own: its view as a list, and a button for each legal action.
 *
 * @import {Controls, Game} from "../games.js"
 * @import {Frame} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 */
import { button, h } from "../dom.js";
import { drawPrompt } from "../match/prompt.js";
import { inWords, phrase, spaced } from "./words.js";

/** @param {Frame} frame @param {Wording} t @param {Controls<{}> | null} controls */
function draw(frame, t, controls) {
  const choices = frame.legal.map((action) =>
    button(phrase(action), () => controls?.play(action), { "data-next": true, "data-choice": phrase(action) }),
  );
  return h(
    "div.plain",
    {},
    h("section.centre", { tabindex: 0, "aria-label": t.theTable }, drawValue(frame.view, "")),
    !frame.outcome &&
      h(
        "div.tray",
        { "data-active": !!controls },
        drawPrompt(frame, t, controls && t.askAction),
        h("div.choices", {}, controls && choices),
      ),
  );
}

/** @param {unknown} value @param {string} pointer @returns {HTMLElement | string} */
function drawValue(value, pointer) {
  if (value === null || typeof value !== "object" || !Object.keys(value).length) return inWords(value);
  if (Array.isArray(value)) {
    const items = value.map((item, index) =>
      h("li", { "data-view": `${pointer}/${index}` }, drawValue(item, `${pointer}/${index}`)),
    );
    return h("ol", {}, items);
  }
  const fields = Object.entries(value).flatMap(([name, field]) => [
    h("dt", {}, spaced(name)),
    h("dd", { "data-view": `${pointer}/${name}` }, drawValue(field, `${pointer}/${name}`)),
  ]);
  return h("dl", {}, fields);
}

/** A fan of cards, face down. */
/** @type {Game} */
export const plain = {
  draw,
  describe: phrase,
  nextPress: ([action]) => `[data-choice="${CSS.escape(phrase(action))}"]`,
};
