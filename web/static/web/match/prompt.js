/**
 * @import {Frame} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 */
import { h } from "../dom.js";

/** @param {Frame} frame @param {Wording} t @param {string | null} question Put to the player who may move. */
export function drawPrompt(frame, t, question) {
  const waiting = frame.turn === null ? "" : t.turnOf(frame.seats[frame.turn].name);
  const whose = frame.shared && question && [h("bdi.whose", { "data-seat": frame.turn }, frame.seats[frame.turn ?? 0].name), " "];
  return h("p.prompt", {}, whose, frame.status === "paused" ? t.paused : (question ?? waiting));
}
