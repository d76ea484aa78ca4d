/**
 * The first screenful of a match or a replay. All that matters is in it, with no scrolling.
 *
 * @import {Visit} from "../app.js"
 * @import {Attributes, Children} from "../dom.js"
 * @import {Controls} from "../games.js"
 * @import {Frame} from "../wire.js"
 */
import { gameName } from "../app.js";
import { rulesButton } from "../chrome.js";
import { button, h, prefersStillness } from "../dom.js";
import { drawingOf } from "../games.js";
import { drawSeats } from "./seats.js";
import { t } from "../wording/play.js";

const SMALL = matchMedia("(width < 700px), (height < 620px)");

/** Redraw when the phone is turned or the window resized. @param {Visit} visit @param {() => void} draw */
export const watchSize = (visit, draw) => SMALL.addEventListener("change", draw, { signal: visit.signal });

/**
 * @param {Frame} frame @param {Controls<any> | null} controls
 * @param {Children} news @param {Parameters<typeof drawSeats>[2]} [live] @param {Attributes} [attributes]
 */
export function drawScreen(frame, controls, news, live, attributes = {}) {
  const compact = SMALL.matches;
  const showMore = () =>
    document.querySelector(".side")?.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
  return [
    h("h1.unseen", {}, gameName(frame.game)),
    h(
      "div.board",
      { "data-version": frame.version, "data-compact": compact, ...attributes },
      drawSeats(frame, t, live, compact),
      drawingOf(frame.game).draw(frame, t, controls, compact),
      news,
    ),
    h("div.shortcuts", {}, rulesButton(frame.game), button(t.more, showMore, { "data-more": true })),
  ];
}
