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
    button(phrase(action), () => controls?.play(action), { "data-next": true }),
  );
  return h(
    "div.plain",
    {},
    h("section.centre", { tabindex: 0, "aria-label": t.theTable }, drawValue(frame.view)),
    !frame.outcome &&
      h(
        "div.tray",
        { "data-active": !!controls },
        drawPrompt(frame, t, controls && t.askAction),
        h("div.choices", {}, controls && choices),
      ),
  );
}

/** @param {unknown} value @returns {HTMLElement | string} */
function drawValue(value) {
  if (value === null || typeof value !== "object" || !Object.keys(value).length) return inWords(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => h("li", {}, drawValue(item)));
    return h("ol", {}, items);
  }
  const fields = Object.entries(value).flatMap(([name, field]) => [
    h("dt", {}, spaced(name)),
    h("dd", {}, drawValue(field)),
  ]);
  return h("dl", {}, fields);
}

/** A fan of cards, face down. */
/** @type {Game} */
export const plain = { draw };
