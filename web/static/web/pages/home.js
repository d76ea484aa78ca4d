/**
 * The front page: start a match in one press, or find one that is going on.
 *
 * @import {Visit} from "../app.js"
 * @import {Listing} from "../wire.js"
 */
import { change, games, go, once, saved } from "../app.js";
import { rulesButton } from "../chrome.js";
import { button, h } from "../dom.js";
import { cover } from "../covers.js";
import { act, openTable } from "../tables.js";
import { codeForm } from "./by-code.js";
import { segments } from "./fields.js";
import { watchLists } from "./lists.js";
import { t } from "../wording/home.js";

export const styles = ["pages"];

/** @param {Visit} visit */
export default async function (visit) {
  const erased = location.search === "?erased";
  if (erased) history.replaceState(null, "", "/");
  await watchLists(visit, ({ pressing, others }) =>
    visit.show(
      t.tagline,
      erased && h("p.panel.pressing", { role: "status" }, t.erased),
      pressing,
      h("header.hero", {}, h("h1", {}, t.tagline), h("p", {}, t.pitch)),
      h("div.boxes", {}, [...games.values()].map(drawBox)),
      codeForm(),
      others,
    ),
  );
}

/** @param {Listing} game */
function drawBox({ id, name, min_seats, max_seats }) {
  const level = () => saved.get(`level.${id}`) ?? "easy";
  const seats = Math.min(Math.max(2, min_seats), max_seats);
  const invite = async () => go(`/lobby/${(await openTable({ game: id, seats })).id}`);
  return h(
    "section.box",
    { "aria-label": name },
    cover(id),
    h(
      "div.stack",
      {},
      h("div.title", {}, h("h2", {}, name), h("span.tag", {}, t.seatRange(min_seats, max_seats))),
      h("p.blurb", {}, t.blurbs[id]),
      segments(t.botLevel, `level-${id}`, Object.entries(t.levels), level(), (chosen) =>
        saved.set(`level.${id}`, chosen),
      ),
      button(
        t.playBot,
        once(() => playAtOnce(id, Array(seats - 1).fill(level()))),
        { "data-primary": true },
      ),
      h(
        "div.row.even",
        {},
        button(t.inviteFriend, once(invite)),
        h("a.button", { href: `/quick/${id}` }, t.quickMatch),
      ),
      h(
        "div.row.links",
        {},
        min_seats === 1 &&
          button(
            t.playSolo,
            once(() => playAtOnce(id, [])),
          ),
        h("a.button", { href: `/new/${id}` }, t.customise),
        rulesButton(id),
      ),
    ),
  );
}

/** With no clock: nobody is kept waiting, and a newcomer has the rules to read. @param {string} game @param {string[]} bots */
async function playAtOnce(game, bots) {
  const terms = { game, seats: 1 + bots.length, turn_seconds: 0, auto_start: true };
  let lobby = await change("/lobbies", terms);
  for (const level of bots) lobby = await act(lobby, "bots", { level });
  go(lobby.match ? `/match/${lobby.match}` : `/lobby/${lobby.id}`);
}
