/**
 * Gutters, cats and homes, each on a square of 100.
 *
 * @import {Children} from "../dom.js"
 * @import {Gutter, Side} from "../wire.js"
 */
import { svg } from "../dom.js";
import { OUTWARDS, SIDES } from "./geometry.js";

const INK = "#26203a";
/** @type {Record<number, {fur: string, marks: string, bib: string, eyes: string}>} */
const COATS = {
  3: { fur: "#f2a04a", marks: "#c9671c", bib: "#ffe8c7", eyes: "#d4f08a" },
  4: { fur: "#aab6cc", marks: "#66738f", bib: "#f4f6fb", eyes: "#ffd95e" },
  5: { fur: "#fbf1df", marks: "#7a5544", bib: "#ffffff", eyes: "#8fd8ff" },
};

/** @param {Children[]} parts */
export const picture = (...parts) => svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, ...parts);

/** @param {string} d @param {string} stroke @param {number} width */
const line = (d, stroke, width, cap = "round") =>
  svg("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-linecap": cap });

/** @param {string} d @param {string} fill */
const shape = (d, fill, outline = 2.5) =>
  svg("path", { d, fill, stroke: INK, "stroke-width": outline, "stroke-linejoin": "round" });

/** @param {Side} side */
const mouth = (side) => `${50 + 50 * OUTWARDS[side].x} ${50 + 50 * OUTWARDS[side].y}`;

/** @param {Side[]} sides */
function course(sides) {
  if (sides.length !== 2) return sides.map((side) => `M${mouth(side)}L50 50`).join("");
  const turn = (SIDES.indexOf(sides[1]) - SIDES.indexOf(sides[0]) + 4) % 4;
  return `M${mouth(sides[0])}${turn === 2 ? "L" : `A50 50 0 0 ${turn === 1 ? 0 : 1} `}${mouth(sides[1])}`;
}

/** Drawn from `paths` alone, so a shape that is new to this client still shows. @param {Pick<Gutter, "paths">} gutter */
export function gutter({ paths }) {
  return svg(
    "g",
    {},
    svg("rect", { x: 1.5, y: 1.5, width: 97, height: 97, rx: 9, fill: "#a8482f" }),
    line("M4 25h92M4 50h92M4 75h92M25 4v92M50 4v92M75 4v92", "#933c27", 2),
    paths
      .map(course)
      .map((d) => [
        line(d, "#3a2330", 33, "butt"),
        line(d, "#e3eaf2", 27, "butt"),
        line(d, "#86b3d1", 14, "butt"),
      ]),
    paths.flat().map((side) =>
      svg("rect", {
        x: 33,
        y: 0,
        width: 34,
        height: 5,
        rx: 1.5,
        fill: "#c2ccd9",
        stroke: "#3a2330",
        "stroke-width": 1.5,
        transform: `rotate(${90 * SIDES.indexOf(side)} 50 50)`,
      }),
    ),
  );
}

/** @param {number | null} value Its coat goes by its value, which it wears as a medal. */
export function cat(value) {
  const { fur, marks, bib, eyes } = COATS[value ?? 4] ?? COATS[4];
  const tail = "M64 87c20 3 26-12 20-22-3-6 0-11 5-12";
  return svg(
    "g.cat",
    {},
    svg("g.tail", {}, line(tail, INK, 12), line(tail, marks, 7)),
    shape("M33 50c-9 14-12 30-7 38 2 4 6 5 10 5h24c4 0 8-1 10-5 5-8 2-24-7-38z", fur),
    shape("M39 56c-5 12-4 26 9 33 13-7 14-21 9-33z", bib, 0),
    [37, 50].map((x) => shape(`M${x - 3} 93c-1-9 13-9 12 0z`, bib, 2)),
    shape("M23 27 21 6l18 10q9-3 18 0L75 6l-2 21c8 17-3 31-25 31S15 44 23 27z", fur),
    shape("M26 13l1 11 8-5zM70 13l-1 11-8-5z", "#f08f9b", 0),
    line("M48 17v8M41 18l1 5M55 18l-1 5", marks, 3),
    svg(
      "g.eyes",
      {},
      [36, 60].map((cx) => [
        svg("ellipse", { cx, cy: 35, rx: 6.5, ry: 7, fill: eyes, stroke: INK, "stroke-width": 2 }),
        svg("ellipse", { cx, cy: 35, rx: 3, ry: 5, fill: INK }),
        svg("circle", { cx: cx + 1.7, cy: 32.5, r: 1.6, fill: "#fff" }),
      ]),
    ),
    shape("M44.5 42h7L48 46z", "#e0627a", 1),
    line("M48 46q-2 6-7 3M48 46q2 6 7 3", INK, 1.8),
    line("M28 44l-17-2M28 48l-15 4M68 44l17-2M68 48l15 4", "#fff", 1.4),
    value !== null && [
      svg("circle", { cx: 48, cy: 71, r: 14, fill: "#ffd95e", stroke: INK, "stroke-width": 2.5 }),
      svg(
        "text",
        { x: 48, y: 79, "text-anchor": "middle", "font-size": 23, "font-weight": 800, fill: INK },
        value,
      ),
    ],
  );
}

export function home() {
  return svg(
    "g",
    {},
    svg("circle", { cx: 50, cy: 54, r: 48, fill: "#ffd95e", opacity: 0.16 }),
    shape("M65 14h12v24H65z", "#d9c7ad"),
    shape("M19 46h62v44H19z", "#fff1d6"),
    shape("M7 50 50 10l43 40-6 6-37-33-37 33z", "#2fa193"),
    shape("M19 51 50 23l31 28z", "#fff1d6", 0),
    shape("M36 90V70a14 14 0 0 1 28 0v20z", "#ffc23d"),
    shape("M50 49c-13-8-6-16 0-10 6-6 13 2 0 10z", "#d8434e", 1.5),
    shape("M41 82h18l-3 8H44z", "#d8434e", 1.5),
    line("M14 91h72", INK, 4),
  );
}

/** Points down into the grid from its top edge, clear of a cat's medal. */
export const arrow = () => shape("M29 87h42L50 112z", "#ffd95e", 4);

/** The picture on the game's box. */
export function cover() {
  /** @param {Element} part @param {number} x @param {number} y @param {number} scale */
  const put = (part, x, y, scale) => svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, part);
  /** @type {Side[][][]} */
  const tiles = [
    [["N", "E"]],
    [
      ["N", "S"],
      ["E", "W"],
    ],
    [["W", "E", "S"]],
    [["W", "E"]],
    [
      ["W", "N"],
      ["S", "E"],
    ],
  ];
  const stars = [
    [20, 22],
    [130, 18],
    [158, 52],
    [112, 60],
    [246, 20],
    [338, 30],
    [14, 70],
    [236, 62],
  ];
  return svg(
    "svg.cover",
    { viewBox: "0 0 360 160", "aria-hidden": true },
    svg("rect", { width: 360, height: 160, fill: "#232a56" }),
    stars.map(([cx, cy], index) => svg("circle", { cx, cy, r: 1 + (index % 2) * 0.7, fill: "#fff6d8" })),
    shape("M196 14a22 22 0 1 0 20 32 18 18 0 0 1-20-32z", "#ffeaa6", 0),
    shape("M0 160V96h14V80h22v80zM322 160V84l19-14 19 14v76zM108 100V78h12v-8h7v8h26v22z", "#171c40", 0),
    tiles.map((paths, index) => put(gutter({ paths }), 30 + index * 60, 98, 0.6)),
    put(cat(3), 21, 23, 0.82),
    put(cat(5), 163, 56, 0.47),
    put(home(), 260, 26, 0.8),
  );
}
