/**
 * What a tournament holds for the player: their match, their results, leaving and coming back.
 *
 * @import {PairingView, TournamentEntry, TournamentView} from "../tablee/index.js"
 */
import { go, me, once, tablee } from "../app.js";
import { button, h } from "../dom.js";
import { confirmFirst } from "../parts.js";
import { personLine } from "../people/control.js";
import { figures, panel } from "../people/layout.js";
import { number } from "../wording/figures.js";
import { t } from "../wording/tournaments.js";

const calls = () => tablee.apiWith({ tries: 3 });

/** @param {TournamentView} tournament @param {TournamentEntry} you */
export function drawOwnPart({ id, code, status, organiser }, { standing, pairings, match }) {
  const join = once(() => calls().joinTournament({ code }));
  const going = status !== "finished";
  const active = standing.status === "active";

  async function withdraw() {
    await calls().withdrawFromTournament(id);
    // Someone who leaves before their first round can no longer see it.
    if (!pairings.length && organiser?.player !== me.id) go("/tournaments", { replace: true });
  }

  const awaited = status === "open" ? t.youAreIn : t.betweenMatches;
  return panel(
    t.myPart,
    match
      ? h("a.button", { href: `/match/${match}`, "data-primary": true }, t.playMyMatch)
      : going && h("p", { role: "status" }, active ? awaited : t.youWithdrew),
    going && !active && button(t.comeBack, join),
    pairings.some(({ result }) => result) &&
      figures([t.rank, standing.rank], [t.points, number(standing.points)]),
    pairings.length > 0 && h("ul.people", {}, [...pairings].reverse().map(roundLine)),
    going &&
      active &&
      h(
        "div.row.links",
        {},
        button(t.withdraw, () => confirmFirst(t.askWithdraw, t.withdraw, withdraw, t.withdrawMeans)),
      ),
  );
}

/** @param {PairingView} pairing */
function roundLine({ round, seats, match, result }) {
  const rival = seats.find(({ player }) => player !== me.id);
  const points = seats.find(({ player }) => player === me.id)?.points ?? null;
  const said = points === null ? t.underWay : t.pointsWon(points);
  const value = match ? h("a.value", { href: `/match/${match}` }, said) : h("b.value", {}, said);
  const detail = [t.round(round), result && t.results[result]].filter(Boolean).join(" · ");
  const line = personLine(rival ?? { player: null, name: t.noOpponent }, detail, value);
  line.dataset.key = String(round);
  return line;
}
