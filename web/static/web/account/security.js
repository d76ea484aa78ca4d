/**
 * The ways into an account: password, recovery code, email and providers.
 *
 * @import {Visit} from "../app.js"
 * @import {LinkedIdentity, SignInStatus} from "../tablee/index.js"
 */
import { change, me, once, report, toast } from "../app.js";
import { button, h } from "../dom.js";
import { confirmFirst, field, form, openDialog } from "../parts.js";
import { t } from "../wording/account.js";
import { day, entry, linkButton, panel, showSection } from "./layout.js";
import { ownApp } from "./own-app.js";
import { passwordField, proved } from "./proof.js";
import { providerButtons, providerName } from "./providers.js";

/** @typedef {() => Promise<void>} Refresh */

/** @param {Visit} visit */
export async function securityPage(visit) {
  const app = await ownApp();
  const { features, providers, limits } = app.config;

  async function refresh() {
    const [status, identities] = await Promise.all([visit.get("/me/sign-in"), visit.get("/me/identities")]);
    showSection(
      visit,
      t.security,
      drawPassword(limits.password.min, refresh),
      drawCode(status, refresh),
      features.includes("email") && drawEmail(status, refresh),
      providers.length + identities.results.length > 0 &&
        panel(
          t.otherServices,
          identities.results.length > 0 &&
            h(
              "ul.entries",
              {},
              identities.results.map((/** @type {LinkedIdentity} */ one) => drawIdentity(one, refresh)),
            ),
          providerButtons(app, "/account/security"),
        ),
    );
  }

  await refresh();
  // The player confirms their address in their mail, and comes back.
  addEventListener("visibilitychange", () => document.hidden || refresh().catch(report), {
    signal: visit.signal,
  });
  if (location.search !== "?recovered") return;
  history.replaceState(null, "", location.pathname);
  await makeCode(refresh, t.codeIsUsedUp).catch(report);
}

/** @param {number} shortest @param {Refresh} refresh */
function drawPassword(shortest, refresh) {
  const { username } = me;
  if (!username)
    return panel(
      t.password,
      h("p", {}, t.noPassword),
      linkButton(t.choosePassword, "/account/register?next=/account"),
    );
  const ask = () =>
    openDialog(t.changePassword, (close) => [
      h("p", {}, t.passwordEffects),
      form(
        t.save,
        async (values) => (await change("/auth/password", values), close(), toast(t.passwordChanged), refresh()),
        [
          // For password managers.
          h("input", { autocomplete: "username", value: username, hidden: true }),
          passwordField(t.currentPassword, "password", "current"),
          passwordField(t.newPassword, "new_password", "new", t.passwordHelp(shortest)),
        ],
        { cancel: close },
      ),
    ]);
  return panel(t.password, h("p", {}, t.youSignInAs(username)), button(t.changePassword, ask));
}

/** @param {SignInStatus} status @param {Refresh} refresh */
function drawCode({ recovery_code_created_at: made }, refresh) {
  const make = () => makeCode(refresh);
  const remove = () => proved((proof) => change("/me/recovery-code", proof, "DELETE").then(refresh));
  return panel(
    t.recoveryCode,
    h("p", {}, made ? t.codeMade(day(made)) : t.codeExplained),
    made
      ? h(
          "div.row.even",
          {},
          button(t.newCode, () => confirmFirst(t.askNewCode, t.newCode, make, t.oldCodeDies)),
          button(t.removeCode, () => confirmFirst(t.askRemoveCode, t.removeCode, remove, t.oldCodeDies)),
        )
      : button(t.getCode, once(make), { "data-primary": true }),
  );
}

/** @param {Refresh} refresh */
const makeCode = (refresh, why = "") =>
  proved(async (proof) => {
    const { code } = await change("/me/recovery-code", proof);
    openDialog(t.yourCode, (close) => [
      h("p", {}, `${why} ${t.writeItDown}`),
      h("p.secret", { translate: "no" }, code),
      h("div.row", {}, button(t.written, close, { "data-primary": true })),
    ]);
    await refresh();
  });

/** @param {SignInStatus} status @param {Refresh} refresh */
function drawEmail({ email, pending_email: pending }, refresh) {
  /** @param {Record<string, string>} values */
  const send = (values) => proved((proof) => change("/me/email", { ...values, ...proof }).then(refresh));
  const remove = () => proved((proof) => change("/me/email", proof, "DELETE").then(refresh));
  return panel(
    t.email,
    h("p", { role: "status" }, pending ? t.emailPending(pending) : email ? t.emailIs(email) : t.emailExplained),
    form(t.sendLink, send, field(t.emailAddress, "email", { type: "email", autocomplete: "email" })),
    !!(email || pending) && button(t.removeEmail, () => confirmFirst(t.askRemoveEmail, t.removeEmail, remove)),
  );
}

/** @param {LinkedIdentity} identity @param {Refresh} refresh */
function drawIdentity({ id, provider, created_at }, refresh) {
  const name = providerName(provider);
  const unlink = () => proved((proof) => change(`/me/identities/${id}`, proof, "DELETE").then(refresh));
  const ask = () => confirmFirst(t.askUnlink(name), t.unlink, unlink);
  return entry(
    id,
    name,
    t.since(day(created_at)),
    button(t.unlink, ask, { "aria-label": `${t.unlink}: ${name}` }),
  );
}
