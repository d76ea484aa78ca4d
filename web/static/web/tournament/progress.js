/** @import {TournamentView} from "../tablee/index.js" */
import { tablee } from "../app.js";
import { until } from "../wording/figures.js";
import { t } from "../wording/tournaments.js";

/** A bye alone ranks nobody. @param {TournamentView} tournament */
export const isRanked = ({ cancelled, standings }) =>
  !cancelled && standings.some(({ wins, draws }) => wins || draws);

/** What everyone is waiting for, in a sentence. @param {TournamentView} tournament */
export function progress({ status, cancelled, entrants, playing, next_round_at, standings }) {
  if (status === "open") return t.entered(entrants);
  if (cancelled) return t.wasCancelled;
  if (status === "finished")
    return t.winners(standings.filter(({ rank }) => rank === 1).map(({ name }) => name));
  if (playing) return t.stillPlaying(playing);
  return next_round_at && Date.parse(next_round_at) > tablee.now() + 1000
    ? t.nextRoundIn(until(next_round_at))
    : t.dealing;
}
