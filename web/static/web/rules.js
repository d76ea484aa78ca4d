/** How to play, in a dialog. */
import { gameName, t } from "./app.js";
import { button, h } from "./dom.js";
import { openDialog } from "./parts.js";
import { rules as en } from "./wording/en-rules.js";
import { rules as fr } from "./wording/fr-rules.js";

/** @param {string} game */
export function showRules(game) {
  const { steps, note } = (t.language === "fr" ? fr : en)[game];
  openDialog(gameName(game), (close) => [
    h(
      "ol.rules",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    h("p.aside", {}, note),
    h("div.row", {}, button(t.gotIt, close, { "data-primary": true })),
  ]);
}
