/** @import {Frame} from "../wire.js" */
import { h } from "../dom.js";
import { story } from "../narrate.js";
import { t } from "../wording/play.js";

export const LOG_LENGTH = 30;

/** The latest moves, newest first. The seats already show whose turn it is. @param {Frame[]} frames */
export function drawLog(frames) {
  // Names are taken from the latest frame, so that an erased player's goes from every line.
  const { seats } = frames[frames.length - 1];
  const lines = frames
    .slice(-LOG_LENGTH)
    .reverse()
    .map((frame) => {
      const events = frame.events.filter(({ type }) => !type.endsWith("turn_began"));
      const actor = events.find((event) => "seat" in event);
      const told = story({ ...frame, seats }, t, events);
      return h("li", { "data-key": frame.version, "data-seat": actor?.seat }, told);
    });
  return h(
    "section.panel.log",
    {},
    h("h2", {}, t.moves),
    h("ol", { tabindex: 0, "aria-label": t.moves }, lines),
  );
}
