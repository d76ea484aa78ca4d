/** A double tap acts once, whatever its first half brings under the finger. */
import { h } from "./dom.js";

const DOUBLE_TAP = 500;
const CONTROLS = "button, a, label, [type=checkbox], [type=radio]";

/** The press that may still be doubled. @type {{x: number, y: number, shields: Element[]} | null} */
let latest = null;

/**
 * Cover the spot that was just pressed, for as long as a double tap takes. Timing it ourselves is
 * needed because touch screens do not all count taps in `event.detail`.
 * A control that is meant to be pressed again and again says so with `data-repeat`.
 * @param {MouseEvent} event
 */
export function absorbSecondTap({ target, detail, clientX, clientY }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  const byKeyboard = detail === 0;
  if (!control || byKeyboard || control.hasAttribute("data-repeat")) return;
  latest = { x: clientX, y: clientY, shields: [] };
  // An open dialog lies over everything else, and may close before the second tap.
  for (const layer of document.querySelectorAll("body, dialog[open]")) shield(layer);
  const { shields } = latest;
  setTimeout(() => {
    for (const one of shields) one.remove();
    if (latest?.shields === shields) latest = null;
  }, DOUBLE_TAP);
}

/** Also for a dialog that opens between the two taps, as its code had to load. @param {Element} layer */
export function shield(layer) {
  if (!latest) return;
  const { x, y, shields } = latest;
  const one = h("div.shield", { "--x": `${x}px`, "--y": `${y}px`, onmousedown: (event) => event.preventDefault() });
  shields.push(layer.appendChild(one));
}
