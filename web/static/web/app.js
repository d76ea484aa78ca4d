/**
 * What every page shares: the connection, the player, the language and the way between pages.
 *
 * @import {Children} from "./dom.js"
 * @import {Listing, Player} from "./wire.js"
 *
 * @typedef {object} Visit One stay on a page.
 * @property {string} subject The id or code in its address.
 * @property {string[]} rest The parts of the path after that.
 * @property {AbortSignal} signal Aborts when the page is left, or has failed.
 * @property {(title: string, ...children: Children[]) => void} show
 * @property {(error: unknown) => void} fail Replace the page with what went wrong, and end the visit.
 * @property {(path: string) => Promise<any>} get A read that is given up when the page is left.
 * @property {(stop: () => void) => void} onLeave
 */
import { Refusal } from "./connection.js";
import { h } from "./dom.js";
import { NotLoaded } from "./loading.js";
import { Tablee, toJson } from "./tablee/index.js";
import * as site from "./wording/site.js";

/** Settings outlive a reload where the browser allows it, and work for one visit where it does not. */
export const saved = {
  /** @type {Map<string, string>} */
  unsaved: new Map(),
  /** @param {string} name */
  get(name) {
    try {
      return this.unsaved.get(name) ?? localStorage.getItem(`tablee.${name}`);
    } catch {
      return null;
    }
  },
  /** @param {string} name @param {string} value */
  set(name, value) {
    try {
      localStorage.setItem(`tablee.${name}`, value);
    } catch {
      this.unsaved.set(name, value);
    }
  },
};

export const t = /^fr/i.test(saved.get("language") || navigator.language) ? site.fr : site.en;

/** A page's own words, on top of the site's. @template {object} W @param {W} en @param {NoInfer<W>} fr */
export const inMyLanguage = (en, fr) => ({ ...t, ...(t === site.fr ? fr : en) });

export const tablee = new Tablee({
  url: location.origin,
  language: t.language,
  reviver: translateName,
  store: {
    getItem: (key) => saved.get(nameOf(key)),
    setItem: (key, value) => saved.set(nameOf(key), value),
    removeItem: (key) => saved.set(nameOf(key), ""),
  },
});
/** Plain JSON, since this client also draws games that the library does not know. */
export const api = tablee.connection;

/** @param {string} key */
function nameOf(key) {
  return key.replace("tablee.", "");
}

/**
 * The server names guests and erased players once, in one language, for all to read.
 * @this {object} @param {string} key @param {unknown} value
 */
function translateName(key, value) {
  const person = key === "host_name" || (key === "name" && ("player" in this || "username" in this));
  if (!person || typeof value !== "string") return value;
  return value === "Anonyme" ? t.anonymous : value.replace(/^(Guest|Invité)(?= \d{4}$)/, t.guest);
}

/** Filled before any page shows. A guest's `username` is null. */
export const me = /** @type {Player} */ ({ id: "", name: "" });

/** Every message of the socket is a `CustomEvent` here, named by its type. */
const messages = new EventTarget();
tablee.onMessage((message) => messages.dispatchEvent(new CustomEvent(message.type, { detail: toJson(message) })));

/** @param {string} type @param {(message: any) => void} hear @param {AbortSignal} [signal] */
export function listen(type, hear, signal) {
  messages.addEventListener(type, (event) => hear(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** The games that the server offers, by id. @type {Map<string, Listing>} */
export const games = new Map();

export async function loadGames() {
  for (const game of (await api.request("GET", "/games")).results) games.set(game.id, game);
}

/** @param {string} id */
export const gameName = (id) => games.get(id)?.name ?? id;

/** Names this browser in the player's list of devices. */
export const label =
  ["Firefox Edge Chrome Safari", "Android iPhone iPad Mac Windows Linux"]
    .flatMap(
      (names) => names.split(" ").find((name) => navigator.userAgent.includes(name.replace("Edge", "Edg"))) ?? [],
    )
    .join(" · ") || "Web";

export async function signIn() {
  const tries = Infinity;
  const known = await tablee.restore({ tries });
  Object.assign(me, known ?? (await tablee.apiWith({ tries }).createGuest({ label })).player);
}

/** One who signs in with a provider has no username either. */
export const isGuest = () => !me.username && saved.get("registered") !== me.id;

/** While the player signs in, out or is erased, the token's change must not reload the page. */
export const switching = { now: false };

/** @param {string} path @param {{replace?: boolean}} [how] */
export function go(path, { replace = false } = {}) {
  // Kept for Back.
  history.replaceState({ scrollY }, "");
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {string} id */
export const region = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A passing message, shown and read out. @param {Children[]} children */
export function toast(...children) {
  const note = h("p.toast", {}, ...children);
  region("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), 5000);
}

/** Say something to a screen reader alone. @param {string} text */
export function announce(text) {
  const line = h("p", {}, text);
  region("announcer").append(line);
  setTimeout(() => line.remove(), 10_000);
}

/** The server's words, with a field called what the screen calls it. @param {Refusal} refusal @param {string | null} [label] */
export function explain({ message, problem: { field } }, label) {
  if (!field || !message.startsWith(field)) return message || t.unreachable;
  const cause = message.slice(field.length).replace(/^\s*:\s*/, "");
  if (label && !t.fields[field]) return t.aboutField(label, cause);
  return `${t.fields[field] ?? t.thisChoice} ${cause}.`;
}

/** Show a refusal. Anything else is a fault, and is thrown on. @param {unknown} error */
export function report(error) {
  if (error instanceof Refusal) toast(explain(error));
  else if (error instanceof NotLoaded) (toast(t.unreachable), dispatchEvent(new Event("notloaded")));
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

const SLOW_PRESS = 600;
let acting = false;

/** Make a handler that reports refusals, and that a second press cannot run twice. @template {unknown[]} A @param {(...args: A) => Promise<unknown>} action */
export function once(action) {
  return async (/** @type {A} */ ...args) => {
    if (args[0] instanceof Event) args[0].preventDefault();
    if (acting) return;
    document.body.toggleAttribute("data-busy", (acting = true));
    const slow = setTimeout(() => (region("wait").textContent = t.oneMoment), SLOW_PRESS);
    try {
      await action(...args);
    } catch (error) {
      report(error);
    } finally {
      clearTimeout(slow);
      region("wait").textContent = "";
      document.body.toggleAttribute("data-busy", (acting = false));
    }
  };
}

/** A change that gives up after a few tries, since the player is waiting for it. @param {string} path @param {object} [body] */
export const change = (path, body = {}, method = "POST") => api.request(method, path, body, { tries: 3 });
