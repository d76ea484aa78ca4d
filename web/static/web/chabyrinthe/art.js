/**
 * Gutters, cats and homes, each on a square of 100.
 *
 * @import {Children} from "../dom.js"
 * @import {Gutter} from "../wire.js"
 */
import { image } from "../art.js";
import { svg } from "../dom.js";

const INK = "#26203a";

/** @param {Children[]} parts */
export const picture = (...parts) => svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, ...parts);

/** @param {string} d @param {string} fill */
const shape = (d, fill, outline = 2.5) =>
  svg("path", { d, fill, stroke: INK, "stroke-width": outline, "stroke-linejoin": "round" });

/** @param {string} name */
const piece = (name) => image("chabyrinthe", name, 100);

/** @param {Pick<Gutter, "shape" | "rotation">} gutter */
export const gutter = ({ shape, rotation }) =>
  svg("g", { transform: `rotate(${rotation} 50 50)` }, piece(`gutter-${shape}`));

/** @param {number | null} value */
export const cat = (value) => svg("g.cat", {}, piece(value === null ? "cat" : `cat-${value}`));

export const home = () => piece("home");

/** Points down into the grid from its top edge, clear of a cat's medal. */
export const arrow = () => shape("M29 87h42L50 112z", "#ffd95e", 4);
