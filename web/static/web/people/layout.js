/**
 * Parts that the pages about people, deals and tournaments have in common.
 *
 * @import {Children} from "../dom.js"
 */
import { games, me, t } from "../app.js";
import { Refusal } from "../connection.js";
import { h } from "../dom.js";
import { face, playerButton, who } from "./control.js";

/** @param {string} title @param {Children[]} children */
export const panel = (title, ...children) =>
  h("section.panel.stack", { "aria-label": title, "data-key": title }, h("h2", {}, title), ...children);

/** Links that look like one bar. @param {string} label @param {[string, string, boolean][]} links Address, text, and whether it is this page. */
export const switcher = (label, links) =>
  links.length > 1 &&
  h(
    "nav.switcher",
    { "aria-label": label, "data-key": label },
    links.map(([href, text, current]) => h("a", { href, "aria-current": current ? "page" : null }, text)),
  );

/** @param {string} id */
export function gameOf(id) {
  const game = games.get(id);
  if (!game) throw new Refusal({ detail: t.unknownGame });
  return game;
}

/** Big figures, each under its name. @param {([string, Children] | false)[]} pairs */
export const figures = (...pairs) =>
  h(
    "dl.figures",
    {},
    pairs.map((pair) => pair && h("div", {}, h("dt", {}, pair[0]), h("dd", {}, pair[1]))),
  );

/**
 * A line of an `ol.people` that ranks them. With no points, nobody has a medal.
 * @param {{player: string | null, name: string, rank: number | null, points?: number, bot?: string | null}} person
 * @param {Children} detail @param {Children} value @param {Children} [after]
 */
export const rankedLine = (person, detail, value, after) =>
  h(
    "li",
    { "data-key": person.player, "aria-current": person.player === me.id ? "true" : null },
    h("span.place", { "data-rank": person.points === 0 ? null : person.rank }, person.rank ?? "–"),
    playerButton(person, {}, face(person), who(person.name, detail)),
    h("b.value", {}, value),
    after,
  );

/** Where a guest registers, and is then led back here. */
export const registerPath = () => `/account/register?next=${encodeURIComponent(location.pathname)}`;
