/**
 * Pointing at parts of a board: the control to press next, or where a move was made.
 *
 * @import {Controls} from "../games.js"
 * @import {Action, Frame} from "../wire.js"
 * @typedef {{selector: string, kind: "press" | "look" | "played" | "better"}} Mark
 */
import { drawingOf } from "../games.js";
import { t } from "../wording/play.js";

/** The next press on the way to one of these actions. @param {Action[]} actions @param {Frame} frame @param {Controls<any> | null} controls @returns {Mark[]} */
export function towards(actions, frame, controls) {
  if (!controls || !actions.length) return [];
  return [{ selector: drawingOf(frame.game).nextPress(actions, frame, controls.draft), kind: "press" }];
}

/** @param {string[]} pointers JSON Pointers into the view. @returns {Mark[]} */
export const lookAt = (pointers) =>
  pointers.map((pointer) => ({ selector: `[data-view="${CSS.escape(pointer)}"]`, kind: "look" }));

/** @param {HTMLElement} board @param {Mark[]} marks */
export function applyMarks(board, marks) {
  for (const { selector, kind } of marks) {
    const part = board.querySelector(selector);
    part?.setAttribute("data-mark", kind);
    if (!part || kind !== "press") continue;
    // The keyboard is led there too.
    for (const other of board.querySelectorAll("[data-next]")) other.removeAttribute("data-next");
    part.setAttribute("data-next", "");
    part.setAttribute("tabindex", "0");
    part.setAttribute("aria-description", t.pressThis);
  }
  return board;
}
