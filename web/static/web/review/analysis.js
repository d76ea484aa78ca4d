/**
 * The coach's review of a finished match, which the server works out when it is first asked for.
 *
 * @import {Visit} from "../app.js"
 * @import {Analysis} from "../wire.js"
 */
import { tablee } from "../app.js";
import { Refusal } from "../connection.js";
import { toJson } from "../tablee/index.js";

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
      this.analysis = toJson(await tablee.analysis(this.visit.subject, { signal: this.visit.signal }));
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
