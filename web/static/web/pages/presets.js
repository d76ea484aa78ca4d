/** @import {Listing} from "../wire.js" */
import { h } from "../dom.js";
import { t } from "../wording/play.js";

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
