/**
 * Handing a link or a text to someone else.
 *
 * @import {QrCode} from "../tablee/index.js"
 */
import { toast } from "../app.js";
import { button, h, svg } from "../dom.js";
import { openDialog } from "../parts.js";
import { t } from "../wording/people.js";

const MARGIN = 4;

/** Black on white in either theme, or cameras would not read it. @param {QrCode} code */
export function drawQr({ url, rows }) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index + MARGIN} ${y + MARGIN}h${run[0].length}v1H${run.index + MARGIN}z`,
    ),
  );
  return svg(
    "svg.qr",
    { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": t.qrOf(url), "shape-rendering": "crispEdges" },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: runs.join(""), fill: "#000" }),
  );
}

/** "K7M2P-XQ94D". The server ignores the dash. @param {string} code */
export const grouped = (code) =>
  code.length > 6 ? `${code.slice(0, code.length / 2)}-${code.slice(code.length / 2)}` : code;

/** Copy, and share where the device can. @param {string} label @param {string} text */
export const shareButtons = (label, text) => [
  button(label, () => copy(text)),
  // It is refused when the player closes the sheet, which is no failure.
  "share" in navigator && button(t.share, () => navigator.share({ text }).catch(() => {})),
];

/** A page that is served without TLS has no clipboard. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t.copied);
  } catch {
    const box = /** @type {HTMLTextAreaElement} */ (
      h("textarea.to-copy", { readonly: true, rows: 4, "aria-label": t.copyByHand }, text)
    );
    openDialog(t.copyByHand, (close) => [box, h("div.row", {}, button(t.close, close))]);
    box.focus();
    box.select();
  }
}
