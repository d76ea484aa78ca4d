/** @import {Visit} from "../app.js" */
import { change, once } from "../app.js";
import { button, h } from "../dom.js";
import { t } from "../wording/account.js";
import { panel, setting, showSection } from "./layout.js";
import { ownApp } from "./own-app.js";
import { canPush, pushToken, subscribe, unsubscribe } from "./pushes.js";

/** @param {Visit} visit */
export async function notificationsPage(visit) {
  const [{ config }, choices] = await Promise.all([ownApp(), visit.get("/me/notices")]);
  let trouble = "";

  async function turnOn() {
    trouble = "";
    // At once: Safari asks only in answer to a press.
    if ((await Notification.requestPermission()) === "granted")
      await subscribe().catch((error) => {
        if (!(error instanceof DOMException)) throw error;
        trouble = t.pushFailed;
      });
    await draw();
  }

  /** @param {string} id */
  async function turnOff(id) {
    await change(`/me/devices/${id}`, {}, "DELETE");
    await unsubscribe();
    await draw();
  }

  async function draw() {
    const [token, devices] = await Promise.all([pushToken(), visit.get("/me/devices")]);
    const here = devices.results.find((/** @type {{token: string}} */ device) => device.token === token);
    const obstacle =
      (!config.web_push_public_key && t.pushOffHere) ||
      (!canPush() && t.cannotPush) ||
      (Notification.permission === "denied" && t.pushDenied);
    const press = once(() => (here ? turnOff(here.id) : turnOn()));
    showSection(
      visit,
      t.notifications,
      panel(
        t.onThisDevice,
        h("p", { role: "status" }, obstacle || (here ? t.pushIsOn : t.pushIsOff)),
        h("p.refusal", { role: "alert" }, trouble),
        !obstacle && button(here ? t.turnOff : t.turnOn, press, { "data-primary": !here, "data-key": "push" }),
      ),
      panel(
        t.tellMeWhen,
        h("p.aside", {}, t.onAllDevices),
        Object.entries(t.notices)
          .filter(([type]) => type in choices)
          .map(([type, label]) =>
            setting(label, choices[type], async (on) =>
              Object.assign(choices, await change("/me/notices", { [type]: on }, "PATCH")),
            ),
          ),
      ),
    );
  }

  await draw();
}
