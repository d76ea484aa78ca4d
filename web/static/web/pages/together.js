/**
 * Two people at one screen. The second is a guest of their own, so the server sees an ordinary match.
 *
 * @import {Visit} from "../app.js"
 * @import {Listing} from "../wire.js"
 */
import { change, games, go, me } from "../app.js";
import { rulesButton } from "../chrome.js";
import { Refusal } from "../connection.js";
import { cover } from "../covers.js";
import { button, h } from "../dom.js";
import { companion, companionClient, eraseCompanion } from "../match/companion.js";
import { confirmFirst, field, form } from "../parts.js";
import { t } from "../wording/play.js";
import { toggle } from "./fields.js";
import { drawPresets, presetToSend, withUsualRules } from "./presets.js";

export const styles = ["pages", "tables"];

/** @param {Visit} visit */
export default async function (visit) {
  const game = games.get(visit.subject);
  if (!game) throw new Refusal({ detail: t.unknownGame });
  if (game.min_seats > 2 || game.max_seats < 2) throw new Refusal({ detail: t.notForTwo });
  const latest = companion.get(game.id);
  const frame = latest && (await visit.get(`/matches/${latest}`).catch(() => null));
  const unfinished = !!frame && frame.turn !== null;
  const name = companion.get("name");
  const erase = () => eraseCompanion().then(() => go(location.pathname, { replace: true }));
  const forget = () => confirmFirst(t.askForgetCompanion(name), t.erase, erase);
  visit.show(
    t.together,
    h(
      "section.box.narrow",
      {},
      cover(game.id),
      h(
        "div.stack",
        {},
        h("h1", {}, t.together),
        h("p", {}, t.togetherIs(me.name)),
        unfinished && h("a.button", { href: `/match/${latest}` }, t.resumeTogether(name)),
        form(t.start, (values) => start(visit, game, values), [
          field(t.secondPlayer, "companion", { value: name, maxlength: 40, autocomplete: "off" }),
          drawPresets(withUsualRules(game), game.presets[0]?.id ?? ""),
          toggle(t.withCoach, "coach", false),
        ]),
        h("div.row.links", {}, rulesButton(game.id), !!name && button(t.forgetCompanion, forget)),
      ),
    ),
  );
}

/** @param {Visit} visit @param {Listing} game @param {Record<string, string>} values */
async function start(visit, game, { companion: name, preset, coach }) {
  const client = companionClient(visit);
  try {
    const guest = await client.signInAsGuest(name);
    companion.set("id", guest.id);
    companion.set("name", (guest.name === name ? guest : await client.api.updateMe({ name })).name);
  } catch (error) {
    // The form has a name of its own for this field, or the refusal would speak of "your name".
    if (!(error instanceof Refusal) || error.problem.field !== "name") throw error;
    throw new Refusal({ field: "companion", detail: error.message.replace("name", "companion") });
  }
  const terms = { game: game.id, seats: 2, turn_seconds: 0, preset: presetToSend(preset), coach: !!coach };
  const lobby = await change("/lobbies", terms);
  await client.api.joinLobby({ code: lobby.code });
  const { match } = await change(`/lobbies/${lobby.id}/start`);
  companion.set(game.id, match);
  go(`/match/${match}`, { replace: true });
}
