/**
 * Where the player is signed in, and what is sent their notifications.
 *
 * @import {Visit} from "../app.js"
 * @import {Device, Token} from "../tablee/index.js"
 */
import { change } from "../app.js";
import { Refusal } from "../connection.js";
import { button, h } from "../dom.js";
import { confirmFirst, empty } from "../parts.js";
import { t } from "../wording/account.js";
import { day, entry, linkButton, panel, showSection } from "./layout.js";
import { pushToken, unsubscribe } from "./pushes.js";

/** @param {Visit} visit */
export async function devicesPage(visit) {
  // A player has at most 100 tokens and 20 devices.
  const [tokens, devices, own] = await Promise.all([
    visit.get("/me/tokens?limit=100"),
    visit.get("/me/devices?limit=100"),
    pushToken(),
  ]);

  /** @param {string} path */
  async function remove(path) {
    await change(path, {}, "DELETE").catch((error) => {
      if (!(error instanceof Refusal && error.code === "not_found")) throw error;
    });
    await devicesPage(visit);
  }

  /** @param {Token} token */
  function drawToken({ id, label, current, seen_at }) {
    const name = label || t.unnamedDevice;
    const ask = () => confirmFirst(t.askSignOutOf(name), t.signOut, () => remove(`/me/tokens/${id}`));
    const action = current
      ? h("span.tag", {}, t.thisDevice)
      : button(t.signOut, ask, { "aria-label": `${t.signOut}: ${name}` });
    return entry(id, name, t.lastUsed(day(seen_at)), action);
  }

  /** @param {Device} device */
  function drawDevice({ id, token, service, platform, created_at }) {
    const name = token === own ? t.thisDevice : t.pushServices[service ?? ""] || platform || t.unnamedDevice;
    const stop = async () => (token === own && (await unsubscribe()), remove(`/me/devices/${id}`));
    const ask = () => confirmFirst(t.askStopPushes(name), t.turnOff, stop);
    return entry(
      id,
      name,
      t.since(day(created_at)),
      button(t.turnOff, ask, { "aria-label": `${t.turnOff}: ${name}` }),
    );
  }

  showSection(
    visit,
    t.devices,
    panel(t.signedInOn, h("ul.entries", {}, tokens.results.map(drawToken))),
    panel(
      t.notifiedOn,
      devices.results.length
        ? h("ul.entries", {}, devices.results.map(drawDevice))
        : empty(t.noPushDevices, linkButton(t.notifications, "/account/notifications")),
    ),
  );
}
