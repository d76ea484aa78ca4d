/**
 * Where things are on the roof. A point is the centre of a cell: x is its column and y its row.
 *
 * @import {Side} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @typedef {{x: number, y: number}} Point
 */

/** @type {Side[]} */
export const SIDES = ["N", "E", "S", "W"];

/** @type {Record<Side, Point>} */
export const OUTWARDS = { N: { x: 0, y: -1 }, E: { x: 1, y: 0 }, S: { x: 0, y: 1 }, W: { x: -1, y: 0 } };

/** @param {number} slot @param {number} size */
export const sideOf = (slot, size) => SIDES[Math.floor(slot / size)];

/** The cells in line with a slot, nearest first. @param {number} slot @param {number} size @returns {Point[]} */
export function lineFrom(slot, size) {
  const along = slot % size;
  const last = size - 1;
  const side = sideOf(slot, size);
  const [x, y] = { N: [along, 0], E: [last, along], S: [last - along, last], W: [0, last - along] }[side];
  return Array.from({ length: size }, (_, step) => beyond({ x, y }, side, -step));
}

/** @param {Point} point @param {Side} side @param {number} distance */
export function beyond({ x, y }, side, distance) {
  return { x: x + OUTWARDS[side].x * distance, y: y + OUTWARDS[side].y * distance };
}

/** @param {number} slot @param {number} size */
export const slotPoint = (slot, size) => beyond(lineFrom(slot, size)[0], sideOf(slot, size), 0.95);

/** The attributes that put a piece at a point. @param {Point} point */
export const at = ({ x, y }) => ({ "--x": x, "--y": y });

/** @param {number} slot @param {number} size @param {Wording} t */
export function slotName(slot, size, t) {
  const side = sideOf(slot, size);
  const [{ x, y }] = lineFrom(slot, size);
  return t.slots[side](1 + (OUTWARDS[side].x ? y : x));
}
