/** The bar above every page, the links below it, and the dialogs that open over it. */
import { api, change, games, isGuest, me, once, region, saved, t } from "./app.js";
import { button, h, redraw, svg } from "./dom.js";
import { loaded } from "./loading.js";
import { form, openDialog } from "./parts.js";

const ICONS = {
  play: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  friends: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 19a6 5 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15q3 1 3 4",
  tournaments: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  leaders: "M9 20V5h6v15M3 20v-9h6M15 14h6v6H3",
  account: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21a8 6 0 0 1 16 0",
};

/** @param {keyof typeof ICONS} name @param {string} href @param {RegExp} pages Those on which it is lit. */
const tab = (name, href, pages) =>
  h(
    "a",
    { href, "aria-current": pages.test(location.pathname) ? "page" : null },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] })),
    t.tabs[name],
  );

export function drawTabs() {
  region("tabs").setAttribute("aria-label", t.sections);
  redraw(
    region("tabs"),
    tab("play", "/", /^\/$/),
    tab("friends", "/friends", /^\/friends/),
    tab("tournaments", "/tournaments", /^\/tournament/),
    tab("leaders", `/leaderboard/${[...games.keys()][0]}`, /^\/leaderboard/),
    tab("account", "/account", /^\/account/),
  );
}

export function drawChrome() {
  const other = t.language === "fr" ? { lang: "en", name: "English" } : { lang: "fr", name: "Français" };
  const switchLanguage = () => {
    saved.set("language", other.lang);
    location.reload();
  };
  redraw(
    region("account"),
    !!me.id &&
      h(
        "button.quiet",
        { type: "button", "aria-label": t.rename(me.name), onclick: askName },
        h("bdi", {}, me.name),
        " ✎",
      ),
    h(
      "button.quiet",
      {
        type: "button",
        "data-key": "language",
        lang: other.lang,
        "aria-label": `${other.lang.toUpperCase()}, ${other.name}`,
        onclick: switchLanguage,
      },
      other.lang.toUpperCase(),
    ),
  );
  redraw(
    region("footer"),
    h("a", { href: "/docs/" }, t.apiDocs),
    h("a", { href: `/account/delete?lang=${t.language}` }, t.deleteAccount),
    // A banned guest has a token and no profile, and may still be erased.
    !!api.token &&
      (me.id ? isGuest() : !saved.get("registered")) &&
      h("button", { type: "button", onclick: askToForget }, t.forgetMe),
  );
}

/** Null for a game whose rules this client does not have. @param {string} game */
export function rulesButton(game) {
  if (!Object.hasOwn(t.blurbs, game)) return null;
  return button(
    t.howToPlay,
    once(async () => (await loaded(import("./rules.js"))).showRules(game)),
  );
}

/** @param {string} name */
export async function rename(name) {
  Object.assign(me, await change("/me", { name }, "PATCH"));
  drawChrome();
  dispatchEvent(new Event("renamed"));
}

export const nameField = () =>
  h(
    "label.field",
    // A new name makes a new field, or what it held would undo that name.
    { "data-key": me.name },
    t.yourName,
    h("input", {
      name: "name",
      value: me.name,
      maxlength: 40,
      required: true,
      autocomplete: "nickname",
      onfocus: ({ target }) => target.select(),
    }),
  );

export function askName() {
  openDialog(t.changeName, (close) => {
    const field = nameField();
    field.querySelector("input")?.setAttribute("autofocus", "");
    return [form(t.save, ({ name }) => rename(name).then(close), field, { cancel: close })];
  });
}

/** A guest has no password to type on the deletion page, which sends them here. */
export const askToForget = once(async () => (await loaded(import("./account/erase.js"))).askToErase());
