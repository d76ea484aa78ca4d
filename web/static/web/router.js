/**
 * Shows the page that the address names.
 *
 * @import {Visit} from "./app.js"
 *
 * @typedef {object} Page What a module of pages/ exports.
 * @property {(visit: Visit) => Promise<void>} default
 * @property {string[]} [styles] Files of styles/, which load before it shows.
 * @property {boolean} [immersive] It has the whole screen, with no tabs or footer.
 */
import { announce, api, explain, go, region, report, t } from "./app.js";
import { drawTabs } from "./chrome.js";
import { Refusal } from "./connection.js";
import { button, h, redraw } from "./dom.js";
import { loaded, loadStyles, NotLoaded } from "./loading.js";
import { notice } from "./parts.js";
import { latestRelease, update } from "./update.js";

/** The module of each first part of a path. web/urls.py serves the same ones. @type {Record<string, string>} */
const PAGES = {
  "": "home",
  account: "account",
  blocked: "blocked",
  challenge: "challenge",
  daily: "daily",
  friend: "friend",
  friends: "friends",
  invite: "invite",
  leaderboard: "leaderboard",
  lesson: "lesson",
  lobby: "lobby",
  match: "match",
  new: "new-lobby",
  player: "player",
  projector: "projector",
  quick: "quick-match",
  replay: "replay",
  together: "together",
  tournament: "tournament",
  tournaments: "tournaments",
};
const SERVERS_OWN = /^\/account\/(delete|email|reset)\b/;
const RETRY_EVERY = 3000;

let leaving = new AbortController();
let visits = 0;

export function route() {
  leaving.abort();
  const isFirst = ++visits === 1;
  if (update.isReady && !isFirst) return location.reload();
  let shown = false;
  const stay = (leaving = new AbortController());
  const { signal } = stay;
  const [, name, subject = "", ...rest] = location.pathname.split("/");
  const page = h("div.page", { "data-page": name || "home", tabindex: -1 }, h("p.loading", {}, t.loading));
  document.body.dataset.page = page.dataset.page;
  drawTabs();
  region("main").replaceChildren(page);
  page.focus({ preventScroll: true });
  scrollTo(0, 0);
  /** @type {Visit} */
  const visit = {
    subject,
    rest: rest.filter(Boolean),
    signal,
    get: (path) => api.request("GET", path, undefined, { signal }),
    onLeave: (stop) => (signal.aborted ? stop() : signal.addEventListener("abort", stop)),
    show(title, ...children) {
      if (signal.aborted) return;
      document.title = `${title} · Tablée`;
      redraw(page, ...children);
      if (shown) return;
      shown = true;
      scrollTo(0, history.state?.scrollY ?? scrollY);
      // A browser reads out the title of a page that it loads, but not of one drawn in place.
      if (!isFirst) announce(title);
    },
    fail(error) {
      if (signal.aborted) return;
      if (error instanceof NotLoaded || (error instanceof Refusal && error.code === "unreachable")) {
        const retry = button(t.tryAgain, () => location.reload(), { "data-primary": true });
        visit.show(t.failed, notice(t.failed, t.notLoaded, retry));
        reloadOnceReachable(page, isFirst);
      } else if (error instanceof Refusal) visit.show(t.sorry, notice(t.sorry, explain(error)));
      else return report(error);
      // Or the page's listeners would draw it again, over the refusal.
      stay.abort();
    },
  };
  // Offline, the service worker answers any address with the client.
  if (!Object.hasOwn(PAGES, name)) return visit.show(t.sorry, notice(t.sorry, t.notLoaded));
  open(PAGES[name], visit).catch(visit.fail);
}

/** @param {string} name @param {Visit} visit */
async function open(name, visit) {
  /** @type {Page} */
  const page = await loaded(import(`./pages/${name}.js`));
  await loadStyles(...(page.styles ?? []));
  if (visit.signal.aborted) return;
  document.body.toggleAttribute("data-immersive", !!page.immersive);
  await page.default(visit);
}

/**
 * A browser remembers that a module failed, so only a reload fetches it again.
 * @param {Element} page @param {boolean} patiently It was just loaded, and must not be in a tight loop.
 */
async function reloadOnceReachable(page, patiently) {
  if (patiently) await new Promise((done) => setTimeout(done, RETRY_EVERY));
  if ((await latestRelease()) && page.isConnected) location.reload();
  else if (page.isConnected) reloadOnceReachable(page, true);
}

/** @param {MouseEvent} event */
export function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.origin !== location.origin || link.target || link.download) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!Object.hasOwn(PAGES, link.pathname.split("/")[1]) || SERVERS_OWN.test(link.pathname)) return;
  event.preventDefault();
  go(link.pathname + link.search + link.hash, { replace: link.href === location.href });
}
