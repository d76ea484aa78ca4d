/** @import {MatchSummary} from "../wire.js" */
import { t } from "../app.js";

/** @param {MatchSummary} match */
export const winners = ({ seats, outcome }) => [...seats.keys()].filter((seat) => outcome?.ranks[seat] === 1);

/** @param {MatchSummary} match */
export function verdict(match) {
  const { seats, outcome, you } = match;
  if (!outcome || match.status === "aborted" || outcome.reason === "abandoned") return t.stopped;
  if (seats.length === 1 && outcome.reason !== "completed") return t.lost;
  if (seats.length === 1) return t.soloDone[match.game]?.(outcome.rounds) ?? t.matchOver;
  const [first, ...others] = winners(match);
  if (others.length) return t.tie;
  return first === you ? t.youWin : t.wins(seats[first].name);
}
