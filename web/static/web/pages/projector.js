/**
 * A tournament for a room to look at: how to enter it, and its standings, a screenful at a time.
 *
 * @import {Visit} from "../app.js"
 * @import {TournamentStanding} from "../tablee/index.js"
 */
import { gameName, report, tablee } from "../app.js";
import { cover } from "../covers.js";
import { button, h, prefersStillness } from "../dom.js";
import { drawQr } from "../people/sharing.js";
import { follow } from "../tournament/following.js";
import { stage } from "../tournament/line.js";
import { isMine, startButton } from "../tournament/organiser.js";
import { isRanked, progress } from "../tournament/progress.js";
import { number } from "../wording/figures.js";
import { t } from "../wording/tournaments.js";

export const styles = ["people", "projector"];
export const immersive = true;

/** A class fits on one screen. */
const SCREENFUL = 32;
const ONE_COLUMN = 10;
const TURN_EVERY = 8000;

/** @param {Visit} visit */
export default async function (visit) {
  const calls = tablee.apiWith({ signal: visit.signal });
  let draw = () => {};
  const feed = await follow(visit, () => draw());
  const { code, join_url } = feed.tournament;
  const link = new URL(join_url);
  const readJoinable = async () => (await calls.getTournamentInvite(code)).joinable;
  const [qr, first] = await Promise.all([
    calls.getQrCode({ path: link.pathname }),
    readJoinable(),
    feed.readWhole(),
  ]);
  let joinable = first;
  let shownStage = stage(feed.tournament);
  let screen = 0;
  let turning = !prefersStillness();

  const screens = () => Math.max(1, Math.ceil(feed.tournament.standings.length / SCREENFUL));

  /** @param {number} by */
  function turn(by) {
    screen = (screen + by + screens()) % screens();
    draw();
  }

  draw = () => {
    const { tournament } = feed;
    const { id, name, game, status, standings, pairings } = tournament;
    if (stage(tournament) !== shownStage) {
      [shownStage, screen] = [stage(tournament), 0];
      readJoinable().then((now) => ((joinable = now), draw()), report);
    }
    const open = status === "open";
    const from = Math.min(screen, screens() - 1) * SCREENFUL;
    // Whoever has just entered looks for their name.
    const shown = (open && screens() > 1 ? [...standings].reverse() : standings).slice(from, from + SCREENFUL);
    const columns = standings.length > ONE_COLUMN ? 2 : 1;
    const rows = Math.max(ONE_COLUMN - 2, Math.ceil(Math.min(standings.length, SCREENFUL) / columns));
    const ranked = isRanked(tournament);
    const atTable = new Set(
      pairings.flatMap(({ seats, result }) => (result ? [] : seats.map(({ player }) => player))),
    );
    /** @param {TournamentStanding} entrant */
    const line = ({ player, name, rank, points, status }) =>
      h(
        "li",
        { "data-status": status },
        ranked && h("span.place", { "data-rank": points ? rank : null }, rank),
        h("bdi", {}, name),
        atTable.has(player) && h("i", { role: "img", "aria-label": t.underWay }),
        !open && h("b", {}, number(points)),
      );
    visit.show(
      name,
      h(
        "div.projector",
        { "data-open": open },
        h(
          "section.way-in",
          {},
          h("h1", {}, h("bdi", {}, name)),
          joinable
            ? [
                h("p", {}, t.goTo, " ", h("b", {}, link.host, h("wbr"), "/tournaments")),
                h("p.code-to-type", {}, code),
                drawQr(qr),
              ]
            : [h("p", {}, gameName(game)), cover(game)],
        ),
        h(
          "section.field-of-play",
          { "aria-label": open ? t.entrants : t.standings },
          h(
            "header",
            {},
            !open && h("h2", {}, shownStage),
            h("p", { "data-playing": atTable.size > 0 }, progress(tournament)),
          ),
          shown.length
            ? h("ol", { "--rows": rows, "--columns": columns }, shown.map(line))
            : h("p.empty", {}, t.nobodyYet),
          h(
            "div.row",
            {},
            h("a.button", { href: `/tournament/${id}` }, t.leaveProjector),
            document.fullscreenEnabled && button(t.fullScreen, toggleFullScreen),
            screens() > 1 && [
              button("‹", () => turn(-1), { "aria-label": t.previous, "data-repeat": true }),
              h("span", {}, t.shownOf(from + 1, from + shown.length, standings.length)),
              button("›", () => turn(1), { "aria-label": t.next, "data-repeat": true }),
              button(turning ? t.hold : t.turnPages, () => ((turning = !turning), draw()), {
                "data-key": "turning",
              }),
            ],
            open && isMine(tournament) && startButton(tournament),
          ),
        ),
      ),
    );
  };
  draw();
  const timer = setInterval(() => turning && screens() > 1 && turn(1), TURN_EVERY);
  visit.onLeave(() => clearInterval(timer));
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
