/**
 * Where a friend's link leads. Opening it sends nothing: the visitor decides.
 *
 * @import {Visit} from "../app.js"
 */
import { go, me } from "../app.js";
import { nameField, rename } from "../chrome.js";
import { h } from "../dom.js";
import { form, notice } from "../parts.js";
import { befriend } from "../people/actions.js";
import { grouped } from "../people/sharing.js";
import { t } from "../wording/people.js";

export const styles = ["people"];

/** @param {Visit} visit */
export default async function (visit) {
  const code = visit.subject.replaceAll("-", "").toUpperCase();
  if (code === me.friend_code) {
    const back = h("a.button", { href: "/friends", "data-primary": true }, t.backToFriends);
    return visit.show(t.ownLink, notice(t.ownLink, t.ownLinkMeans, back));
  }

  /** @param {Record<string, string>} values */
  async function send({ name }) {
    if (name !== me.name) await rename(name);
    await befriend({ code });
    go("/friends", { replace: true });
  }

  const draw = () =>
    visit.show(
      t.friendLink,
      notice(
        t.friendLink,
        t.friendLinkMeans,
        h("p.big-code", {}, grouped(code)),
        form(t.sendRequest, send, nameField()),
        h("div.row.links", {}, h("a.button", { href: "/" }, t.notNow)),
      ),
    );
  addEventListener("renamed", draw, { signal: visit.signal });
  draw();
}
