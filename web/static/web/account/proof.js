import { Refusal } from "../connection.js";
import { me } from "../app.js";
import { field, form, openDialog } from "../parts.js";
import { h } from "../dom.js";
import { t } from "../wording/account.js";

/** @param {string} label @param {string} name @param {"current" | "new"} age @param {string} [help] */
export function passwordField(label, name, age, help) {
  /** @param {{target: HTMLInputElement}} event */
  const reveal = ({ target }) =>
    target.form?.querySelector(`[name=${name}]`)?.setAttribute("type", target.checked ? "text" : "password");
  const typing = { autocomplete: `${age}-password`, autocapitalize: "none", spellcheck: "false" };
  const input = field(label, name, { type: "password", ...typing }, help);
  // A typo in a new password would lock the player out.
  const show = h("label.toggle", {}, h("input", { type: "checkbox", onchange: reveal }), t.showPassword);
  return age === "new" ? h("div", { "data-key": name }, input, show) : input;
}

/**
 * Change a way into the account. Unless the player has just signed in, the server wants their password.
 * @param {(proof: {password?: string}) => Promise<unknown>} action
 */
export async function proved(action) {
  try {
    await action({});
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "reauthentication_required")) throw error;
    if (!me.username) throw new Refusal({ detail: t.proveByProvider });
    openDialog(t.isItYou, (close) => [
      form(
        t.proceed,
        ({ password }) => action({ password }).then(close),
        passwordField(t.password, "password", "current"),
        {
          cancel: close,
        },
      ),
    ]);
  }
}
