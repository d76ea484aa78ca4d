import { h } from "../dom.js";
import { t } from "../wording/play.js";

/** For a guest at a rated table. Both ways lead back to it. */
export const drawSignIn = () =>
  h(
    "div.stack",
    { "data-key": "rated" },
    h("p", {}, t.ratedTable),
    h("a.button", { href: `/account/register?next=${location.pathname}`, "data-primary": true }, t.register),
    h("a.button", { href: `/account/sign-in?next=${location.pathname}` }, t.signIn),
  );
