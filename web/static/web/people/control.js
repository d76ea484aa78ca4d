/**
 * A player, wherever one is shown. A press opens what may be done about them, which loads then.
 *
 * @import {Children} from "../dom.js"
 *
 * @typedef {{player: string | null, name: string, bot?: string | null}} Person
 * @typedef {{match?: string, tournament?: string}} About What a report would be about.
 */
import { once } from "../app.js";
import { h } from "../dom.js";
import { loaded, loadStyles } from "../loading.js";

/** @param {{player: string, name: string}} person @param {About} [about] */
export async function openPlayer(person, about = {}) {
  const [menu] = await Promise.all([loaded(import("./menu.js")), loadStyles("people")]);
  menu.openMenu(person, about);
}

/**
 * With no children, it shows their face and name. A bot or an erased player is no button.
 * @param {Person} person @param {About} [about] @param {Children[]} children
 */
export function playerButton({ player, name, bot }, about = {}, ...children) {
  const content = children.length ? children : [face({ player, name, bot }), who(name)];
  if (!player || bot) return h("span.person", {}, ...content);
  const onclick = once(() => openPlayer({ player, name }, about));
  return h("button.person", { type: "button", "aria-haspopup": "dialog", onclick }, ...content);
}

/** A player has the same colour in every list. @param {Person} person @param {boolean | null} [connected] */
export const face = ({ player, name, bot }, connected) =>
  h(
    "span.avatar",
    {
      "aria-hidden": true,
      "data-seat": [...(player ?? "")].reduce((sum, sign) => sum + sign.charCodeAt(0), 0) % 4,
      "data-bot": !!bot,
      "data-connected": !!connected,
    },
    h("span", {}, !bot && [...name][0]?.toUpperCase()),
  );

/** @param {string} name @param {Children} [detail] */
export const who = (name, detail) => h("span.who", {}, h("bdi", {}, name), !!detail && h("small", {}, detail));

/**
 * A line of a `ul.people`.
 * @param {Person & {connected?: boolean | null}} person @param {Children} [detail] @param {Children[]} after
 */
export const personLine = (person, detail, ...after) =>
  h(
    "li",
    { "data-key": person.player },
    playerButton(person, {}, face(person, person.connected), who(person.name, detail)),
    ...after,
  );
