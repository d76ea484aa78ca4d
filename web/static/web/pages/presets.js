/** @import {Listing, Options} from "../wire.js" */
import { h } from "../dom.js";
import { t } from "../wording/play.js";

const USUAL = "(usual)";

/** @param {Listing} game @param {Options} options */
export const presetOf = (game, options) =>
  game.presets.find((preset) => JSON.stringify(preset.options) === JSON.stringify(options))?.id ?? "";

/** A game's own options may be no preset, and there must be a way back to them. @param {Listing} game @returns {Listing} */
export function withUsualRules(game) {
  if (!game.presets.length || presetOf(game, game.options)) return game;
  const usual = { id: USUAL, name: t.usualRules, description: "", options: game.options, rated: true };
  return { ...game, presets: [usual, ...game.presets] };
}

/** What a form's choice is, to the server. @param {string | undefined} chosen */
export const presetToSend = (chosen) => (chosen && chosen !== USUAL ? chosen : undefined);

/** A game's presets as radio buttons named `preset`. @param {Listing} game @param {string} chosen */
export const drawPresets = ({ presets }, chosen) =>
  presets.length > 0 &&
  h(
    "fieldset.presets",
    {},
    h("legend", {}, t.preset),
    presets.map(({ id, name, description }) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "preset", value: id, checked: id === chosen }),
        h("span", {}, h("b", {}, name), " ", h("small", {}, description)),
      ),
    ),
  );
