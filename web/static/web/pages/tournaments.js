/**
 * The player's tournaments, and the ways into one.
 *
 * @import {Visit} from "../app.js"
 * @import {TournamentSummary} from "../tablee/index.js"
 */
import { api, go, report, tablee } from "../app.js";
import { Refusal } from "../connection.js";
import { h } from "../dom.js";
import { empty, field, form } from "../parts.js";
import { panel } from "../people/layout.js";
import { Paged } from "../people/paged.js";
import { goToEntry } from "../tournament/entry.js";
import { showJoining } from "../tournament/joining.js";
import { tournamentLine } from "../tournament/line.js";
import { showMaking } from "../tournament/making.js";
import { t } from "../wording/tournaments.js";

export const styles = ["people", "lists", "tournament"];

/** @type {Map<string, (visit: Visit) => Promise<void>>} */
const PAGES = new Map([
  ["", showList],
  ["new", showMaking],
  ["join", showJoining],
  ["from", goToThatOfMatch],
]);

/** @param {Visit} visit */
export default async function (visit) {
  const page = PAGES.get(visit.subject === "join" && !visit.rest.length ? "" : visit.subject);
  if (!page) throw new Refusal({ detail: t.notYours });
  await page(visit);
}

/** @param {Visit} visit */
async function showList(visit) {
  /** @type {Paged<TournamentSummary>} */
  const mine = new Paged(visit, "/tournaments?limit=20");
  const typing = {
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: "K7M2QX",
  };
  const draw = () =>
    visit.show(
      t.tournaments,
      h("header.heading", {}, h("h1", {}, t.tournaments)),
      h(
        "div.tournament",
        {},
        h(
          "div.stack",
          {},
          panel(
            t.joinOne,
            form(t.join, ({ code }) => goToEntry(code), field(t.code, "code", typing)),
          ),
          panel(t.makeOne, h("p", {}, t.makeWhy), h("a.button", { href: "/tournaments/new" }, t.newTournament)),
        ),
        panel(
          t.myTournaments,
          mine.rows.length ? h("ul.lines", {}, mine.rows.map(tournamentLine)) : empty(t.noTournaments),
          mine.moreButton(draw),
        ),
      ),
    );
  await mine.read();
  draw();
  visit.onLeave(api.follow("home", "home", { onHome: () => mine.read().then(draw, report) }));
}

/** @param {Visit} visit */
async function goToThatOfMatch({ rest, signal }) {
  const [found] = (await tablee.apiWith({ signal }).listTournaments({ match: rest[0] })).results;
  go(found ? `/tournament/${found.id}` : "/tournaments", { replace: true });
}
