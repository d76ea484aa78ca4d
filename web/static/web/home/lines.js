/**
 * Matches and tables, as lines of the front page's lists.
 *
 * @import {Children} from "../dom.js"
 * @import {About, Person} from "../people/control.js"
 * @import {HomeMatch} from "../tablee/index.js"
 * @import {Lobby} from "../wire.js"
 */
import { gameName, me } from "../app.js";
import { cover } from "../covers.js";
import { h } from "../dom.js";
import { verdict } from "../match/verdict.js";
import { face, playerButton } from "../people/control.js";
import { isFull, mySeat, waitingForMe } from "../tables.js";
import { until } from "../wording/figures.js";
import { t } from "../wording/lists.js";

/**
 * The face is that of the first other person there, and opens their menu.
 * @param {{href: string, game: string, people: Person[], state: string, urgent?: boolean, details?: (string | false | null)[], about?: About}} line
 */
function drawLine({ href, game, people, state, urgent = false, details = [], about }) {
  const others = people.filter(({ player, bot }) => bot || player !== me.id);
  const first = others.find(({ bot }) => !bot) ?? others[0];
  const names = others.map(({ name }, index) => [index ? ", " : "", h("bdi", {}, name)]);
  const facts = [others.length > 0 && gameName(game), ...details].filter(Boolean).join(" · ");
  return h(
    "li",
    { "data-key": href },
    first
      ? playerButton(first, about, face(first), !first.bot && h("span.unseen", {}, first.name))
      : h("span.person", {}, cover(game)),
    h(
      "a",
      { href },
      h("span.who", {}, h("b", {}, first ? names : gameName(game)), h("small", {}, facts)),
      h("span.tag", { "data-urgent": urgent }, state),
    ),
  );
}

/** @param {HomeMatch} match */
export function matchLine(match, myTurn = false) {
  const { id, game, seats, outcome, deadline, occasion, status } = match;
  const waiting = status === "paused" ? t.paused : t.theirTurn;
  return drawLine({
    href: `/match/${id}`,
    game,
    people: seats,
    state: outcome ? verdict(match) : myTurn ? t.yourTurn : waiting,
    urgent: myTurn,
    details: [occasion && t.occasions[occasion], myTurn && deadline && t.timeLeft(until(deadline))],
    about: { match: id },
  });
}

/** @param {Lobby} lobby */
export function lobbyLine(lobby) {
  const { game, members, seats, invited } = lobby;
  const line = { game, people: [...members, ...invited] };
  if (lobby.status === "playing") return drawLine({ ...line, href: `/match/${lobby.match}`, state: t.watch });
  const room = t.freeSeats(seats - members.length);
  if (!mySeat(lobby)) return drawLine({ ...line, href: `/invite/${lobby.code}`, state: room });
  const urgent = !!waitingForMe(lobby);
  const asked =
    invited.length > 0 && (invited.some(({ status }) => status === "pending") ? t.invited : t.declined);
  const state = urgent ? t.youAreAwaited : isFull(lobby) && lobby.match ? t.playAgain : asked || room;
  return drawLine({ ...line, href: `/lobby/${lobby.id}`, state, urgent });
}

/** @param {Children[]} lines */
export const drawLines = (lines) => h("ul.lines", {}, ...lines);
