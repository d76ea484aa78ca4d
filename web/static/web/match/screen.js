/**
 * The first screenful of a match, a lesson or a replay. All that matters is in it, with no scrolling.
 *
 * @import {Visit} from "../app.js"
 * @import {Attributes, Children} from "../dom.js"
 * @import {Controls} from "../games.js"
 * @import {Action, Frame} from "../wire.js"
 * @import {Mark} from "./marks.js"
 * @import {SeatExtras} from "./seats.js"
 */
import { gameName, once } from "../app.js";
import { rulesButton } from "../chrome.js";
import { button, h, prefersStillness } from "../dom.js";
import { drawingOf } from "../games.js";
import { loaded } from "../loading.js";
import { t } from "../wording/play.js";
import { applyMarks } from "./marks.js";
import { drawSeats } from "./seats.js";

const SMALL = matchMedia("(width < 700px), (height < 620px)");

/** Redraw when the phone is turned or the window resized. @param {Visit} visit @param {() => void} draw */
export const watchSize = (visit, draw) => SMALL.addEventListener("change", draw, { signal: visit.signal });

/** @param {string} selector */
export const scrollToPart = (selector) =>
  document.querySelector(selector)?.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });

const onWord = once(async (/** @type {string} */ word) => (await loaded(import("./words.js"))).showWord(word));

/**
 * @param {Frame} frame @param {Children} news
 * @param {object} parts
 * @param {Controls<any> | null} [parts.controls]
 * @param {(seat: number) => SeatExtras} [parts.extras]
 * @param {Mark[]} [parts.marks]
 * @param {number} [parts.focus] The seat to show in full when there is room for only one.
 * @param {Action} [parts.pictured]
 * @param {Attributes} [parts.attributes]
 */
export function drawScreen(frame, news, { controls = null, extras, marks = [], focus, pictured, attributes }) {
  const compact = SMALL.matches;
  const board = h(
    "div.board",
    { "data-version": frame.version, "data-compact": compact, ...attributes },
    drawSeats(frame, t, extras, compact),
    drawingOf(frame.game).draw(frame, t, controls, { compact, focus, pictured, onWord }),
    news,
  );
  return [
    h("h1.unseen", {}, gameName(frame.game)),
    applyMarks(board, marks),
    h(
      "div.shortcuts",
      {},
      rulesButton(frame.game),
      button(t.more, () => scrollToPart(".side"), { "data-more": true }),
    ),
  ];
}
