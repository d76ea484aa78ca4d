/**
 * The player's friends, requests and recent opponents, and the code that makes new friends.
 *
 * @import {Visit} from "../app.js"
 * @import {Friend, Opponent} from "../tablee/index.js"
 */
import { api, me, once, report, tablee, toast } from "../app.js";
import { button, h } from "../dom.js";
import { confirmFirst, empty, field, form, openDialog } from "../parts.js";
import { befriend, part } from "../people/actions.js";
import { personLine } from "../people/control.js";
import { panel } from "../people/layout.js";
import { Paged } from "../people/paged.js";
import { challengeLink, requestLine } from "../people/requests.js";
import { drawQr, grouped, shareButtons } from "../people/sharing.js";
import { t } from "../wording/people.js";

export const styles = ["people"];

/** @param {Visit} visit */
export default async function (visit) {
  /** Whole, since it is sorted here. @type {Paged<Friend>} */
  const friends = new Paged(visit, "/friends?limit=200", 10);
  /** @type {Paged<Opponent>} */
  const opponents = new Paged(visit, "/me/opponents?limit=8");
  const calls = tablee.apiWith({ signal: visit.signal });

  async function readCode() {
    // Another device may have changed it.
    Object.assign(me, await calls.getMe());
    return calls.getQrCode({ path: `/friend/${me.friend_code}` });
  }

  async function renew() {
    await tablee.apiWith({ tries: 3 }).renewFriendCode();
    link = await readCode();
    draw();
    toast(t.codeChanged);
  }

  const showQr = () =>
    openDialog(t.scanMe, (close) => [h("div", {}, drawQr(link)), h("div.row", {}, button(t.close, close))]);

  function draw() {
    /** @param {string} status */
    const those = (status) => friends.rows.filter((one) => one.status === status);
    const [received, sent] = [those("received"), those("sent")];
    const mine = those("friend").sort(
      (one, other) => Number(other.connected) - Number(one.connected) || one.name.localeCompare(other.name),
    );
    visit.show(
      t.friends,
      h("header.heading", {}, h("h1", {}, t.friends), h("a.button", { href: `/player/${me.id}` }, t.myProfile)),
      h(
        "div.columns",
        {},
        h(
          "div.stack",
          { "data-key": "friends" },
          received.length > 0 && panel(t.requests, h("ul.people", {}, received.map(requestLine))),
          panel(t.myFriends, mine.length ? h("ul.people", {}, mine.map(friendLine)) : empty(t.noFriends)),
          sent.length > 0 && panel(t.sentRequests, h("ul.people", {}, sent.map(sentLine))),
          panel(
            t.opponents,
            opponents.rows.length ? h("ul.people", {}, opponents.rows.map(opponentLine)) : empty(t.noOpponents),
            opponents.moreButton(draw),
          ),
        ),
        h(
          "div.stack",
          { "data-key": "codes" },
          panel(
            t.myCode,
            h("p.big-code", {}, grouped(me.friend_code)),
            h("p.aside.centred", {}, t.codeAdvice),
            h("div.row.even", {}, shareButtons(t.copyLink, link.url), button(t.showQr, showQr)),
            h(
              "div.row.links",
              {},
              button(t.newCode, () => confirmFirst(t.askNewCode, t.newCode, renew, t.newCodeMeans)),
            ),
          ),
          panel(t.addByCode, codeForm()),
          h("p.centred", {}, h("a.aside-link", { href: "/blocked" }, t.blockedPlayers)),
        ),
      ),
    );
  }

  let [link] = await Promise.all([readCode(), friends.read(), opponents.read()]);
  draw();
  const refresh = () => Promise.all([friends.read(), opponents.read()]).then(draw, report);
  addEventListener("people-changed", refresh, { signal: visit.signal });
  // The home screen changes with each request, and with each friend who comes or goes.
  visit.onLeave(api.follow("home", "home", { onHome: () => friends.read().then(draw, report) }));
}

function codeForm() {
  /** @param {Record<string, string>} values */
  async function send({ code }) {
    await befriend({ code });
    document.querySelector("input[name=code]")?.closest("form")?.reset();
  }
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false", maxlength: 300 };
  return form(t.sendRequest, send, field(t.theirCode, "code", typing));
}

/** @param {Friend} friend */
const friendLine = (friend) => personLine(friend, friend.connected ? t.online : t.away, challengeLink(friend));

/** @param {Friend} request */
const sentLine = (request) =>
  personLine(
    request,
    t.friendships.sent,
    button(
      t.cancel,
      once(() => part(request, t.withdrawn)),
    ),
  );

/** @param {Opponent} opponent */
const opponentLine = (opponent) =>
  personLine(opponent, t.yourScore(t.score(opponent.wins, opponent.draws, opponent.losses)));
