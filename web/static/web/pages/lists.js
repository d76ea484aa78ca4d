/**
 * The front page's lists: the player's matches, open tables, and matches to watch.
 *
 * @import {Visit} from "../app.js"
 * @import {Children} from "../dom.js"
 * @import {Lobby, MatchSummary} from "../wire.js"
 */
import { gameName, listen, report } from "../app.js";
import { button, h } from "../dom.js";
import { verdict } from "../match/verdict.js";
import {
  isFull,
  isShared,
  loadMyTables,
  mySeat,
  newestFirst,
  tableListeners,
  waitingForMe,
} from "../tables.js";
import { t } from "../wording/home.js";

const REFRESH_EVERY = 10_000;
const SHORT = 4;
const STEP = 6;
const LONGEST = 60;

/**
 * `pressing` is what waits for the player, and goes at the top of the page.
 * @param {Visit} visit @param {(lists: {pressing: Children, others: Children}) => void} show
 */
export async function watchLists(visit, show) {
  let limit = STEP;
  let unfolded = false;
  /** @type {{results: any[], next: string | null}[]} */
  let pages = [];
  let asked = 0;

  async function read() {
    const turn = ++asked;
    const paths = [
      "/matches?status=playing&limit=200",
      `/matches?limit=${limit}`,
      `/lobbies?free_seat=true&rated=false&attended=true&limit=${limit}`,
      `/lobbies?playing=true&limit=${limit}`,
    ];
    const answers = await Promise.all(paths.map(visit.get));
    if (turn === asked || !pages.length) pages = answers;
  }

  function draw() {
    const [live, recent, open, playing] = pages.map((page) => page.results);
    /** @type {MatchSummary[]} */
    const matches = [...new Map([...live, ...recent].map((match) => [match.match, match])).values()];
    const going = matches.filter((match) => !match.outcome);
    const tables = newestFirst().filter((table) => table.status === "open");
    const shared = tables.filter(isShared);
    const unshared = tables.filter((table) => !isShared(table));
    const mine = [
      ...going.filter(isMyTurn).map(matchLine),
      ...shared.filter(waitingForMe).map(lobbyLine),
      ...going.filter((match) => !isMyTurn(match)).map(matchLine),
      ...shared.filter((table) => !waitingForMe(table) && !isFull(table)).map(lobbyLine),
      ...shared.filter((table) => !waitingForMe(table) && isFull(table)).map(lobbyLine),
    ];
    const folded = !unfolded && mine.length > SHORT;
    const unfold = button(t.showAll(mine.length), () => ((unfolded = true), draw()));
    const more = unshared.length > limit || pages.slice(1).some((page) => page.next);
    show({
      pressing:
        mine.length > 0 &&
        h(
          "div.pressing",
          {},
          drawList(
            t.myMatches,
            "",
            folded ? mine.slice(0, SHORT) : mine,
            folded && h("div.row.links", {}, unfold),
          ),
        ),
      others: h(
        "div.lists",
        {},
        drawList(t.openTables, t.noTables, open.map(lobbyLine)),
        drawList(t.toWatch, t.nothingToWatch, playing.map(lobbyLine)),
        drawList(t.pastMatches, t.noMatches, matches.filter((match) => match.outcome).map(matchLine)),
        unshared.length > 0 && drawList(t.otherTables, "", unshared.slice(0, limit).map(lobbyLine)),
        limit < LONGEST && more && button(t.showMore, () => ((limit += 3 * STEP), refresh())),
      ),
    });
  }

  const refresh = () => read().then(draw, report);
  // Before anything shows, or the lists would push the buttons away from under a finger.
  await Promise.all([read(), loadMyTables()]);
  draw();
  const timer = setInterval(() => document.hidden || refresh(), REFRESH_EVERY);
  tableListeners.add(draw);
  visit.onLeave(() => (clearInterval(timer), tableListeners.delete(draw)));
  for (const type of ["match_started", "your_turn", "match_ended"]) listen(type, refresh, visit.signal);
}

/** @param {string} title @param {string} none @param {Children[]} lines @param {Children} [last] */
function drawList(title, none, lines, last) {
  return h(
    "section.panel",
    { "aria-label": title, "data-key": title },
    h("h2", {}, title),
    lines.length ? h("ul.lines", {}, ...lines) : h("p.aside", {}, none),
    last,
  );
}

/** @param {string} href @param {string} game @param {{name: string}[]} people @param {string} state */
function line(href, game, people, state, urgent = false) {
  const names = people.map(({ name }, index) => [index ? ", " : "", h("bdi", {}, name)]);
  return h(
    "li",
    { "data-key": href },
    h(
      "a",
      { href },
      h("span.who", {}, h("b", {}, gameName(game)), h("small", {}, names)),
      h("span.tag", { "data-urgent": urgent }, state),
    ),
  );
}

/** @param {MatchSummary} match */
const isMyTurn = ({ status, turn, you, seats }) =>
  status === "playing" && you !== null && turn === you && !seats[you].bot;

/** @param {MatchSummary} match */
function matchLine(match) {
  const state = match.outcome ? verdict(match) : isMyTurn(match) ? t.yourTurn : t.underWay;
  return line(`/match/${match.match}`, match.game, match.seats, state, isMyTurn(match));
}

/** @param {Lobby} lobby */
function lobbyLine(lobby) {
  const { game, members, seats } = lobby;
  if (lobby.status === "playing") return line(`/match/${lobby.match}`, game, members, t.watch);
  const room = t.freeSeats(seats - members.length);
  if (!mySeat(lobby)) return line(`/invite/${lobby.code}`, game, members, room);
  const awaited = !!waitingForMe(lobby);
  const state = awaited ? t.youAreAwaited : isFull(lobby) && lobby.match ? t.playAgain : room;
  return line(`/lobby/${lobby.id}`, game, members, state, awaited);
}
