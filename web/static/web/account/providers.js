/**
 * Signing in with an OpenID provider. The browser goes there, and comes back with an ID token in the
 * address's fragment, which no server sees.
 *
 * @import {Visit} from "../app.js"
 */
import { api, go, isGuest, label, me, once, saved } from "../app.js";
import { Refusal } from "../connection.js";
import { button, h } from "../dom.js";
import { notice } from "../parts.js";
import { t } from "../wording/account.js";
import { linkButton } from "./layout.js";
import { ownApp } from "./own-app.js";
import { proved } from "./proof.js";
import { enter } from "./session.js";

const BACK = `${location.origin}/account/back`;
const ASKED = "tablee.provider";

/** @param {string} name */
export const providerName = (name) => name.charAt(0).toUpperCase() + name.slice(1);

/** @param {Awaited<ReturnType<typeof ownApp>>} app @param {string} then The page to end on. */
export function providerButtons({ config, asApp }, then) {
  /** @param {string} provider */
  async function leaveFor(provider) {
    const page = await asApp.request("GET", `/auth/oidc/${encodeURIComponent(provider)}`, undefined, {
      tries: 3,
    });
    const [state, nonce] = [crypto.randomUUID(), crypto.randomUUID()];
    sessionStorage.setItem(ASKED, JSON.stringify({ provider, state, nonce, then, player: me.id }));
    const url = new URL(page.authorization_endpoint);
    const { client_id, response_type } = page;
    const query = { client_id, response_type, response_mode: "fragment", scope: "openid", redirect_uri: BACK };
    for (const pair of Object.entries({ ...query, state, nonce: await sha256(nonce) }))
      url.searchParams.set(...pair);
    location.assign(url);
  }
  return config.providers.map(({ name }) =>
    button(
      t.continueWith(providerName(name)),
      once(() => leaveFor(name)),
    ),
  );
}

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Visit} visit */
export async function backFromProvider(visit) {
  const said = new URLSearchParams(location.hash.slice(1));
  const asked = JSON.parse(sessionStorage.getItem(ASKED) ?? "{}");
  history.replaceState(null, "", BACK);
  sessionStorage.removeItem(ASKED);
  const again = linkButton(t.tryAgain, isGuest() ? "/account/sign-in" : "/account/security", true);
  if (!said.has("id_token") || said.get("state") !== asked.state || asked.player !== me.id)
    return visit.show(t.notSignedIn, notice(t.notSignedIn, t.providerGaveNothing, again));

  const { asApp } = await ownApp();
  const body = { provider: asked.provider, id_token: said.get("id_token"), nonce: asked.nonce, label };
  const grant = said.has("code") && { authorization_code: said.get("code"), redirect_uri: BACK };
  /** @param {string} token @param {object} [proof] */
  const send = (token, proof) =>
    asApp.request("POST", "/auth/oidc", { ...body, ...grant, ...proof }, { token, tries: 3 });

  try {
    // With the player's token, so that a guest keeps their matches.
    await proved(async (proof) => {
      await send(api.token, proof);
      saved.set("registered", me.id);
      location.replace(asked.then);
    });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "identity_taken" && isGuest())) throw error;
    const signIn = once(async () => enter(await send(""), asked.then, true));
    const choices = [button(t.signIn, signIn, { "data-primary": true }), button(t.cancel, () => go("/account"))];
    return visit.show(t.accountExists, notice(t.accountExists, t.guestStays(me.name), choices));
  }
  // Seen behind the dialog, when the server wants a password first.
  visit.show(t.security, h("p.loading", {}, linkButton(t.security, "/account/security")));
}
