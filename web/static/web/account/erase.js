import { saved } from "../app.js";
import { confirmFirst } from "../parts.js";
import { t } from "../wording/account.js";
import { leave } from "./session.js";

export function askToErase() {
  const erase = () => leave("DELETE", "/me", "/?erased");
  if (saved.get("registered")) confirmFirst(t.askDelete, t.deleteMine, erase, t.deletionEffects);
  else confirmFirst(t.askForget, t.forgetMe, erase, t.deletionEffects);
}
