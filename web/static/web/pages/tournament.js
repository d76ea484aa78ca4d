/**
 * One tournament, live, for its entrants and its organiser.
 *
 * @import {Visit} from "../app.js"
 * @import {PairingView, TournamentStanding, TournamentView} from "../tablee/index.js"
 */
import { announce, gameName, go, once, tablee } from "../app.js";
import { button, h } from "../dom.js";
import { empty, openDialog } from "../parts.js";
import { personLine, playerButton } from "../people/control.js";
import { panel, rankedLine } from "../people/layout.js";
import { drawQr, shareButtons } from "../people/sharing.js";
import { follow } from "../tournament/following.js";
import { stage } from "../tournament/line.js";
import { drawControls, isMine, removeButton } from "../tournament/organiser.js";
import { drawOwnPart } from "../tournament/own-part.js";
import { isRanked, progress } from "../tournament/progress.js";
import { number } from "../wording/figures.js";
import { t as lists } from "../wording/lists.js";
import { t as people } from "../wording/people.js";
import { t } from "../wording/tournaments.js";

export const styles = ["people", "tournament"];

const SHORT = 40;

/** @param {Visit} visit */
export default async function (visit) {
  const feed = await follow(visit, () => draw());
  let before = feed.tournament;
  let limit = SHORT;

  const showAll = once(async () => {
    await feed.readWhole();
    limit = Infinity;
    draw();
  });

  function draw() {
    const { tournament } = feed;
    const { name, status, entrants, standings, pairings, you, round } = tournament;
    const [dealt, moved] = [you?.match !== before.you?.match, stage(tournament) !== stage(before)];
    before = tournament;
    // Only a match dealt during the visit: "back" from it must not lead there again.
    if (dealt && you?.match) return go(`/match/${you.match}`);
    if (moved) announce(stage(tournament));
    const line = status === "open" ? entrantLine : standingLine;
    const lines = standings.slice(0, limit).map((entrant) => line(tournament, entrant));
    const more = entrants > limit && button(lists.showAll(entrants), showAll, { "data-more": true });
    visit.show(
      name,
      drawHeader(tournament),
      h(
        "div.tournament",
        { "data-alone": !you && !isMine(tournament) },
        h(
          "div.stack",
          { "data-key": "own" },
          you && drawOwnPart(tournament, you),
          isMine(tournament) && drawControls(tournament),
          (status === "open" || isMine(tournament)) && drawInvitation(tournament),
        ),
        h(
          "div.stack",
          { "data-key": "all" },
          panel(
            status === "open" ? t.entrants : t.standings,
            lines.length ? h("ol.people", {}, lines) : empty(t.nobodyYet),
            more,
            status !== "open" && h("p.aside", {}, t.scoring[tournament.format]),
          ),
          pairings.length > 0 &&
            panel(t.tablesOf(round), h("ol.tables", {}, pairings.slice(0, limit).map(tableLine))),
        ),
      ),
    );
  }
  draw();
}

/** @param {TournamentView} tournament */
function drawHeader(tournament) {
  const { id, name, game, format, turn_seconds, organiser, status, cancelled } = tournament;
  return h(
    "header.panel.banner",
    { "data-won": status === "finished" && !cancelled },
    h("div.heading", {}, h("h1", {}, h("bdi", {}, name)), h("span.tag", {}, stage(tournament))),
    h(
      "p.aside",
      {},
      [gameName(game), t.formats[format], lists.perTurn(turn_seconds)].join(" · "),
      organiser && [` · ${t.by} `, playerButton(organiser, { tournament: id }, h("bdi", {}, organiser.name))],
    ),
    h("p.progress", {}, progress(tournament)),
  );
}

/** @param {TournamentView} tournament */
function drawInvitation({ code, join_url }) {
  async function showQr() {
    const qr = await tablee.api.getQrCode({ path: new URL(join_url).pathname });
    openDialog(t.scanToJoin, (close) => [h("div", {}, drawQr(qr)), h("div.row", {}, button(t.close, close))]);
  }
  return panel(
    t.codeToJoin,
    h("p.big-code", {}, code),
    h("div.row.even", {}, shareButtons(people.copyLink, join_url), button(people.showQr, once(showQr))),
  );
}

/** @param {TournamentView} tournament @param {TournamentStanding} entrant */
const entrantLine = (tournament, entrant) =>
  personLine(entrant, null, isMine(tournament) && removeButton(tournament, entrant));

/** @param {TournamentView} tournament @param {TournamentStanding} entrant */
function standingLine(tournament, entrant) {
  const { wins, draws, losses, byes, status, points, buchholz, sonneborn_berger } = entrant;
  const tieBreak = tournament.format === "swiss" ? buchholz : sonneborn_berger;
  const score = people.score(wins, draws, losses) + (byes ? `, ${t.byes(byes)}` : "");
  const detail = t.absences[status] ?? `${score} · ${t.tieBreak(number(tieBreak))}`;
  return rankedLine(
    isRanked(tournament) ? entrant : { ...entrant, rank: null },
    detail,
    number(points),
    isMine(tournament) && removeButton(tournament, entrant),
  );
}

/** @param {PairingView} pairing */
function tableLine({ table, seats, result }) {
  const [first, second] = seats.map((seat) => playerButton(seat, {}, h("bdi", {}, seat.name)));
  const score = result ? seats.map(({ points }) => number(points ?? 0)).join(" – ") : t.underWay;
  return h(
    "li",
    { "data-key": table },
    first,
    h("span.tag", {}, score),
    second ?? h("span.aside", {}, t.noOpponent),
  );
}
