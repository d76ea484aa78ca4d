/**
 * A match for two, with a seat kept for one player.
 *
 * @import {Visit} from "../app.js"
 */
import { change, go, isGuest, tablee } from "../app.js";
import { h } from "../dom.js";
import { form, notice } from "../parts.js";
import { face } from "../people/control.js";
import { Terms } from "../people/terms.js";
import { t } from "../wording/people.js";
import { toggle } from "./fields.js";
import { presetToSend } from "./presets.js";

export const styles = ["people"];

const A_DAY = 86_400;

/** @param {Visit} visit */
export default async function (visit) {
  const rival = await tablee.apiWith({ signal: visit.signal }).getRelation(visit.subject);
  const title = t.challengeTitle(rival.name);
  if (!rival.can_invite) {
    const profile = h("a.button", { href: `/player/${rival.player}`, "data-primary": true }, t.seeProfile);
    return visit.show(title, notice(title, rival.blocked ? t.youBlocked : t.cannotChallenge, profile));
  }

  /** @param {Record<string, string>} values */
  async function send({ game, preset, turn_seconds, rated }) {
    const asked = { game, preset: presetToSend(preset), turn_seconds: Number(turn_seconds), rated: !!rated };
    const lobby = await change("/lobbies", { ...asked, invite: [rival.player], auto_start: true });
    go(`/lobby/${lobby.id}`, { replace: true });
  }

  const terms = new Terms(draw);
  function draw() {
    visit.show(
      title,
      h(
        "section.panel.stack.narrow",
        {},
        h("header.portrait", {}, face(rival, rival.connected), h("h1", {}, title)),
        form(t.sendChallenge, send, [
          // Someone who is away may accept when the player has gone too.
          ...terms.draw({ clock: rival.connected ? undefined : A_DAY }),
          !isGuest() && terms.preset?.rated !== false && toggle(t.rated, "rated", false),
        ]),
        h("p.aside.centred", {}, t.startsOnAccept(rival.name)),
      ),
    );
  }
  draw();
}
