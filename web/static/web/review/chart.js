/**
 * The replay's slider, drawn over each seat's chance of winning.
 *
 * @import {Analysis, Frame} from "../wire.js"
 * @import {Review} from "./analysis.js"
 */
import { h, svg } from "../dom.js";
import { t } from "../wording/review.js";

/**
 * @param {Frame} frame @param {number} last @param {Review} review
 * @param {(version: number, dragging: boolean) => void} seek
 */
export function drawTimeline(frame, last, review, seek) {
  const { analysis, refusal } = review;
  const place = (/** @type {number} */ version) => ({ "--at": version / Math.max(1, last) });
  const chances = review.chancesAt(frame.version).map((chance, seat) => `${frame.seats[seat].name} ${t.percent(chance)}`);

  // A phone's own slider moves only by its thumb, which is too thin to find.
  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function follow({ type, buttons, clientX, currentTarget, pointerId }) {
    if (type === "pointerdown") currentTarget.setPointerCapture(pointerId);
    else if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(Math.round(((clientX - left) / width) * last), buttons > 0);
  }

  return h(
    "div.timeline",
    { onpointerdown: follow, onpointermove: follow, onpointerup: follow },
    analysis ? drawChances(analysis, frame, last) : !refusal && h("span.reviewing", {}, t.reviewing),
    analysis?.moments.map(({ version }, index) => h("i.flag", { "aria-hidden": true, ...place(version) }, index + 1)),
    h("i.cursor", place(frame.version)),
    h("input", {
      ...{ type: "range", min: 0, max: last, value: frame.version, "aria-label": t.step },
      "aria-valuetext": [t.stepOf(frame.version, last), ...chances].join(", "),
      onchange: ({ target }) => seek(Number(target.value), false),
    }),
  );
}

/** The viewer's own seat first. @param {Frame} frame */
export const seatsInOrder = ({ seats, you }) => [...seats.keys()].sort((a, b) => Number(b === you) - Number(a === you));

/** One band for each seat, stacked from the bottom. @param {Analysis} analysis @param {Frame} frame @param {number} last */
function drawChances({ turns }, frame, last) {
  const order = seatsInOrder(frame);
  const bands = order.map((seat, index) => {
    const top = turns.map(({ version, chances }) => {
      const height = order.slice(0, index + 1).reduce((sum, below) => sum + chances[below], 0);
      return `${version} ${(1 - height).toFixed(3)}`;
    });
    return svg(
      "g",
      { "data-seat": seat, "data-key": seat },
      svg("path.band", { d: `M0 1L${top.join("L")}V1z` }),
      (index + 1 < order.length || !index) && svg("path.edge", { d: `M${top.join("L")}` }),
    );
  });
  return svg(
    "svg.chances",
    { viewBox: `0 0 ${Math.max(1, last)} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    bands.reverse(),
    svg("path.even", { d: `M0 .5H${last}` }),
  );
}

/** The chances at the step on show, which also say whose colour is whose. @param {Frame} frame @param {Review} review */
export function drawLegend(frame, review) {
  const chances = review.chancesAt(frame.version);
  if (!chances.length) return null;
  return h(
    "ul.legend",
    { "aria-label": t.chances },
    seatsInOrder(frame).map((seat) =>
      h("li", { "data-seat": seat }, h("bdi", {}, frame.seats[seat].name), " ", h("b", {}, t.percent(chances[seat]))),
    ),
  );
}
