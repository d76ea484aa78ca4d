/**
 * How a match ended.
 *
 * @import {Children} from "../dom.js"
 * @import {Frame} from "../wire.js"
 */
import { h } from "../dom.js";
import { ending } from "../narrate.js";
import { t } from "../wording/play.js";
import { verdict, winners } from "./verdict.js";

export const drawConfetti = () =>
  h(
    "div.confetti",
    { "aria-hidden": true },
    Array.from({ length: 18 }, (_, index) => h("i", { "--n": index, "--lag": (index * 7) % 10 })),
  );

/** @param {Frame} match @param {Children} [actions] */
export function drawOutcome(match, actions) {
  const { outcome, seats, you } = match;
  if (!outcome) return null;
  const order = [...seats.keys()].sort((one, other) => outcome.ranks[one] - outcome.ranks[other]);
  const title = verdict(match);
  const won = you !== null && winners(match).includes(you) && ![t.stopped, t.lost].includes(title);
  return h(
    "section.panel.outcome",
    { "aria-label": t.matchOver },
    won && drawConfetti(),
    h("h2", {}, title),
    h("p.aside", {}, ending(match, t)),
    h(
      "ol.ranks",
      {},
      order.map((seat) =>
        h(
          "li",
          {},
          !match.abort_cause && h("span.rank", { "data-rank": outcome.ranks[seat] }, outcome.ranks[seat]),
          h("bdi", {}, seats[seat].name),
          h("b", {}, t.points(outcome.scores[seat])),
        ),
      ),
    ),
    actions,
  );
}
