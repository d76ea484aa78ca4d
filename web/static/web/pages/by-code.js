import { once, t } from "../app.js";
import { h, submitted } from "../dom.js";
import { loaded } from "../loading.js";

export function codeForm() {
  /** @param {SubmitEvent} event */
  async function join(event) {
    const { code } = submitted(event);
    await (await loaded(import("../home/starting.js"))).join(code);
  }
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
