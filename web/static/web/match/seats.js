/**
 * Who is at the table, and whose turn it is.
 *
 * @import {Children} from "../dom.js"
 * @import {Frame} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @typedef {{badge?: Children, beside?: Children}} SeatExtras What a page adds to a seat.
 */
import { h } from "../dom.js";
import { drawingOf } from "../games.js";

/** @param {{name: string, bot: string | null}} sitter @param {number} seat @param {Wording} t @param {Children} [badge] */
export function drawAvatar({ name, bot }, seat, t, badge) {
  const level = bot && t.bot(t.levels[bot] ?? bot);
  return h(
    "span.avatar",
    { "data-seat": seat, "data-bot": !!bot },
    level
      ? h("span", { role: "img", "aria-label": level, title: level })
      : h("span", { "aria-hidden": true }, [...name][0]?.toUpperCase()),
    badge,
  );
}

/**
 * @param {Frame} frame @param {Wording} t
 * @param {(seat: number) => SeatExtras} [extras]
 * @param {boolean} [compact] The seats share one row of a small screen.
 */
export function drawSeats(frame, t, extras, compact = false) {
  const { score } = drawingOf(frame.game);
  const brief = compact && frame.seats.length > 2;
  return h(
    "ol.seats",
    { "aria-label": t.players, "data-brief": brief, "--seats": frame.seats.length },
    frame.seats.map((sitter, seat) => {
      const { badge, beside } = extras?.(seat) ?? {};
      return h(
        "li.seat",
        { "aria-current": seat === frame.turn, "data-status": sitter.status },
        drawAvatar(sitter, seat, t, badge),
        h(
          "span.who",
          {},
          h("bdi", {}, sitter.name),
          h("small", {}, sitter.status === "withdrawn" ? t.withdrawn : score?.(frame, seat, t, brief)),
        ),
        beside,
      );
    }),
  );
}
