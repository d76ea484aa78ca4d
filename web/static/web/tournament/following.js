/**
 * A tournament, kept up to date for as long as its page shows.
 *
 * @import {Visit} from "../app.js"
 * @import {TournamentView} from "../tablee/index.js"
 */
import { report, tablee } from "../app.js";
import { Refusal } from "../connection.js";
import { TableeError } from "../tablee/index.js";
import { t } from "../wording/tournaments.js";

const WHOLE_EVERY = 3000;

/** The server does not tell a wrong address from someone else's tournament. @param {unknown} error */
const reworded = (error) => (TableeError.is(error, "not_found") ? new Refusal({ detail: t.notYours }) : error);

/**
 * The socket gives an entrant the top of the standings alone. After `readWhole`, the rest is read
 * too, a little behind.
 * @param {Visit} visit @param {() => void} redraw Also called each second of a break, for its countdown.
 */
export async function follow(visit, redraw) {
  const { subject, signal } = visit;
  const live = await tablee.tournament(subject, { signal }).catch((error) => Promise.reject(reworded(error)));
  visit.onLeave(() => live.close());
  let whole = live.tournament;
  let wanted = false;
  let reading = false;
  const isCut = () => live.tournament.standings.length < live.tournament.entrants;

  async function catchUp() {
    if (!wanted || reading || !isCut() || whole.version >= live.tournament.version) return;
    reading = true;
    try {
      whole = await tablee.apiWith({ signal }).getTournament(subject);
      redraw();
    } finally {
      reading = false;
    }
  }

  visit.onLeave(live.onChange(() => (live.error ? visit.fail(reworded(live.error)) : redraw())));
  const timers = [
    setInterval(() => catchUp().catch(report), WHOLE_EVERY),
    setInterval(() => live.tournament.next_round_at && redraw(), 1000),
  ];
  visit.onLeave(() => timers.forEach(clearInterval));
  return {
    /** @returns {TournamentView} */
    get tournament() {
      const latest = live.tournament;
      return wanted && isCut() ? { ...latest, standings: whole.standings, pairings: whole.pairings } : latest;
    },
    async readWhole() {
      wanted = true;
      await catchUp();
    },
  };
}
