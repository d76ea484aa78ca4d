/** Form controls that several pages use. */
import { h } from "../dom.js";

/**
 * Radio buttons that look like one bar.
 * @param {string} legend @param {string} name @param {[string | number, string][]} choices Values and their labels.
 * @param {string | number | boolean} chosen @param {(value: string) => void} [onChoose]
 */
export function segments(legend, name, choices, chosen, onChoose) {
  return h(
    "fieldset.segments",
    {},
    h("legend", {}, legend),
    h(
      "div",
      {},
      choices.map(([value, label]) =>
        h(
          "label",
          {},
          h("input", {
            type: "radio",
            name,
            value,
            checked: value === chosen,
            onchange: () => onChoose?.(String(value)),
          }),
          h("span", {}, label),
        ),
      ),
    ),
  );
}

/** @param {string} label @param {string} name @param {boolean} checked @param {(checked: boolean) => void} [onToggle] */
export function toggle(label, name, checked, onToggle) {
  return h(
    "label.toggle",
    {},
    h("input", { type: "checkbox", name, checked, onchange: ({ target }) => onToggle?.(target.checked) }),
    label,
  );
}

/** @param {string} label @param {string} name @param {[string | number, string][]} choices @param {string | number} chosen */
export function menu(label, name, choices, chosen) {
  return h(
    "label.field",
    {},
    label,
    h(
      "select",
      { name },
      choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
    ),
  );
}
