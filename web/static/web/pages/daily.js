/**
 * A day's deal: the player's attempt and streak, the day's leaderboard, and the days before.
 *
 * @import {Visit} from "../app.js"
 * @import {Daily, DailyLeaderboard, DailyResult, DailyScore, DailyStanding} from "../tablee/index.js"
 */
import { games, go, isGuest, me, once, report, tablee } from "../app.js";
import { cover } from "../covers.js";
import { button, h } from "../dom.js";
import { empty } from "../parts.js";
import { figures, gameOf, panel, rankedLine, registerPath, switcher } from "../people/layout.js";
import { Paged } from "../people/paged.js";
import { shareButtons } from "../people/sharing.js";
import { t } from "../wording/daily.js";
import { day, until } from "../wording/figures.js";
import { t as people } from "../wording/people.js";

export const styles = ["people", "daily"];

const TICK = 3000;
const REFRESH_EVERY = 30_000;
const DAYS_LISTED = 14;
const A_DAY = 86_400_000;

/** @param {Visit} visit */
export default async function (visit) {
  const game = gameOf(visit.subject);
  const [asked] = visit.rest;
  const friends = new URLSearchParams(location.search).has("friends");
  const calls = tablee.apiWith({ signal: visit.signal });
  const query = new URLSearchParams({ friends: String(friends), day: asked ?? "", limit: "20" });
  /** @type {Paged<DailyStanding, DailyLeaderboard>} */
  const board = new Paged(visit, `/daily/${game.id}/leaderboard?${query}`);
  let readAt = 0;

  async function read() {
    readAt = Date.now();
    return (await Promise.all([calls.getDaily(game.id, { day: asked }), board.read()]))[0];
  }

  const [first, latest] = await Promise.all([read(), asked ? calls.getDaily(game.id) : null]);
  let deal = first;

  function draw() {
    const title = deal.today ? t.todaysDeal : t.pastDeal;
    const path = location.pathname;
    visit.show(
      `${title} · ${game.name}`,
      h("header.heading", {}, h("h1", {}, title), h("span.aside", {}, day(deal.day, { dateStyle: "full" }))),
      h(
        "div.pair",
        {},
        h(
          "div.stack",
          { "data-key": "deal" },
          switcher(
            people.game,
            [...games.values()].map(({ id, name }) => [
              `/daily/${id}${asked ? `/${asked}` : ""}`,
              name,
              id === game.id,
            ]),
          ),
          h("section.panel.stack.covered", { "aria-label": game.name }, cover(game.id), drawAttempt(deal)),
        ),
        h(
          "div.stack",
          { "data-key": "board" },
          panel(
            people.leaderboard,
            switcher(people.among, [
              [path, people.everyone, !friends],
              [`${path}?friends`, people.friends, friends],
            ]),
            drawBoard(board, friends),
            board.moreButton(draw),
            !friends && h("p.aside", {}, t.registeredOnly),
            !friends && isGuest() && h("a.button", { href: registerPath() }, people.register),
          ),
          drawDays(deal, (latest ?? deal).day),
        ),
      ),
    );
  }

  draw();
  const refresh = () => read().then((now) => ((deal = now), draw()), report);
  // The bot's result comes a few seconds after the deal.
  const timer = setInterval(() => {
    if (!document.hidden && (!deal.bot || Date.now() - readAt > REFRESH_EVERY)) refresh();
  }, TICK);
  visit.onLeave(() => clearInterval(timer));
  addEventListener("people-changed", refresh, { signal: visit.signal });
}

/** @param {Daily} deal */
function drawAttempt(deal) {
  const { game, today, match, result, practice, sealed, opponent } = deal;
  const play = once(async () => {
    const frame = await tablee.connection.request("POST", `/daily/${game}`, today ? {} : { day: deal.day }, {
      tries: 3,
    });
    go(`/match/${frame.match}`);
  });
  const unfinished = (!result && match) || (practice && !practice.result && practice.match);
  const playable = today ? !match : !sealed;
  const again = !!(result || practice);
  return [
    result && drawResult(result),
    practice?.result && h("p.centred", {}, t.lastPractice(summary(practice.result))),
    !result &&
      h("p", {}, today ? t.oneAttempt : t.unranked, " ", opponent ? t.againstBot(t.levels[opponent]) : t.alone),
    !result && h("p.aside", {}, deal.goal),
    unfinished
      ? h("a.button", { href: `/match/${unfinished}`, "data-primary": true }, t.resume)
      : playable && button(today ? t.play : again ? t.playAgain : t.practise, play, { "data-primary": true }),
    !today && sealed && !unfinished && h("p", {}, t.stillSealed),
    today && figures([t.streak, deal.streak], [t.bestStreak, deal.best_streak]),
    today && h("p.aside.centred", {}, t.nextDeal(until(deal.ends_at))),
    result && match && h("div.row.links", {}, h("a.button", { href: `/replay/${match}` }, t.replay)),
    result && sealed && h("p.aside.centred", {}, t.analysisLater),
  ];
}

/** @param {DailyResult} result */
const drawResult = ({ verdict, score, rounds, rank, share }) =>
  h(
    "div.stack",
    {},
    h("h2.verdict", {}, t.verdicts[verdict] ?? t.matchOver),
    figures([t.points, score], [t.rounds, rounds], !!rank && [people.rank, rank]),
    h("p.to-share", {}, share),
    h("div.row.even", {}, shareButtons(t.copyResult, share)),
  );

/** @param {DailyScore} score */
const summary = ({ verdict, rounds, score }) =>
  `${t.outcomes[verdict] ?? verdict} · ${t.inRounds(rounds)} · ${t.pts(score)}`;

/** @param {Paged<DailyStanding, DailyLeaderboard>} board @param {boolean} friends */
function drawBoard({ rows, first }, friends) {
  const { bot, mine } = first ?? {};
  /** @param {Parameters<typeof rankedLine>[0] & DailyScore} row */
  const line = (row) =>
    rankedLine(row, `${t.outcomes[row.verdict] ?? row.verdict} · ${t.inRounds(row.rounds)}`, t.pts(row.score));
  const all = mine && !rows.some(({ player }) => player === me.id) ? [...rows, mine] : rows;
  const lines = all.map(line);
  if (bot) {
    const name = t.theBot(t.levels[bot.level] ?? bot.level);
    lines.splice(
      all.filter(({ rank }) => rank < bot.rank).length,
      0,
      line({ ...bot, name, player: null, bot: bot.level, rank: null }),
    );
  }
  return [
    lines.length > 0 && h("ol.people", {}, lines),
    !rows.length && empty(friends ? t.noFriendYet : t.nobodyYet),
  ];
}

/** @param {Daily} deal @param {string} today */
function drawDays({ game, day: shown }, today) {
  const days = Array.from({ length: DAYS_LISTED }, (_, back) =>
    new Date(Date.parse(today) - (DAYS_LISTED - 1 - back) * A_DAY).toISOString().slice(0, 10),
  );
  /** @param {string} date */
  const link = (date) =>
    h(
      "a",
      {
        href: `/daily/${game}${date === today ? "" : `/${date}`}`,
        "aria-current": date === shown ? "page" : null,
      },
      h("small", {}, day(date, { weekday: "short" })),
      " ",
      h("b", {}, day(date, { day: "numeric" })),
      h("span.unseen", {}, ` ${day(date, { month: "long" })}`),
    );
  return panel(t.pastDays, h("p.aside", {}, t.pastDaysMean), h("div.calendar", {}, days.map(link)));
}
