/** This browser's Web Push subscription. */
import { change, me, saved, t } from "../app.js";
import { ownApp } from "./own-app.js";

const PATIENCE = 15_000;

export const canPush = () => "PushManager" in window && "serviceWorker" in navigator;

const subscription = async () =>
  canPush() ? (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription() : null;

/** As the server lists it. */
export const pushToken = async () => JSON.stringify(await subscription());

/** `ready` never settles in a browser that refused the worker. @returns {Promise<ServiceWorkerRegistration>} */
const worker = () =>
  new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    setTimeout(reject, PATIENCE, new DOMException("There is no service worker", "TimeoutError"));
  });

/** Call it once the player has given permission. Registering twice is harmless. */
export async function subscribe() {
  const { id, config } = await ownApp();
  const { pushManager } = await worker();
  const options = { userVisibleOnly: true, applicationServerKey: config.web_push_public_key };
  const made = await pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    // The server has changed its key.
    await (await subscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  const token = JSON.stringify(made);
  await change("/me/devices", { app: id, service: "web_push", token, platform: "web", language: t.language });
  saved.set("pushes", me.id);
}

/** At each start, since a browser may replace its subscription, and the language may have changed. */
export const renew = async () => Notification.permission === "granted" && subscribe();

/** If the server still lists the device, its next push is refused, and it then forgets it. */
export async function unsubscribe() {
  saved.set("pushes", "");
  await subscription()
    .then((held) => held?.unsubscribe())
    .catch(() => {});
}
