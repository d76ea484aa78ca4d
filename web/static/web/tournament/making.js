/**
 * The form that makes a tournament.
 *
 * @import {Visit} from "../app.js"
 */
import { change, go, report } from "../app.js";
import { Refusal } from "../connection.js";
import { h } from "../dom.js";
import { menu, segments, toggle } from "../pages/fields.js";
import { presetToSend } from "../pages/presets.js";
import { field, form } from "../parts.js";
import { Terms } from "../people/terms.js";
import { lasting } from "../wording/figures.js";
import { t } from "../wording/tournaments.js";

const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const BREAKS = [0, 20, 60, 300, 86_400];

/** @param {Visit} visit */
export async function showMaking(visit) {
  let format = "swiss";
  const terms = new Terms(draw);
  function draw() {
    const fields = [
      field(t.nameLabel, "title", { maxlength: 40, autocomplete: "off", placeholder: t.nameExample }),
      ...terms.draw({ clock: 30, untimed: false }),
      h(
        "div.preset",
        { "data-key": "format" },
        segments(
          t.format,
          "format",
          Object.entries(t.formats),
          format,
          (chosen) => ((format = chosen), draw()),
        ),
        h("p.aside", { "aria-live": "polite" }, t.formatsMean[format]),
      ),
      h(
        "div.halves",
        {},
        menu(t.rounds, "rounds", [["", t.asNeeded], ...choices(ROUNDS, String)], ""),
        menu(
          t.pause,
          "break_seconds",
          choices(BREAKS, (seconds) => (seconds ? lasting(seconds) : t.noPause)),
          20,
        ),
      ),
      toggle(t.iPlayToo, "plays", false),
    ];
    visit.show(
      t.newTournament,
      h("section.panel.stack.narrow", {}, h("h1", {}, t.newTournament), form(t.create, create, fields)),
    );
  }
  draw();
}

/** @param {number[]} values @param {(value: number) => string} label @returns {[number, string][]} */
const choices = (values, label) => values.map((value) => [value, label(value)]);

/** @param {Record<string, string>} values */
async function create({ title, game, preset, format, rounds, turn_seconds, break_seconds, plays }) {
  const { id, code } = await change("/tournaments", {
    name: title,
    game,
    preset: presetToSend(preset),
    format,
    rounds: Number(rounds) || null,
    turn_seconds: Number(turn_seconds),
    break_seconds: Number(break_seconds),
  }).catch(blameTitle);
  // It exists now, whatever comes of this: its page offers to enter it again.
  if (plays) await change("/tournaments/join", { code }).catch(report);
  go(`/tournament/${id}`, { replace: true });
}

/** On every other screen, the field `name` is the player's own. @param {unknown} error @returns {never} */
function blameTitle(error) {
  if (!(error instanceof Refusal && error.problem.field === "name")) throw error;
  throw new Refusal({ ...error.problem, field: "title", detail: error.message.replace(/^name/, "title") });
}
