/**
 * The moves that mattered: in a list, and one at a time beside the move that was better.
 *
 * @import {Analysis, Frame, Moment} from "../wire.js"
 * @import {Review} from "./analysis.js"
 * @typedef {"played" | "better"} Side
 * @typedef {(version: number, side?: Side) => void} Show
 */
import { explain } from "../app.js";
import { button, h } from "../dom.js";
import { drawingOf } from "../games.js";
import { failed } from "../parts.js";
import { t as play } from "../wording/play.js";
import { t } from "../wording/review.js";
import { seatsInOrder } from "./chart.js";

/** @type {Side[]} */
const SIDES = ["played", "better"];

/** @param {Review} review @param {Frame} frame @param {Show} show */
export function drawReview(review, frame, show) {
  const { analysis, refusal } = review;
  const trouble =
    refusal && (refusal.problem.status === 409 ? h("p", {}, explain(refusal)) : failed(refusal, () => review.fetch()));
  return h(
    "section.panel.stack.review",
    {},
    h("h2", {}, t.review),
    h("div", { role: "status" }, analysis ? h("p.aside", {}, t.chartShows(analysis.goal ?? t.chances)) : (trouble ?? h("p", {}, t.reviewingWhy))),
    !analysis && !refusal && h("progress", { "aria-label": t.reviewing }),
    analysis && drawFindings(analysis, frame, show),
  );
}

/** @param {Analysis} analysis @param {Frame} frame @param {Show} show */
function drawFindings({ moments, luck, seats, turns }, frame, show) {
  const name = (/** @type {number} */ seat) => h("bdi", {}, frame.seats[seat].name);
  /** @param {{version: number, seat: number, reason: string}} finding @param {number} change @param {number} [flag] */
  const line = ({ version, seat, reason }, change, flag) =>
    h(
      "li",
      { "data-seat": seat },
      h(
        "button.finding",
        { type: "button", onclick: () => show(version, flag ? "played" : undefined) },
        h("b", {}, !!flag && h("i.flag", {}, flag), " ", name(seat), " ", h("span.change", { "data-gain": change > 0 }, t.change(change))),
        " ",
        reason,
      ),
    );
  /** @param {string} key @param {string[]} heads @param {(string | number | HTMLElement)[][]} rows */
  const table = (key, heads, rows) =>
    h(
      "table",
      { "data-key": key },
      h("thead", {}, h("tr", {}, heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, rows.map(([head, ...cells]) => h("tr", {}, h("th", { scope: "row" }, head), cells.map((cell) => h("td", {}, cell))))),
    );
  const order = seatsInOrder(frame);
  return [
    h("h3", {}, t.moments),
    moments.length
      ? h("ol.findings", {}, moments.map((moment, index) => line(moment, -moment.cost, index + 1)))
      : h("p.aside", {}, t.noMoments),
    luck.length > 0 && h("h3", { "data-key": "luck" }, t.luckyCards),
    luck.length > 0 && h("ul.findings", {}, luck.map((card) => line(card, card.change))),
    table(
      "seats",
      [t.player, t.luck, t.mistakes, ...(frame.coach ? [t.hints] : [])],
      order.map((seat) => [name(seat), t.change(seats[seat].luck), t.change(-seats[seat].cost), ...(frame.coach ? [seats[seat].hints] : [])]),
    ),
    h("p.aside", { "data-key": "unit" }, t.unit),
    h(
      "details",
      {},
      h("summary", {}, t.asTable),
      table(
        "turns",
        [t.step, ...order.map((seat) => frame.seats[seat].name)],
        turns.map(({ version, chances }) => [version, ...order.map((seat) => t.percent(chances[seat]))]),
      ),
    ),
  ];
}

/**
 * What takes the place of the replay's controls.
 * @param {Moment[]} moments @param {Moment} moment @param {Side} side @param {Frame} before @param {Show} show
 */
export function drawComparison(moments, moment, side, before, show) {
  const index = moments.indexOf(moment);
  const next = moments[index + 1];
  const { version, seat, cost, reason } = moment;
  return h(
    "section.news.comparison",
    { "aria-label": t.moments },
    h(
      "p.caption",
      { role: "status" },
      h("i.flag", {}, index + 1),
      " ",
      h("b", {}, h("bdi", {}, before.seats[seat].name), " ", h("span.change", {}, t.change(-cost))),
      " ",
      reason,
      h("span.move", { "data-side": side }, `${t.sides[side]} ${drawingOf(before.game).describe(moment[side], before, play)}.`),
    ),
    h(
      "div.row.even",
      {},
      SIDES.map((one) =>
        button(t.show[one], () => show(version, one), { "aria-pressed": one === side, "data-side": one, "data-next": one === "better" }),
      ),
      next && button(t.nextMoment, () => show(next.version, "played")),
      h("button.button", { type: "button", "aria-label": t.backToReplay, onclick: () => show(version) }, "✕"),
    ),
  );
}
