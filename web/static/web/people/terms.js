/**
 * The game, the rules and the clock, as a challenge and a tournament both ask for them.
 *
 * @import {Listing} from "../wire.js"
 */
import { games } from "../app.js";
import { h } from "../dom.js";
import { menu, segments } from "../pages/fields.js";
import { presetOf, withUsualRules } from "../pages/presets.js";
import { t } from "../wording/people.js";

const CLOCKS = [15, 30, 60, 120, 300, 86_400, 259_200];

/** Its fields are `game`, `preset` and `turn_seconds`. */
export class Terms {
  games = [...games.values()].filter((game) => game.min_seats <= 2 && game.max_seats >= 2).map(withUsualRules);
  game = this.games[0];
  preset = usualPreset(this.game);
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {{clock?: number, untimed?: boolean}} [how] The clock to suggest, and whether there may be none. */
  draw({ clock = this.game.turn_seconds, untimed = true } = {}) {
    const { game, preset } = this;
    const clocks = [...new Set([...CLOCKS, clock, ...(untimed ? [0] : [])])].sort((one, other) => one - other);
    return [
      segments(
        t.game,
        "game",
        this.games.map(({ id, name }) => [id, name]),
        game.id,
        (id) => this.#choose(this.games.find((one) => one.id === id) ?? game),
      ),
      !!preset &&
        h(
          "div.preset",
          { "data-key": game.id, onchange: ({ target }) => this.#choose(game, target.value) },
          menu(
            t.rules,
            "preset",
            game.presets.map(({ id, name }) => [id, name]),
            preset.id,
          ),
          h("p.aside", { "aria-live": "polite" }, preset.description),
        ),
      menu(
        t.pace,
        "turn_seconds",
        clocks.map((seconds) => [seconds, t.clock(seconds)]),
        clock,
      ),
    ];
  }

  /** @param {Listing} game @param {string} [preset] */
  #choose(game, preset) {
    this.game = game;
    this.preset = game.presets.find(({ id }) => id === preset) ?? usualPreset(game);
    this.#redraw();
  }
}

/** @param {Listing} game @returns {Listing["presets"][number] | undefined} */
const usualPreset = (game) => game.presets.find(({ id }) => id === presetOf(game, game.options));
