/**
 * Where a screen's frames come from and its moves go: one player, or two who share the screen.
 *
 * @import {Visit} from "../app.js"
 * @import {LiveMatch, Tablee} from "../tablee/index.js"
 * @import {Frame} from "../wire.js"
 * @typedef {{client: Tablee, match: LiveMatch}} Sitting
 */
import { tablee } from "../app.js";
import { drawingOf } from "../games.js";
import { toJson } from "../tablee/index.js";
import { companionAt } from "./companion.js";
import { prepare } from "./prepare.js";

export class Source {
  /** @param {Sitting[]} sittings The signed-in player's comes first. */
  constructor(sittings) {
    this.sittings = sittings;
    this.own = sittings[0].match;
    this.shared = sittings.length > 1;
  }

  /** Follow a match until the page is left, and load what draws it. @param {Visit} visit @param {string} id */
  static async open(visit, id) {
    /** @param {Tablee} client */
    async function sit(client) {
      const match = await client.match(id, { presence: true, signal: visit.signal, tries: Infinity });
      visit.onLeave(() => match.close());
      // Signing out leaves the page anyway.
      match.onChange(() => match.error && tablee.state !== "signed_out" && visit.fail(match.error));
      return { client, match };
    }
    const own = await sit(tablee);
    const first = toJson(own.match.frame);
    const [companion] = await Promise.all([companionAt(visit, first), prepare(first.game, visit)]);
    return new Source(companion ? [own, await sit(companion)] : [own]);
  }

  /** The latest frame. @returns {Frame} */
  frame() {
    const frames = this.sittings.map(({ match }) => toJson(match.frame));
    return this.#dress(frames.find((frame, index) => this.#shows(frame, index)) ?? frames[0]);
  }

  /** Hear each frame after `shown`. @param {Frame} shown @param {(frame: Frame) => void} hear */
  subscribe(shown, hear) {
    let { version } = shown;
    this.own.onRewound(() => (version = -1));
    this.sittings.forEach(({ match }, index) =>
      match.subscribe((latest) => {
        const frame = toJson(latest);
        // Until the mover's own frame has come, the other player's stands in for it.
        const news = frame.version > version || (frame.version === version && frame.you !== shown.you);
        if (!news || !this.#shows(frame, index)) return;
        ({ version } = shown = frame);
        hear(this.#dress(frame));
      }),
    );
  }

  /** The match as the viewer of this frame has it. @param {Frame} frame */
  matchFor(frame) {
    return this.#sitting(frame).match;
  }

  /** @param {Frame} frame */
  apiFor(frame) {
    return this.#sitting(frame).client.connection;
  }

  /** @param {Frame} frame */
  #sitting({ you }) {
    return this.sittings.find(({ match }) => toJson(match.frame).you === you) ?? this.sittings[0];
  }

  /** A shared screen shows each version as the seat to move sees it. @param {Frame} frame @param {number} index */
  #shows({ turn, you }, index) {
    return !this.shared || (turn === null ? index === 0 : turn === you);
  }

  /** @param {Frame} frame @returns {Frame} */
  #dress(frame) {
    if (!this.shared) return frame;
    // Only the player's own client translates the names that the server gives to guests.
    const named = toJson(this.own.frame).seats;
    const seats = frame.seats.map((seat, index) => ({ ...seat, name: named[index].name }));
    return { ...(drawingOf(frame.game).forAll?.(frame) ?? frame), seats, shared: true };
  }
}
