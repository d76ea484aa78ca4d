/**
 * A word game's closed words, each leading to the dictionary.
 *
 * @import {Doubt} from "../games.js"
 * @import {Frame} from "../wire.js"
 */
import { once } from "../app.js";
import { button, h } from "../dom.js";
import { drawingOf } from "../games.js";
import { loaded } from "../loading.js";
import { t } from "../wording/play.js";

/** @param {(dictionary: typeof import("./words.js")) => void} use */
export const withDictionary = (use) => once(async () => use(await loaded(import("./words.js"))));

/** @param {Doubt | null} doubt */
export const drawDoubtButton = (doubt) =>
  doubt &&
  button(
    t.dispute,
    withDictionary(({ showDoubt }) => showDoubt(doubt)),
  );

/** @param {Frame} frame */
export function drawGlossary(frame) {
  const words = drawingOf(frame.game).words?.(frame);
  if (!words) return null;
  // Where the match tells no word from a non-word, neither does its screen.
  const mayLookUp = frame.outcome || frame.you === null || frame.options.hints !== false;
  return h(
    "section.panel.stack.glossary",
    {},
    h("h2", {}, t.closedWords),
    h("p.aside", {}, words.length ? t.pressAWord : t.noClosedWords),
    words.length > 0 &&
      h(
        "ul.row",
        { lang: "fr" },
        words.map(({ seat, word }) =>
          h(
            "li",
            { "data-seat": seat },
            button(
              word,
              withDictionary(({ showWord }) => showWord(word)),
            ),
          ),
        ),
      ),
    mayLookUp &&
      button(
        t.checkAWord,
        withDictionary(({ lookUp }) => lookUp()),
      ),
  );
}
