/**
 * The coach's hints, and how many each seat has taken.
 *
 * @import {Visit} from "../app.js"
 * @import {Action, Frame} from "../wire.js"
 * @import {Source} from "./source.js"
 */
import { announce, listen, report } from "../app.js";
import { h } from "../dom.js";
import { drawingOf } from "../games.js";
import { toJson } from "../tablee/index.js";
import { t } from "../wording/play.js";
import { icon } from "./icons.js";

export class Coach {
  /** @type {{frame: Frame, action?: Action, reason: string} | null} */ #latest = null;
  /** By seat. A hint makes no version, so the frames tell of it only at the next move. @type {number[]} */
  #taken = [];

  /** @param {Visit} visit @param {Source} source @param {() => void} onChange */
  constructor(visit, source, onChange) {
    this.source = source;
    this.onChange = onChange;
    listen(
      "hint_taken",
      ({ match, seat, hints }) => {
        const frame = source.frame();
        if (match !== frame.match) return;
        this.#taken[seat] = hints;
        if (seat !== frame.you) announce(t.tookHint(frame.seats[seat].name));
        onChange();
      },
      visit.signal,
    );
  }

  /** @param {Frame} frame */
  advice(frame) {
    return this.#latest?.frame === frame ? this.#latest : null;
  }

  /** @param {Frame} frame */
  drawButton(frame) {
    if (!frame.coach || !frame.legal.length || this.advice(frame)?.action) return null;
    const attributes = { type: "button", "aria-disabled": !!this.advice(frame), onclick: () => this.#ask(frame) };
    return h("button.button.ask-coach", attributes, icon("bulb"), t.hint);
  }

  /** @param {Frame} frame @param {number} seat */
  drawTaken(frame, seat) {
    const count = Math.max(this.#taken[seat] ?? 0, frame.seats[seat].hints);
    const label = t.hintsTaken(count);
    return count > 0 && h("span.hinted", { role: "img", "aria-label": label, title: label }, icon("bulb"), count);
  }

  /** @param {Frame} frame */
  async #ask(frame) {
    if (this.advice(frame)) return;
    const asked = (this.#latest = { frame, reason: t.coachThinks });
    this.onChange();
    try {
      const { action, reason } = toJson(await this.source.matchFor(frame).hint(frame));
      if (this.#latest !== asked) return;
      this.#latest = { frame, action, reason };
      announce(`${reason} ${drawingOf(frame.game).describe(action, frame, t)}.`);
    } catch (error) {
      if (this.#latest === asked) this.#latest = null;
      // Nobody needs telling that a hint came too late for a turn that has passed.
      if (this.source.frame().version === frame.version) report(error);
    }
    this.onChange();
  }
}
