/** The countdown, on the server's clock. */
import { announce, api, t } from "../app.js";
import { h } from "../dom.js";

const HURRY = 5;

export class Countdown {
  #version = -1;
  #deadline = NaN;
  #span = 1;
  #warned = false;

  /** A deadline may be renewed with no new version, and never comes sooner within one. @param {number} version @param {string | null} deadline */
  set(version, deadline) {
    const time = deadline ? Date.parse(deadline) : NaN;
    if (version < this.#version || (version === this.#version && time <= this.#deadline)) return;
    if (time !== this.#deadline) {
      this.#span = Math.max(1, time - api.now());
      this.#warned = false;
    }
    this.#version = version;
    this.#deadline = time;
  }

  draw() {
    return !Number.isNaN(this.#deadline) && this.#update(h("span.clock", { role: "timer" }));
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
    const left = Math.max(0, this.#deadline - api.now());
    const seconds = Math.ceil(left / 1000);
    const text = seconds < 100 ? String(seconds) : t.duration(seconds);
    if (clock.textContent !== text) clock.textContent = text;
    clock.style.setProperty("--left", String(Math.min(1, left / this.#span)));
    clock.toggleAttribute("data-hurry", seconds <= HURRY);
    return clock;
  }
}
