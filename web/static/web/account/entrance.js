/**
 * Making an account, signing in to one, and getting back into one.
 *
 * @import {Visit} from "../app.js"
 * @import {Session} from "../tablee/index.js"
 */
import { api, change, go, isGuest, label, me, saved, toast } from "../app.js";
import { drawChrome } from "../chrome.js";
import { newKey, Refusal } from "../connection.js";
import { h } from "../dom.js";
import { field, form } from "../parts.js";
import { t } from "../wording/account.js";
import { panel, showSection } from "./layout.js";
import { ownApp } from "./own-app.js";
import { passwordField } from "./proof.js";
import { providerButtons } from "./providers.js";
import { enter, nextPage } from "./session.js";

const AS_TYPED = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @param {string} [help] */
const usernameField = (help) => field(t.username, "username", { autocomplete: "username", ...AS_TYPED }, help);

/** @param {string} text @param {string} section */
const otherWay = (text, section) => h("a.other-way", { href: `/account/${section}${location.search}` }, text);

/** @param {string} path @param {object} body @returns {Promise<Session>} */
const openSession = (path, body) =>
  // A recovery code works once: the key lets a lost answer be asked for again.
  api.request(
    "POST",
    path,
    { ...body, label },
    { token: "", tries: 3, key: path === "/auth/recover" ? newKey() : "" },
  );

/** Said before signing in, to a guest who has something to leave behind. @param {Visit} visit */
async function guestWarning(visit) {
  if (!isGuest()) return null;
  const [matches, friends] = await Promise.all([visit.get("/matches?limit=1"), visit.get("/friends?limit=1")]);
  if (!matches.results.length && !friends.results.length) return null;
  return h(
    "section.panel.stack.callout",
    {},
    h("p", {}, t.guestStays(me.name)),
    otherWay(t.registerInstead, "register"),
  );
}

/** @param {Visit} visit */
export async function registerPage(visit) {
  if (me.username) return go(nextPage(), { replace: true });
  const app = await ownApp();
  const { limits } = app.config;

  /** @param {Record<string, string>} values */
  async function register(values) {
    const { player } = await change("/auth/register", values).catch(async (error) => {
      // If only the first answer was lost, the retry is refused and the account is made.
      const known = error instanceof Refusal && error.problem.status === 409 && (await visit.get("/me"));
      if (known?.username) return { player: known };
      if (error.code === "reauthentication_required") throw new Refusal({ detail: t.proveByProvider });
      throw error;
    });
    Object.assign(me, player);
    saved.set("registered", me.id);
    drawChrome();
    toast(t.registered);
    go(nextPage(), { replace: true });
  }

  showSection(
    visit,
    t.register,
    panel(
      "",
      h("p", {}, t.registerExplained),
      form(t.registerVerb, register, [
        field(
          t.yourName,
          "name",
          { value: me.name, maxlength: limits.name.max, autocomplete: "nickname" },
          t.nameHelp,
        ),
        usernameField(t.usernameHelp(limits.username.min)),
        passwordField(t.password, "password", "new", t.passwordHelp(limits.password.min)),
      ]),
      isGuest() && providerButtons(app, nextPage()),
    ),
    isGuest() && otherWay(t.haveAccount, "sign-in"),
  );
}

/** @param {Visit} visit */
export async function signInPage(visit) {
  if (!isGuest()) return go(nextPage(), { replace: true });
  const [app, warning] = await Promise.all([ownApp(), guestWarning(visit)]);
  showSection(
    visit,
    t.signIn,
    warning,
    panel(
      "",
      form(t.signIn, async (values) => enter(await openSession("/auth/login", values), nextPage()), [
        usernameField(),
        passwordField(t.password, "password", "current"),
      ]),
      providerButtons(app, nextPage()),
    ),
    otherWay(t.cannotSignIn, "recover"),
    otherWay(t.noAccountYet, "register"),
  );
}

/** @param {Visit} visit */
export async function recoverPage(visit) {
  if (!isGuest()) return go("/account/security", { replace: true });
  const [config, warning] = await Promise.all([visit.get("/config"), guestWarning(visit)]);
  /** @param {Record<string, string>} values */
  async function recover(values) {
    const session = await openSession("/auth/recover", values);
    const { registered } = await api.request("GET", "/me/sign-in", undefined, { token: session.token });
    await enter(session, "/account/security?recovered", registered);
  }
  const typing = { ...AS_TYPED, autocomplete: "off", autocapitalize: "characters" };
  /** @returns {void} */
  const draw = (mailedTo = "") =>
    showSection(
      visit,
      t.recover,
      warning,
      panel(t.withCode, form(t.signIn, recover, field(t.recoveryCode, "code", typing, t.codeHelp))),
      config.features.includes("email")
        ? panel(
            t.withEmail,
            h("p", { role: "status" }, mailedTo ? t.resetSent(mailedTo) : t.resetExplained),
            form(
              t.sendLink,
              async ({ email }) => (await change("/auth/password-reset", { email }), draw(email)),
              field(t.emailAddress, "email", { type: "email", autocomplete: "email" }),
            ),
          )
        : h("p.aside", {}, t.noReset),
    );
  draw();
}
