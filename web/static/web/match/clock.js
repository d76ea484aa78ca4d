/**
 * The countdown, on the server's clock.
 *
 * @import {LiveMatch} from "../tablee/index.js"
 */
import { announce } from "../app.js";
import { h } from "../dom.js";
import { t } from "../wording/play.js";

const HURRY = 5;

export class Countdown {
  /** @type {number | null} */ #deadline = null;
  #span = 1;
  #warned = false;

  /** @param {LiveMatch} match */
  constructor(match) {
    this.match = match;
  }

  draw() {
    return this.match.deadline !== null && this.#update(h("span.clock", { role: "timer" }));
  }

  /** @param {Element} root @param {boolean} mine */
  tick(root, mine) {
    const clock = root.querySelector(".clock");
    if (!(clock instanceof HTMLElement)) return;
    this.#update(clock);
    if (!mine || this.#warned || !clock.hasAttribute("data-hurry")) return;
    this.#warned = true;
    announce(t.hurry);
  }

  /** @param {HTMLElement} clock */
  #update(clock) {
    const left = this.match.timeLeft();
    if (left === null) return clock;
    if (this.match.deadline !== this.#deadline) {
      [this.#deadline, this.#span, this.#warned] = [this.match.deadline, Math.max(1, left), false];
    }
    const seconds = Math.ceil(left / 1000);
    const text = seconds < 100 ? String(seconds) : t.duration(seconds);
    if (clock.textContent !== text) clock.textContent = text;
    clock.style.setProperty("--left", String(Math.min(1, left / this.#span)));
    clock.toggleAttribute("data-hurry", seconds <= HURRY);
    return clock;
  }
}
