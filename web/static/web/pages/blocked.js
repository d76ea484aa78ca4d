/**
 * The players whom the player has blocked.
 *
 * @import {Visit} from "../app.js"
 * @import {BlockedPlayer} from "../tablee/index.js"
 */
import { once, report } from "../app.js";
import { button, h } from "../dom.js";
import { empty } from "../parts.js";
import { unblock } from "../people/actions.js";
import { personLine } from "../people/control.js";
import { Paged } from "../people/paged.js";
import { t } from "../wording/people.js";

export const styles = ["people"];

/** @param {Visit} visit */
export default async function (visit) {
  /** @type {Paged<BlockedPlayer>} */
  const blocks = new Paged(visit, "/me/blocks");
  const draw = () =>
    visit.show(
      t.blockedPlayers,
      h(
        "section.panel.stack.narrow",
        {},
        h("h1", {}, t.blockedPlayers),
        blocks.rows.length
          ? [h("p.aside", {}, t.blockedMeans), h("ul.people", {}, blocks.rows.map(blockLine))]
          : empty(t.nobodyBlocked),
        blocks.moreButton(draw),
        h("div.row.links", {}, h("a.button", { href: "/friends" }, t.backToFriends)),
      ),
    );
  await blocks.read();
  draw();
  addEventListener("people-changed", () => blocks.read().then(draw, report), { signal: visit.signal });
}

/** @param {BlockedPlayer} block */
const blockLine = (block) =>
  personLine(
    block,
    null,
    button(
      t.unblock,
      once(() => unblock(block)),
    ),
  );
