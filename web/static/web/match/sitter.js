/** @import {Frame} from "../wire.js" */
import { me, once } from "../app.js";
import { h } from "../dom.js";
import { loaded } from "../loading.js";
import { t } from "../wording/play.js";

/**
 * Lies over a seat or a chair, and opens its player's card: profile, friendship, block and report.
 * @param {{player: string | null, name: string}} sitter @param {string} [match] For a report to name.
 */
export function playerCover({ player, name }, match) {
  if (!player || player === me.id) return null;
  const open = async () => (await loaded(import("../people/control.js"))).openPlayer({ player, name }, { match });
  const label = t.aboutPlayer(name);
  return h("button.sitter", { type: "button", "aria-label": label, "aria-haspopup": "dialog", onclick: once(open) });
}

/** @param {Frame} frame @param {number} seat */
export const sitterButton = ({ match, seats, shared }, seat) => !shared && playerCover(seats[seat], match);
