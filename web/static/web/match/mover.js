/**
 * The player's side of a turn: the move being put together, and the one on its way.
 *
 * @import {Controls} from "../games.js"
 * @import {LiveMatch} from "../tablee/index.js"
 * @import {Action, Frame, GameEvent} from "../wire.js"
 */
import { announce, api, report, saved } from "../app.js";
import { t } from "../wording/play.js";

// Tapping through a gutter's turns should not ask the server about each of them.
const PREVIEW_AFTER = 200;

export class Mover {
  /** @type {object} */ #draft = {};
  /** @type {GameEvent[]} */ #foreseen = [];
  /** @type {Frame | null} */ #frame = null;
  /** The frame whose move is on its way. @type {Frame | null} */ #sent = null;

  /**
   * @param {LiveMatch} match @param {() => void} onChange
   * @param {(version: number) => void} onPlay Told the version that the move will make.
   */
  constructor(match, onChange, onPlay) {
    this.match = match;
    this.onChange = onChange;
    this.onPlay = onPlay;
    if (!match.pending) return;
    // A move from before the page was reloaded.
    const stop = match.onChange(() => match.pending || (stop(), onChange()));
  }

  get sending() {
    return this.match.pending !== null || (this.#sent !== null && this.#sent === this.#frame);
  }

  /** @param {Frame} frame @returns {Controls<any> | null} */
  controls(frame) {
    if (frame !== this.#frame) [this.#frame, this.#draft, this.#foreseen] = [frame, {}, []];
    if (!frame.legal.length) return null;
    return {
      draft: this.#draft,
      foreseen: this.#foreseen,
      hints: frame.options.hints !== false && saved.get("hints") !== "off",
      choose: (draft) => this.#choose(draft),
      play: (action) => this.#play(frame, action),
      preview: (action) => this.#preview(frame, action),
    };
  }

  /** @param {object} draft */
  #choose(draft) {
    if (this.sending) return;
    [this.#draft, this.#foreseen] = [draft, []];
    this.onChange();
  }

  /** @param {Frame} frame @param {Action} action */
  async #play(frame, action) {
    if (this.sending) return;
    this.#sent = frame;
    this.onPlay(frame.version + 1);
    this.onChange();
    try {
      await this.match.play({ type: "unknown", json: action }, frame);
    } catch (error) {
      if (this.#sent === frame) this.#sent = null;
      this.onPlay(-1);
      // The draft stays, so that a typo costs the player one letter and not the whole move.
      this.onChange();
      report(error);
    }
  }

  /** A preview is a nicety: if it fails or comes late, the player goes without. @param {Frame} frame @param {Action} action */
  async #preview({ match, version }, action) {
    const draft = this.#draft;
    await new Promise((done) => setTimeout(done, PREVIEW_AFTER));
    if (draft !== this.#draft || this.sending || saved.get("hints") === "off") return;
    const answer = await api
      .request("POST", `/matches/${match}/preview`, { version, action }, { tries: 1 })
      .catch(() => null);
    if (!answer || draft !== this.#draft) return;
    this.#foreseen = answer.events;
    const cats = this.#foreseen.filter(({ type }) => type === "cat_won").length;
    if (cats) announce(t.wouldWin(cats));
    this.onChange();
  }
}
