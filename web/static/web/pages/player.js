/**
 * A profile: a player's totals, and their rating over time.
 *
 * @import {Visit} from "../app.js"
 * @import {GameTotals, RatingHistory} from "../tablee/index.js"
 */
import { gameName, me, report, tablee } from "../app.js";
import { h } from "../dom.js";
import { empty } from "../parts.js";
import { drawActions, standing } from "../people/actions.js";
import { face } from "../people/control.js";
import { figures, panel } from "../people/layout.js";
import { drawRatingChart } from "../people/rating-chart.js";
import { number, rating } from "../wording/figures.js";
import { t } from "../wording/people.js";

export const styles = ["people"];

/** @param {Visit} visit */
export default async function (visit) {
  const player = visit.subject;
  const calls = tablee.apiWith({ signal: visit.signal });
  const readRelation = async () => (player === me.id ? null : calls.getRelation(player));
  const [stats, first] = await Promise.all([calls.getPlayer(player), readRelation()]);
  const histories = await Promise.all(
    stats.games.map(({ game, skill }) => skill && calls.getRatingHistory(player, game)),
  );
  let relation = first;
  /** The point of each game's chart that is being read. @type {Map<string, number>} */
  const chosen = new Map();

  function draw() {
    const name = relation?.name ?? me.name;
    visit.show(
      name,
      h(
        "section.panel.profile",
        {},
        h(
          "header.portrait",
          {},
          face({ player, name }, relation?.connected),
          h(
            "div",
            {},
            h("h1", {}, h("bdi", {}, name)),
            h("p.aside", {}, relation ? standing(relation) : t.thisIsYou),
          ),
        ),
        relation && h("div.stack", {}, drawActions(relation)),
      ),
      h(
        "div.pair",
        {},
        stats.games.map((totals, index) => drawGame(totals, histories[index])),
      ),
    );
  }

  /** @param {GameTotals} totals @param {RatingHistory | null} history */
  function drawGame({ game, played, wins, draws, losses, skill }, history) {
    const name = gameName(game);
    if (!played && !skill) return panel(name, empty(t.notPlayed));
    const rank = history?.rank && h("a", { href: `/leaderboard/${game}` }, number(history.rank));
    return panel(
      name,
      figures(
        [t.played, number(played)],
        [t.won, number(wins)],
        [t.tied, number(draws)],
        [t.lostCount, number(losses)],
      ),
      skill ? figures([t.rating, rating(skill.rating)], [t.rank, rank]) : h("p.aside.centred", {}, t.notRated),
      !!history?.points.length &&
        drawRatingChart(name, history.points, chosen.get(game), (index) => (chosen.set(game, index), draw())),
    );
  }

  draw();
  const { signal } = visit;
  addEventListener("people-changed", () => readRelation().then((read) => ((relation = read), draw()), report), {
    signal,
  });
  addEventListener("renamed", draw, { signal });
}
