/**
 * @import {Visit} from "../app.js"
 * @import {SignInStatus} from "../tablee/index.js"
 */
import { me, saved } from "../app.js";
import { askName, drawChrome } from "../chrome.js";
import { button, h } from "../dom.js";
import { installing } from "../install.js";
import { segments } from "../pages/fields.js";
import { confirmFirst, openDialog } from "../parts.js";
import { t } from "../wording/account.js";
import { linkButton, panel } from "./layout.js";
import { aGuestWaits, leave } from "./session.js";

/** @param {Visit} visit */
export async function overviewPage(visit) {
  /** @type {[SignInStatus, object]} */
  const [status, profile] = await Promise.all([visit.get("/me/sign-in"), visit.get("/me")]);
  Object.assign(me, profile);
  saved.set("registered", status.registered ? me.id : "");
  drawChrome();
  const links = [
    [t.myProfile, `/player/${me.id}`],
    [t.notifications, "/account/notifications"],
    [t.security, "/account/security"],
    [t.devices, "/account/devices"],
    [t.privacy, "/account/privacy"],
  ];
  const draw = () =>
    visit.show(
      t.tabs.account,
      h(
        "div.account",
        {},
        h(
          "header.identity",
          {},
          h("h1", {}, h("bdi", {}, me.name)),
          h("p.aside", {}, me.username ? t.youSignInAs(me.username) : status.registered ? t.signedIn : t.asGuest),
          button(t.changeMyName, askName),
        ),
        !status.registered &&
          h(
            "section.panel.stack.callout",
            {},
            h("p", {}, hasWayBack(status) ? t.guestWithWayBack : t.guestExplained),
            h(
              "div.row.even",
              {},
              linkButton(t.register, "/account/register", true),
              linkButton(t.signIn, "/account/sign-in"),
            ),
          ),
        h(
          "ul.panel.menu",
          {},
          links.map(([text, href]) => h("li", {}, h("a", { href }, text))),
        ),
        drawAppearance(),
        drawInstall(draw),
        button(t.signOut, () => askToSignOut(status)),
      ),
    );
  draw();
  for (const type of ["renamed", "beforeinstallprompt"]) addEventListener(type, draw, { signal: visit.signal });
}

/** @param {SignInStatus} status */
const hasWayBack = (status) => !!(status.registered || status.recovery_code_created_at || status.email);

/** @param {SignInStatus} status */
function askToSignOut(status) {
  if (!hasWayBack(status))
    return openDialog(t.wouldLoseAll, (close) => [
      h("p", {}, t.noWayBack),
      h(
        "div.stack",
        {},
        linkButton(t.register, "/account/register", true),
        linkButton(t.getCode, "/account/security"),
        button(t.cancel, close),
      ),
    ]);
  const need = status.registered ? t.matchesWait : status.recovery_code_created_at ? t.needCode : t.needEmail;
  const detail = aGuestWaits() ? `${need} ${t.guestComesBack}` : need;
  return confirmFirst(t.askSignOut, t.signOut, () => leave("POST", "/auth/logout", "/"), detail);
}

function drawAppearance() {
  /** @param {string} theme */
  function chooseTheme(theme) {
    saved.set("theme", theme);
    dispatchEvent(new Event("themed"));
  }
  /** @type {[string, string][]} */
  const languages = [
    ["fr", "Français"],
    ["en", "English"],
  ];
  return panel(
    "",
    segments(
      t.languageLabel,
      "language",
      languages,
      t.language,
      (chosen) => (saved.set("language", chosen), location.reload()),
    ),
    segments(
      t.theme,
      "theme",
      [
        ["", t.themes.auto],
        ["light", t.themes.light],
        ["dark", t.themes.dark],
      ],
      saved.get("theme") ?? "",
      chooseTheme,
    ),
  );
}

/** @param {() => void} draw */
function drawInstall(draw) {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const { offer } = installing;
  // An offer can be used once.
  const accept = () => (offer?.prompt(), delete installing.offer, draw());
  return panel(
    t.install,
    h("p", {}, offer ? t.installExplained : t.installByHand),
    offer && button(t.installVerb, accept),
  );
}
