/** @import {Visit} from "../app.js" */
import { api, change, isGuest, me, once, toast } from "../app.js";
import { Connection } from "../connection.js";
import { button, h } from "../dom.js";
import { t } from "../wording/account.js";
import { askToErase } from "./erase.js";
import { linkButton, panel, setting, showSection } from "./layout.js";

const SWITCHES = /** @type {const} */ (["requests_by_code_only", "invitations_from_friends_only"]);

/** @param {Visit} visit */
export async function privacyPage(visit) {
  Object.assign(me, await visit.get("/me"));
  showSection(
    visit,
    t.privacy,
    panel(
      t.whoMayReachMe,
      SWITCHES.map((name) =>
        setting(t.switches[name], me[name], async (on) =>
          Object.assign(me, await change("/me", { [name]: on }, "PATCH")),
        ),
      ),
      linkButton(t.blockedPlayers, "/blocked"),
    ),
    panel(t.myData, h("p", {}, t.exportHolds), button(t.download, once(download))),
    panel(
      t.leaving,
      h("p", {}, t.deletionEffects),
      button(isGuest() ? t.forgetMe : t.deleteMine, askToErase, { "data-danger": true }),
    ),
  );
}

async function download() {
  // A connection of its own, because the client's translates names as it reads them.
  const plain = new Connection({ origin: api.origin, token: api.token, language: t.language });
  const data = await plain.request("GET", "/me/export", undefined, { tries: 2 });
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  h("a", { href, download: "tablee.json" }).click();
  toast(t.downloaded);
}
