/**
 * Gutters turn and slide, and cats walk home. All of it runs up to the board as it is already drawn.
 *
 * @import {Scene} from "../games.js"
 * @import {ChabyrintheView, GameEvent, Stride} from "../wire.js"
 * @import {Point} from "./geometry.js"
 */
import { h, prefersStillness } from "../dom.js";
import * as art from "./art.js";
import { at, beyond, lineFrom, OUTWARDS, sideOf, slotPoint } from "./geometry.js";

const SHIFT = { duration: 320, easing: "cubic-bezier(.3, 0, .2, 1)" };
const STRIDE = 230;
const HOP = 300;

/** @param {Element | null} tile @param {number} degrees */
export function spin(tile, degrees) {
  if (prefersStillness()) return;
  tile?.firstElementChild?.animate({ rotate: [`${-degrees}deg`, "0deg"], scale: [1, 0.8, 1] }, SHIFT);
}

/** @param {Element} root @param {number} slot @param {number} size */
export function slideIn(root, slot, size) {
  if (prefersStillness()) return;
  const from = offset(OUTWARDS[sideOf(slot, size)]);
  for (const { x, y } of lineFrom(slot, size)) {
    root.querySelector(`.tile[data-key="${y} ${x}"]`)?.animate({ translate: [from, "0 0"] }, SHIFT);
  }
}

/** Points along the middle of the gutters that a path takes. @param {Stride[]} path @returns {Point[]} */
export function trail(path) {
  return path.flatMap(({ row, col, enters, leaves }) => {
    const centre = { x: col, y: row };
    // Three points on a quarter circle, or on a line when the two sides face each other.
    const between = (/** @type {number} */ a, /** @type {number} */ b) =>
      beyond(beyond(centre, enters, a), leaves, b);
    return [between(0.5, 0), between(0.31, 0.04), between(0.15, 0.15), between(0.04, 0.31), between(0, 0.5)];
  });
}

/** A piece is one cell wide, so a percentage of it is a distance in cells. @param {Point} to */
const offset = (to, from = { x: 0, y: 0 }) => `${(to.x - from.x) * 100}% ${(to.y - from.y) * 100}%`;

/** Show a piece that is no longer in the view, for as long as it moves. @param {Element} root @param {Point} point @param {Element} drawing */
function passing(root, point, drawing) {
  const piece = h("div.piece", at(point), art.picture(drawing));
  root.querySelector(".passing")?.append(piece);
  return piece;
}

/** @param {Element} piece @param {Animation} last */
function removeAfter(piece, last) {
  last.onfinish = last.oncancel = () => piece.remove();
}

/** @param {Scene} scene */
export function animate(scene) {
  const { root, frame, drafted } = scene;
  const { size } = frame.view;
  for (const event of drafted ? [] : frame.events) {
    if (event.type === "gutter_rotated") {
      const tile = root.querySelector(`.tile[data-key="${event.row} ${event.col}"]`);
      spin(tile, event.degrees);
      tile?.animate({ boxShadow: ["0 0 0 4px #ffd95e", "0 0 0 4px #ffd95e00"], zIndex: [2, 2] }, 700);
    } else if (event.type === "gutter_inserted") {
      slideIn(root, event.slot, size);
      const piece = passing(root, lineFrom(event.exit_slot, size)[0], art.gutter(event.ejected));
      const out = offset(OUTWARDS[sideOf(event.exit_slot, size)]);
      removeAfter(piece, piece.animate({ translate: ["0 0", out], opacity: [1, 1, 0] }, SHIFT));
    } else if (event.type === "gutter_drawn") {
      root.querySelector(".in-hand")?.animate({ transform: ["rotateY(90deg)", "none"] }, SHIFT);
    }
  }
  animateCaptures(scene, drafted ? 0 : SHIFT.duration);
}

/** One move may win a chain of cats, so each piece is followed from event to event. @param {Scene} scene @param {number} time */
function animateCaptures({ root, frame, previous }, time) {
  /** @type {ChabyrintheView} */
  const { size, cats, homes } = previous.view;
  /** @type {Map<number, {value: number | null, since: number}>} */
  const strays = new Map(cats.map(({ slot, value }) => [slot, { value, since: 0 }]));
  const moves = homes.map((slot) => [{ slot, time: 0 }]);
  for (const event of frame.events) {
    if (event.type === "cat_won") {
      const { value, since } = strays.get(event.slot) ?? { value: null, since: 0 };
      const piece = passing(root, slotPoint(event.slot, size), art.cat(value));
      if (since) appear(piece, since);
      time += walk(piece, event, size, time);
    } else if (event.type === "home_moved") {
      // Two homes may move at once, one to where the other stood: the one that has waited longer goes.
      const [home] = moves
        .filter((stops) => stops.at(-1)?.slot === event.from_slot)
        .sort((one, other) => one[one.length - 1].time - other[other.length - 1].time);
      home?.push({ slot: event.from_slot, time }, { slot: event.to_slot, time: (time += HOP) });
    } else if (event.type === "cat_arrived") {
      strays.set(event.slot, { value: event.value, since: time });
      time += HOP;
    }
  }
  for (const [slot, { since }] of strays) {
    if (since) appear(root.querySelector(`[data-key="stray ${slot}"]`), since);
  }
  for (const stops of moves.filter((stops) => stops.length > 1)) {
    const end = stops[stops.length - 1];
    const keyframes = stops.map(({ slot, time }) => ({
      translate: offset(slotPoint(slot, size), slotPoint(end.slot, size)),
      offset: time / end.time,
      easing: "ease-in-out",
    }));
    root.querySelector(`[data-key="home ${end.slot}"]`)?.animate(keyframes, end.time);
  }
}

/** @param {Element | null} piece @param {number} delay */
function appear(piece, delay) {
  piece?.animate({ scale: [0, 1.2, 1] }, { duration: HOP, delay, fill: "backwards" });
}

/**
 * @param {Element} piece @param {Extract<GameEvent, {type: "cat_won"}>} event @param {number} size @param {number} delay
 * @returns {number} How long it takes.
 */
function walk(piece, { slot, home, path }, size, delay) {
  const start = slotPoint(slot, size);
  const points = [start, ...trail(path), slotPoint(home, size)];
  const covered = [0];
  points
    .slice(1)
    .forEach(({ x, y }, index) =>
      covered.push(covered[index] + Math.hypot(x - points[index].x, y - points[index].y)),
    );
  const length = covered[covered.length - 1];
  const duration = Math.min(length * STRIDE, 1800);
  const steps = points.map((point, index) => ({
    translate: offset(point, start),
    offset: covered[index] / length,
  }));
  removeAfter(piece, piece.animate(steps, { duration, delay }));
  piece.firstElementChild?.animate({ scale: [1, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.3] }, { duration, delay });
  piece.firstElementChild?.animate(
    { rotate: ["-9deg", "9deg", "-9deg"] },
    { duration: STRIDE, delay, iterations: duration / STRIDE },
  );
  return duration;
}
