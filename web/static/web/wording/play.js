/** The words of tables and matches, in the player's language. */
import { t as site } from "../app.js";
import { wording } from "./index.js";

export const t = wording(site.language);
