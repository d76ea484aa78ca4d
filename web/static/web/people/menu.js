/**
 * The dialog about one player.
 *
 * @import {About} from "./control.js"
 */
import { me, tablee } from "../app.js";
import { Refusal } from "../connection.js";
import { button, h, redraw } from "../dom.js";
import { failed, openDialog, waiting } from "../parts.js";
import { t } from "../wording/people.js";
import { drawActions, standing } from "./actions.js";

/** @param {{player: string, name: string}} person @param {About} about */
export function openMenu({ player, name }, about) {
  const body = h("div.stack", {}, waiting());
  const close = openDialog(name, (close) => [body, h("div.row", {}, button(t.close, close))]);
  body.closest("dialog")?.classList.add("player-menu");
  const profile = () => h("a.button", { href: `/player/${player}` }, t.seeProfile);

  async function read() {
    try {
      const relation = await tablee.apiWith({ tries: 2 }).getRelation(player);
      redraw(body, h("p.aside", {}, standing(relation)), drawActions(relation, about, close, profile()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      redraw(body, error.code === "not_found" ? h("p", {}, t.playerGone) : failed(error, read));
    }
  }

  if (player === me.id) redraw(body, h("p.aside", {}, t.thisIsYou), profile());
  else read();
}
