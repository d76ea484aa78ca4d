/**
 * The service worker: it opens the client with no network, and shows pushes. It never touches the API.
 * web/files.py serves it, and puts `RELEASE` at its head.
 */

const PATIENCE = 4000;
const SERVERS_OWN = /^\/(admin|api|client|docs|static|metrics|account\/(delete|email|reset))\b|\./;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {ExtendableEvent} event */
worker.oninstall = (event) => event.waitUntil(keepFirstScreen());

async function keepFirstScreen() {
  const page = (await frontPage("force-cache")) ?? (await frontPage("reload"));
  if (!page) throw new Error("This node has another release");
  const cache = await caches.open(RELEASE.root);
  // The page has just loaded these, so they come from the browser's cache.
  await cache.addAll(RELEASE.firstScreen.map((name) => RELEASE.root + name));
  await cache.put("/", page);
  await worker.skipWaiting();
}

/** Nothing, if it is another release's. @param {RequestCache} cache */
async function frontPage(cache) {
  const page = await fetch("/", { cache });
  return (await page.clone().text()).includes(RELEASE.root) ? page : undefined;
}

/** @param {ExtendableEvent} event */
worker.onactivate = (event) => event.waitUntil(dropOtherReleases());

async function dropOtherReleases() {
  for (const name of await caches.keys()) if (name !== RELEASE.root) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
worker.onfetch = (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname.startsWith(RELEASE.root)) event.respondWith(file(event));
  else if (request.mode === "navigate" && !SERVERS_OWN.test(pathname)) event.respondWith(page(request));
};

/** @param {FetchEvent} event */
async function file(event) {
  const cache = await caches.open(RELEASE.root);
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const answer = await fetch(event.request);
  if (answer.ok) event.waitUntil(cache.put(event.request, answer.clone()));
  return answer;
}

/** The server's if it answers in time, since only it can name a new release. @param {Request} request */
async function page(request) {
  const asked = fetch(request);
  const late = new Promise((done) => setTimeout(done, PATIENCE));
  const answer = await Promise.race([asked.catch(() => {}), late]);
  if (answer?.status < 500) return answer;
  return (await caches.match("/", { cacheName: RELEASE.root, ignoreVary: true })) ?? asked;
}

/** @param {Record<string, string>} ids Those of a push. */
function pageOf({ type, match, lobby, tournament }) {
  // An invitation is answered on the front page.
  if (type === "invited") return "/";
  if (type === "friend_request") return "/friends";
  if (match) return `/match/${match}`;
  if (tournament) return `/tournament/${tournament}`;
  return lobby ? `/lobby/${lobby}` : "/";
}

/** @param {PushEvent} event */
worker.onpush = (event) => {
  const { title, body, tag, badge, ...ids } = event.data?.json() ?? {};
  const shown = { body, tag, renotify: !!tag, icon: `${RELEASE.root}icons/192.png`, data: pageOf(ids) };
  navigator.setAppBadge?.(badge).catch(() => {});
  event.waitUntil(worker.registration.showNotification(title, shown));
};

/** @param {NotificationEvent} event */
worker.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
};

/** In the tab that shows it already, or else in the last one used. @param {string} path */
async function openPage(path) {
  const pathOf = (/** @type {Client} */ tab) => new URL(tab.url).pathname;
  const all = await worker.clients.matchAll({ type: "window" });
  const tabs = all.filter((tab) => !SERVERS_OWN.test(pathOf(tab)));
  const tab = tabs.find((one) => pathOf(one) === path) ?? tabs[0];
  if (!tab) return worker.clients.openWindow(path);
  tab.postMessage(path);
  return tab.focus();
}
