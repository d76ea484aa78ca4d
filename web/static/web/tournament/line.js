/** @import {TournamentSummary, TournamentView} from "../tablee/index.js" */
import { gameName, me } from "../app.js";
import { cover } from "../covers.js";
import { h } from "../dom.js";
import { t } from "../wording/lists.js";

/** How far it has got. @param {Pick<TournamentView, "status" | "round" | "rounds"> & {cancelled?: boolean}} tournament */
export function stage({ status, cancelled, round, rounds }) {
  if (status === "finished") return cancelled ? t.cancelled : t.finished;
  return status === "open" ? t.notStarted : t.roundOf(round, rounds);
}

/** A line of a `ul.lines`. @param {TournamentSummary} tournament */
export function tournamentLine(tournament) {
  const { id, name, game, rank, organiser } = tournament;
  const facts = gameName(game) + (organiser?.player === me.id ? ` · ${t.youOrganise}` : "");
  return h(
    "li",
    { "data-key": id },
    h("span.person", {}, cover(game)),
    h(
      "a",
      { href: `/tournament/${id}` },
      h("span.who", {}, h("bdi", {}, name), h("small", {}, facts)),
      h("span.tag", {}, rank ? t.ranked(rank) : stage(tournament)),
    ),
  );
}
