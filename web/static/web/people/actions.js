/**
 * What may be done about a player. The server's `Relation` says which of them to offer.
 *
 * @import {Children} from "../dom.js"
 * @import {NewReport, Relation} from "../tablee/index.js"
 * @import {About} from "./control.js"
 *
 * @typedef {{player: string, name: string}} Someone
 */
import { once, tablee, toast } from "../app.js";
import { button, h } from "../dom.js";
import { confirmFirst, form, openDialog } from "../parts.js";
import { t } from "../wording/people.js";

const calls = () => tablee.apiWith({ tries: 3 });

/** A page that lists people reads them again on `people-changed`. @param {string} news */
function done(news) {
  toast(news);
  dispatchEvent(new Event("people-changed"));
}

/** @param {{player: string} | {code: string}} whom */
export async function befriend(whom) {
  const { status, name } = await calls().addFriend(whom);
  done(status === "friend" ? t.nowFriends(name) : t.requestSent(name));
}

/** @param {Someone} someone @param {(name: string) => string} news */
export async function part({ player, name }, news) {
  await calls().removeFriend(player);
  done(news(name));
}

/** @param {Someone} someone */
export async function unblock({ player, name }) {
  await calls().unblockPlayer(player);
  done(t.unblocked(name));
}

/** @param {Someone} someone */
const askToRemove = (someone) =>
  confirmFirst(t.askRemove(someone.name), t.removeFriend, () => part(someone, t.removed), t.notTold);

/** @param {Someone} someone */
function askToBlock({ player, name }) {
  const block = async () => {
    await calls().blockPlayer({ player });
    done(t.blocked(name));
  };
  confirmFirst(t.askBlock(name), t.block, block, t.blockMeans);
}

/** @param {Someone} someone @param {About} about */
function askToReport({ player, name }, about) {
  const reasons = Object.entries(t.reasons).map(([value, label]) =>
    h("label.toggle", {}, h("input", { type: "radio", name: "reason", value, required: true }), label),
  );
  openDialog(t.askReport(name), (close) => [
    form(
      t.report,
      async ({ reason }) => {
        await calls().reportPlayer(/** @type {NewReport} */ ({ player, reason, ...about }));
        close();
        toast(t.reported);
      },
      [h("fieldset.reasons", {}, h("legend", {}, t.whatHappened), reasons), h("p.aside", {}, t.reportMeans)],
      { cancel: close },
    ),
  ]);
}

/** What the two are to each other, in a line. @param {Relation} relation */
export const standing = ({ blocked, friendship, connected, wins, draws, losses }) =>
  [
    blocked ? t.youBlocked : t.friendships[friendship],
    connected && t.online,
    wins + draws + losses > 0 && t.yourScore(t.score(wins, draws, losses)),
  ]
    .filter(Boolean)
    .join(" · ");

/**
 * @param {Relation} relation @param {About} [about]
 * @param {() => void} [before] Runs first: an open dialog would hide the answer.
 * @param {Children} [more]
 */
export function drawActions(relation, about = {}, before = () => {}, more = null) {
  const { player, friendship, blocked, can_befriend, can_invite } = relation;
  /** @param {string} label @param {() => unknown} act */
  const action = (label, act, primary = false) =>
    button(
      label,
      once(async () => (before(), act())),
      { "data-primary": primary },
    );
  const asked = friendship === "received";
  return [
    h(
      "div.offers",
      {},
      can_befriend && action(asked ? t.acceptRequest : t.addFriend, () => befriend({ player }), asked),
      can_invite && h("a.button", { href: `/challenge/${player}`, "data-primary": !asked }, t.challenge),
      asked && action(t.declineRequest, () => part(relation, t.declined)),
      friendship === "sent" && action(t.withdrawRequest, () => part(relation, t.withdrawn)),
      blocked && action(t.unblock, () => unblock(relation)),
      more,
    ),
    friendship === "none" && !blocked && !can_befriend && h("p.aside", {}, t.needsCode),
    h(
      "div.row.links",
      {},
      friendship === "friend" && action(t.removeFriend, () => askToRemove(relation)),
      !blocked && action(t.block, () => askToBlock(relation)),
      action(t.report, () => askToReport(relation, about)),
    ),
  ];
}
