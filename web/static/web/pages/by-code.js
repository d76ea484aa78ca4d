import { change, go, once, t } from "../app.js";
import { h, submitted } from "../dom.js";

export function codeForm() {
  /** @param {SubmitEvent} event */
  const join = async (event) => go(`/lobby/${(await change("/lobbies/join", submitted(event))).id}`);
  return h(
    "form.by-code",
    { onsubmit: once(join) },
    h("label", { for: "code" }, t.haveCode),
    h("input", {
      id: "code",
      name: "code",
      required: true,
      placeholder: "K7M2QX",
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    }),
    h("button.button", {}, t.join),
  );
}
