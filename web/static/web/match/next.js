/**
 * In slow play, the way to the next match that waits for the player.
 *
 * @import {Visit} from "../app.js"
 * @import {Frame, MatchSummary} from "../wire.js"
 */
import { listen } from "../app.js";
import { h } from "../dom.js";
import { t } from "../wording/play.js";

const SLOW_TURN = 3600;

export class NextMatch {
  /** Nearest deadline first. @type {string[]} */ #waiting = [];

  /** @param {Visit} visit @param {Frame} first @param {() => void} onChange */
  constructor(visit, first, onChange) {
    const slow = !first.turn_seconds || first.turn_seconds >= SLOW_TURN;
    if (!slow || first.you === null || first.shared) return;
    const read = async () => {
      // Without an answer there is no button, and the home page has the same list.
      const home = await visit.get("/me/home").catch(() => null);
      /** @type {(MatchSummary & {id: string})[]} */
      const mine = home?.my_turn ?? [];
      this.#waiting = mine.map(({ id }) => id).filter((id) => id !== first.match);
      onChange();
    };
    for (const type of ["your_turn", "match_ended"])
      listen(type, ({ match }) => match === first.match || read(), visit.signal);
    read();
  }

  /** @param {Frame} frame */
  draw({ legal, seats, turn }) {
    // A bot answers before anyone could press it.
    if (!this.#waiting.length || legal.length || (turn !== null && seats[turn].bot)) return null;
    const attributes = { href: `/match/${this.#waiting[0]}`, "data-key": "next", "data-primary": turn !== null };
    return h("a.button", attributes, t.nextMatch(this.#waiting.length));
  }
}
