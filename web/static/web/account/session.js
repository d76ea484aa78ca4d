/**
 * Changing who plays in this browser. The page is then loaded afresh, and keeps nothing of the last player.
 *
 * A guest's token is all that proves who they are. So it is set aside when someone signs in, and
 * comes back when they sign out.
 *
 * @import {Session} from "../tablee/index.js"
 */
import { api, isGuest, saved, switching } from "../app.js";
import { Refusal } from "../connection.js";
import { unsubscribe } from "./pushes.js";

const setAside = () => (saved.get("guests") ?? "").split(" ").filter(Boolean);

export const aGuestWaits = () => setAside().length > 0;

/** Where the player was going. It comes from the address, so it may only be a page of this site. */
export function nextPage() {
  const asked = new URLSearchParams(location.search).get("next") ?? "";
  return /^\/(\w[\w/?=&#-]*)?$/.test(asked) ? asked : "/";
}

/** @param {Session} session @param {string} then An address. */
export async function enter({ token, player }, then, registered = !!player.username) {
  switching.now = true;
  if (isGuest()) saved.set("guests", [...setAside(), api.token].join(" "));
  saved.set("moves", "");
  saved.set("registered", registered ? player.id : "");
  saved.set("token", token);
  await unsubscribe();
  location.replace(then);
}

/** @param {string} method @param {string} path A route that kills the token. @param {string} then An address. */
export async function leave(method, path, then) {
  const { token } = api;
  const [guests, registered] = [setAside(), saved.get("registered") ?? ""];
  switching.now = true;
  // First, or another tab that hears of the token's death would save a new guest over this one.
  saved.set("registered", "");
  saved.set("token", guests.at(-1) ?? token);
  try {
    await api.request(method, path, undefined, { tries: 3 });
  } catch (error) {
    // A retry finds the token dead if only the first answer was lost.
    if (!(error instanceof Refusal && error.code === "unauthenticated")) {
      saved.set("registered", registered);
      saved.set("token", token);
      switching.now = false;
      throw error;
    }
  }
  if (saved.get("token") === token) saved.set("token", "");
  saved.set("guests", guests.slice(0, -1).join(" "));
  saved.set("moves", "");
  await unsubscribe();
  location.replace(then);
}
