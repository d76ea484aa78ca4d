/**
 * The front page's lists of what is the player's own.
 *
 * @import {Visit} from "../app.js"
 * @import {Children} from "../dom.js"
 * @import {Home, HomeTicket} from "../tablee/index.js"
 * @import {Lobby} from "../wire.js"
 */
import { change, gameName, go, once, report } from "../app.js";
import { cover } from "../covers.js";
import { button, h } from "../dom.js";
import { personLine } from "../people/control.js";
import { panel } from "../people/layout.js";
import { answers, challengeLink, requestLine } from "../people/requests.js";
import { isShared, loadMyTables, newestFirst, tableListeners, waitingForMe } from "../tables.js";
import { tournamentLine } from "../tournament/line.js";
import { t } from "../wording/lists.js";
import { t as people } from "../wording/people.js";
import { drawLines, lobbyLine, matchLine } from "./lines.js";

const SHORT = 4;
const TICK = 10_000;

/** @param {Visit} visit @param {() => void} redraw */
export function watchMine(visit, redraw) {
  /** The titles of the lists that are shown whole. @type {Set<string>} */
  const unfolded = new Set();
  // The home screen leaves out a table whose match is over, until someone wants a rematch.
  loadMyTables().catch(report);
  tableListeners.add(redraw);
  const timer = setInterval(() => document.hidden || redraw(), TICK);
  visit.onLeave(() => (clearInterval(timer), tableListeners.delete(redraw)));

  /** Nothing, if it is empty. @param {string} title @param {HTMLElement[]} lines @param {(lines: HTMLElement[]) => Children} [draw] */
  function list(title, lines, draw = drawLines) {
    if (!lines.length) return null;
    if (lines.length <= SHORT || unfolded.has(title)) return panel(title, draw(lines));
    const unfold = button(t.showAll(lines.length), () => (unfolded.add(title), redraw()));
    return panel(title, draw(lines.slice(0, SHORT)), h("div.row.links", {}, unfold));
  }

  /** @param {Home} home */
  return (home) => {
    const known = [...newestFirst(), .../** @type {Lobby[]} */ (home.lobbies)];
    const tables = [...new Map(known.map((table) => [table.id, table])).values()];
    const open = tables.filter(({ status }) => status === "open");
    // Only the latest table that nobody has asked to play at again is worth the top of the page.
    const idle = open.filter((table) => isShared(table) && table.match && !table.members.some(isAsking));
    const shared = open.filter((table) => isShared(table) && idle.indexOf(table) < 1);
    const going = [
      ...home.my_turn.map((match) => matchLine(match, true)),
      ...shared.filter(waitingForMe).map(lobbyLine),
      ...home.waiting.map((match) => matchLine(match)),
      ...shared.filter((table) => !waitingForMe(table)).map(lobbyLine),
      ...home.tickets.filter(({ lasting }) => lasting).map(ticketLine),
    ];
    const invitations = /** @type {Lobby[]} */ (home.invitations);
    const pressing = [
      list(t.myMatches, going, (lines) => [drawLines(lines), offerNotifications(home)]),
      list(
        t.invitations,
        [...invitations.map(invitationLine), ...home.friend_requests.map(requestLine)],
        ofPeople,
      ),
    ].filter(Boolean);
    // A turn that waits comes first. Otherwise an invitation does, since someone waits for it.
    if (!home.my_turn.length) pressing.reverse();
    return {
      pressing: pressing.length > 0 && h("div.pressing", {}, pressing),
      company: [
        list(t.tournaments, home.tournaments.map(tournamentLine)),
        list(
          t.friendsHere,
          home.connected_friends.map((one) =>
            personLine({ ...one, connected: true }, null, challengeLink(one)),
          ),
          ofPeople,
        ),
      ],
      past: [
        list(
          t.pastMatches,
          home.finished.map((match) => matchLine(match)),
        ),
        list(
          t.otherTables,
          [...open.filter((table) => !isShared(table) && !table.match), ...idle.slice(1)].map(lobbyLine),
        ),
      ],
    };
  };
}

/** @param {Lobby["members"][number]} member */
const isAsking = ({ bot, ready }) => ready && !bot;

/** To someone who waits for a person, and has never been asked by the browser. @param {Home} home */
const offerNotifications = ({ waiting }) =>
  "Notification" in window &&
  Notification.permission === "default" &&
  waiting.some(({ seats, turn }) => turn !== null && !seats[turn].bot) &&
  h("a.aside.centred", { href: "/account/notifications" }, t.notifyMe);

/** @param {HTMLElement[]} lines */
const ofPeople = (lines) => h("ul.people", {}, lines);

/** @param {Lobby} lobby */
function invitationLine(lobby) {
  const host = lobby.members.find(({ player }) => player === lobby.host) ?? lobby.members[0];
  const terms = [t.invitesYou(gameName(lobby.game)), t.perTurn(lobby.turn_seconds), lobby.rated && t.rated];
  async function accept() {
    const joined = await change("/lobbies/join", { code: lobby.code });
    const path = joined.status === "playing" ? `/match/${joined.match}` : `/lobby/${joined.id}`;
    // The socket may have led there already.
    if (location.pathname !== path) go(path);
  }
  const decline = () => change(`/lobbies/${lobby.id}/decline`);
  const line = personLine(host, terms.filter(Boolean).join(" · "), answers(host.name, accept, decline));
  line.dataset.key = lobby.id;
  return line;
}

/** @param {HomeTicket} ticket */
const ticketLine = ({ id, game, turn_seconds }) =>
  h(
    "li",
    { "data-key": id },
    h("span.person", {}, cover(game)),
    h(
      "span.who",
      {},
      h("b", {}, t.seeking),
      h("small", {}, `${gameName(game)} · ${people.clock(turn_seconds)}`),
    ),
    button(
      t.cancel,
      once(() => change(`/matchmaking/${id}`, undefined, "DELETE")),
    ),
  );
