/** @import {Frame} from "../wire.js" */
import { t } from "../app.js";
import { h } from "../dom.js";
import { narrate } from "../narrate.js";

export const LOG_LENGTH = 30;

/** @param {Frame} frame */
export const story = (frame, events = frame.events) =>
  events
    .map((event) => narrate(event, frame, t.language))
    .filter(Boolean)
    .join(" ");

/** The latest moves, newest first. The seats already show whose turn it is. @param {Frame[]} frames */
export function drawLog(frames) {
  const lines = frames
    .slice(-LOG_LENGTH)
    .reverse()
    .map((frame) => {
      const events = frame.events.filter(({ type }) => !type.endsWith("_turn_began"));
      const actor = events.find((event) => "seat" in event);
      return h("li", { "data-key": frame.version, "data-seat": actor?.seat }, story(frame, events));
    });
  return h(
    "section.panel.log",
    {},
    h("h2", {}, t.moves),
    h("ol", { tabindex: 0, "aria-label": t.moves }, lines),
  );
}
