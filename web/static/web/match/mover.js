/**
 * The player's side of a turn: the move being put together, and the one on its way.
 *
 * @import {Controls} from "../games.js"
 * @import {Action, Frame, GameEvent} from "../wire.js"
 * @import {Source} from "./source.js"
 *
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(version: number) => void} onPlay Told the version that the move will make.
 * @property {(error: unknown, action: Action, frame: Frame) => void} onRefused
 */
import { announce, saved } from "../app.js";
import { t } from "../wording/play.js";

// Tapping through a gutter's turns should not ask the server about each of them.
const PREVIEW_AFTER = 200;

/** Whether the board shows what `legal` and previews tell. The coach's hints are another thing. */
export const highlights = {
  get: () => saved.get("hints") !== "off",
  /** @param {boolean} on */
  set: (on) => saved.set("hints", on ? "on" : "off"),
};

export class Mover {
  /** @type {object} */ #draft = {};
  /** @type {GameEvent[]} */ #foreseen = [];
  /** @type {Frame | null} */ #frame = null;
  /** The frame whose move is on its way. @type {Frame | null} */ #sent = null;

  /** @param {Source} source @param {Listener} listener */
  constructor(source, listener) {
    this.source = source;
    this.listener = listener;
    for (const { match } of source.sittings.filter(({ match }) => match.pending)) {
      // A move from before the page was reloaded.
      const stop = match.onChange(() => match.pending || (stop(), listener.onChange()));
    }
  }

  get sending() {
    const pending = this.source.sittings.some(({ match }) => match.pending !== null);
    return pending || (this.#sent !== null && this.#sent === this.#frame);
  }

  /** @param {Frame} frame @returns {Controls<any> | null} */
  controls(frame) {
    if (frame !== this.#frame) [this.#frame, this.#draft, this.#foreseen] = [frame, {}, []];
    if (!frame.legal.length) return null;
    const hints = frame.options.hints !== false && (frame.occasion === "lesson" || highlights.get());
    return {
      draft: this.#draft,
      foreseen: this.#foreseen,
      hints,
      choose: (draft) => this.choose(draft),
      play: (action) => this.#play(frame, action),
      preview: (action) => hints && this.#preview(frame, action),
    };
  }

  /** @param {object} draft */
  choose(draft) {
    if (this.sending) return;
    [this.#draft, this.#foreseen] = [draft, []];
    this.listener.onChange();
  }

  /** @param {Frame} frame @param {Action} action */
  async #play(frame, action) {
    if (this.sending) return;
    this.#sent = frame;
    this.listener.onPlay(frame.version + 1);
    this.listener.onChange();
    try {
      await this.source.matchFor(frame).play({ type: "unknown", json: action }, frame);
    } catch (error) {
      if (this.#sent === frame) this.#sent = null;
      this.listener.onPlay(-1);
      // The draft stays, so that a typo costs the player one letter and not the whole move.
      this.listener.onRefused(error, action, frame);
      this.listener.onChange();
    }
  }

  /** A preview is a nicety: if it fails or comes late, the player goes without. @param {Frame} frame @param {Action} action */
  async #preview(frame, action) {
    const draft = this.#draft;
    await new Promise((done) => setTimeout(done, PREVIEW_AFTER));
    if (draft !== this.#draft || this.sending) return;
    const answer = await this.source
      .apiFor(frame)
      .request("POST", `/matches/${frame.match}/preview`, { version: frame.version, action }, { tries: 1 })
      .catch(() => null);
    if (!answer || draft !== this.#draft) return;
    this.#foreseen = answer.events;
    const cats = this.#foreseen.filter(({ type }) => type === "cat_won").length;
    if (cats) announce(t.wouldWin(cats));
    this.listener.onChange();
  }
}
