/**
 * A game's rated players, all or among friends.
 *
 * @import {Visit} from "../app.js"
 * @import {Standing} from "../tablee/index.js"
 */
import { games, isGuest, me, report, tablee } from "../app.js";
import { h } from "../dom.js";
import { empty } from "../parts.js";
import { gameOf, rankedLine, registerPath, switcher } from "../people/layout.js";
import { Paged } from "../people/paged.js";
import { rating } from "../wording/figures.js";
import { t } from "../wording/people.js";

export const styles = ["people"];

/** @param {Visit} visit */
export default async function (visit) {
  const game = gameOf(visit.subject);
  const friends = visit.rest[0] === "friends";
  /** @type {Paged<Standing>} */
  const board = new Paged(visit, `/leaderboards/${game.id}?friends=${friends}`);
  const [own] = await Promise.all([
    tablee.apiWith({ signal: visit.signal }).getRatingHistory(me.id, game.id),
    board.read(),
  ]);

  const draw = () =>
    visit.show(
      `${t.leaderboard} · ${game.name}`,
      h(
        "div.stack.column",
        {},
        h(
          "header.heading",
          {},
          h("h1", {}, t.leaderboard),
          h("a.button", { href: `/player/${me.id}` }, t.myProfile),
        ),
        switcher(
          t.game,
          [...games.values()].map(({ id, name }) => [
            `/leaderboard/${id}${friends ? "/friends" : ""}`,
            name,
            id === game.id,
          ]),
        ),
        h(
          "section.panel.stack",
          { "aria-label": game.name },
          switcher(t.among, [
            [`/leaderboard/${game.id}`, t.everyone, !friends],
            [`/leaderboard/${game.id}/friends`, t.friends, friends],
          ]),
          !friends && !!own.rank && h("p.centred", {}, t.yourRank(own.rank)),
          board.rows.length
            ? h(
                "ol.people",
                {},
                board.rows.map((row) => rankedLine(row, t.record(row.matches, row.wins), rating(row.rating))),
              )
            : empty(friends ? t.noFriendRated : t.nobodyRated),
          board.moreButton(draw),
        ),
        !own.rank &&
          (isGuest()
            ? empty(t.guestsUnrated, h("a.button", { href: registerPath() }, t.register))
            : empty(t.howToBeRated, h("a.button", { href: `/new/${game.id}` }, t.openRatedTable))),
      ),
    );
  draw();
  addEventListener("people-changed", () => board.read().then(draw, report), { signal: visit.signal });
}
