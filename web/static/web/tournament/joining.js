/**
 * Where a tournament's code and link lead.
 *
 * @import {Visit} from "../app.js"
 */
import { gameName, go, me, tablee } from "../app.js";
import { nameField, rename } from "../chrome.js";
import { cover } from "../covers.js";
import { h } from "../dom.js";
import { form, notice } from "../parts.js";
import { TableeError } from "../tablee/index.js";
import { t as lists } from "../wording/lists.js";
import { t } from "../wording/tournaments.js";

/** @param {Visit} visit */
export async function showJoining(visit) {
  const calls = tablee.apiWith({ signal: visit.signal });
  const [invite, mine] = await Promise.all([
    calls
      .getTournamentInvite(visit.rest[0])
      .catch((error) => (TableeError.is(error, "not_found") ? null : Promise.reject(error))),
    calls.listTournaments(),
  ]);
  const back = h("a.button", { href: "/tournaments", "data-primary": true }, t.typeCode);
  if (!invite) return visit.show(t.deadCode, notice(t.deadCode, t.deadCodeWhy, back));
  const known = mine.results.find(({ code }) => code === invite.code);
  if (known) return go(`/tournament/${known.id}`, { replace: true });
  const { code, name, game, format, turn_seconds, organiser_name, entrants, joinable, status } = invite;

  /** @param {Record<string, string>} values */
  async function join({ name }) {
    if (name !== me.name) await rename(name);
    go(`/tournament/${(await tablee.apiWith({ tries: 3 }).joinTournament({ code })).id}`, { replace: true });
  }

  const draw = () =>
    visit.show(
      name,
      h(
        "section.panel.stack.narrow.covered",
        {},
        cover(game),
        h("h1", {}, h("bdi", {}, name)),
        h("p", {}, [gameName(game), t.formats[format], lists.perTurn(turn_seconds)].join(" · ")),
        h(
          "p.aside",
          {},
          organiser_name && [t.organisedBy, " ", h("bdi", {}, organiser_name), ". "],
          t.entered(entrants),
        ),
        joinable
          ? [status === "playing" && h("p", {}, t.lateEntry), form(t.enter, join, nameField())]
          : [h("p.refusal", {}, status === "finished" ? t.over : t.closed), back],
      ),
    );
  addEventListener("renamed", draw, { signal: visit.signal });
  draw();
}
