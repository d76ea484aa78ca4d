import { h } from "./dom.js";

const COVERED = ["carrefour", "chabyrinthe"];

/** The picture on a game's box, which needs none of its code. @param {string} game */
export function cover(game) {
  const src = new URL(`${COVERED.includes(game) ? game : "plain"}/cover.svg`, import.meta.url).href;
  return h("img.cover", { src, alt: "", width: 360, height: 160 });
}
