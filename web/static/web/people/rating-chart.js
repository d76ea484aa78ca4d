/**
 * A rating over time. A slider lies over the curve, so a finger, the arrow keys and a screen reader
 * all go through its points in the same way.
 *
 * @import {RatingPoint} from "../tablee/index.js"
 */
import { h, svg } from "../dom.js";
import { day, rating } from "../wording/figures.js";
import { t } from "../wording/people.js";

const STEPS = [1, 2, 5, 10, 20, 50];
const MOST_GAPS = 4;

/** @param {string} game Its name. @param {RatingPoint[]} given At least one. @param {number | undefined} chosen @param {(index: number) => void} choose */
export function drawRatingChart(game, given, chosen, choose) {
  const points = [{ day: given[0].day, matches: 0, rating: 0 }, ...given];
  const last = points.length - 1;
  const index = chosen ?? last;
  const ratings = points.map((point) => point.rating);
  const levels = levelsFor(Math.min(...ratings), Math.max(...ratings));
  const [top, bottom] = [levels[0], levels[levels.length - 1]];
  /** @param {number} at */
  const x = (at) => (100 * at) / last;
  /** @param {number} value */
  const y = (value) => (100 * (top - value)) / (top - bottom);
  const curve = ratings.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  const point = points[index];
  const said = index ? t.ratingAfter(rating(point.rating), point.matches, day(point.day)) : t.ratingAtFirst;
  return h(
    "figure.rating-chart",
    {},
    h("figcaption", {}, said),
    h(
      "div.plot",
      {},
      levels.map((level) => h("span.level", { "aria-hidden": true, "--y": `${y(level)}%` }, level)),
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        svg("polygon", { points: `0,100 ${curve} 100,100` }),
        svg("polyline", { points: curve }),
      ),
      h("i", { "--x": `${x(index)}%`, "--y": `${y(point.rating)}%` }),
      h("input", {
        type: "range",
        max: last,
        value: index,
        "data-repeat": true,
        "aria-label": t.ratingOverTime(game),
        "aria-valuetext": said,
        oninput: ({ target }) => choose(target.valueAsNumber),
      }),
    ),
    h(
      "div.days",
      { "aria-hidden": true },
      h("span", {}, day(points[0].day)),
      h("span", {}, day(points[last].day)),
    ),
  );
}

/** Round figures that take in both, highest first. @param {number} low @param {number} high */
function levelsFor(low, high) {
  const step = STEPS.find((one) => (high - low) / one <= MOST_GAPS) ?? 100;
  const first = Math.floor(low / step);
  const final = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: final - first + 1 }, (_, down) => (final - down) * step);
}
