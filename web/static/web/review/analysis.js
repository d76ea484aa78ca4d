/**
 * The coach's review of a finished match, which the server works out when it is first asked for.
 *
 * @import {Visit} from "../app.js"
 * @import {Analysis} from "../wire.js"
 */
import { Refusal } from "../connection.js";

const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 5000;

export class Review {
  /** @type {Analysis | null} */ analysis = null;
  /** @type {Refusal | null} */ refusal = null;

  /** @param {Visit} visit @param {() => void} onChange */
  constructor(visit, onChange) {
    this.visit = visit;
    this.onChange = onChange;
  }

  async fetch() {
    this.refusal = null;
    this.onChange();
    try {
      for (let pause = FIRST_PAUSE; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE)) {
        const answer = await this.visit.get(`/matches/${this.visit.subject}/analysis`);
        if (answer.status !== "pending" && (this.analysis = answer)) break;
        await new Promise((done) => setTimeout(done, pause));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
    }
    this.onChange();
  }

  /** By seat, as of the last turn that had ended. @param {number} version */
  chancesAt(version) {
    return this.analysis?.turns.findLast((turn) => turn.version <= version)?.chances ?? [];
  }

  /** @param {number} version */
  momentAt(version) {
    return this.analysis?.moments.find((moment) => moment.version === version);
  }
}
