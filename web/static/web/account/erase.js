import { saved } from "../app.js";
import { confirmFirst } from "../parts.js";
import { t } from "../wording/account.js";
import { leave } from "./session.js";

export function askToErase() {
  async function erase() {
    // Whoever shared this screen goes too, but nothing about them may hold up the player's own deletion.
    await import("../match/companion.js").then(({ eraseCompanion }) => eraseCompanion()).catch(() => {});
    await leave("DELETE", "/me", "/?erased");
  }
  if (saved.get("registered")) confirmFirst(t.askDelete, t.deleteMine, erase, t.deletionEffects);
  else confirmFirst(t.askForget, t.forgetMe, erase, t.deletionEffects);
}
