import { svg } from "../dom.js";

const SHAPES = {
  first: "M5 5h3v14H5zM19 5v14L9 12z",
  back: "M16 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M7 4l13 8-13 8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M8 4L6 6l6 6-6 6 2 2 8-8z",
  last: "M16 5h3v14h-3zM5 5v14l10-7z",
  bulb: "M12 2a7 7 0 0 0-4 12.7V17h8v-2.3A7 7 0 0 0 12 2zM9 19h6v1a2 2 0 0 1-2 2h-2a2 2 0 0 1-2-2z",
};

/** @typedef {keyof typeof SHAPES} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg.glyph", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: SHAPES[name] }));
