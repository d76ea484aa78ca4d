/**
 * The others at the table: who is connected, and the emotes that they send.
 *
 * @import {Visit} from "../app.js"
 * @import {Frame} from "../wire.js"
 * @typedef {{id: string, emoji: string, text: string}} Emote
 */
import { announce, change, listen, report } from "../app.js";
import { openDialog } from "../parts.js";
import { button, h } from "../dom.js";
import { t } from "../wording/play.js";

const BUBBLE_LASTS = 4000;

/**
 * Keep track of who is connected at a match or a lobby.
 * @param {Visit} visit @param {() => void} onChange
 * @returns {(player: string | null) => HTMLElement | null} Draws a player's dot.
 */
export function watchPresence(visit, onChange) {
  /** @type {string[] | null} */
  let connected = null;
  listen(
    "presence",
    (message) => {
      if ((message.match ?? message.lobby) !== visit.subject) return;
      connected = message.connected;
      onChange();
    },
    visit.signal,
  );
  return (player) => {
    if (!connected || !player) return null;
    const here = connected.includes(player);
    const label = here ? t.connected : t.away;
    return h("span.presence", { role: "img", "aria-label": label, title: label, "data-here": here });
  };
}

export class Emotes {
  /** @type {Emote[]} */ #known = [];
  /** By seat. @type {Map<number, Emote>} */ #showing = new Map();

  /** @param {Visit} visit @param {Frame} frame @param {() => void} onChange */
  constructor(visit, frame, onChange) {
    visit.get("/emotes").then(({ results }) => {
      this.#known = results;
      onChange();
    }, report);
    listen(
      "emoted",
      ({ match, seat, emote: id }) => {
        const known = this.#known.find((emote) => emote.id === id);
        if (!known || match !== frame.match) return;
        const emote = { ...known };
        this.#showing.set(seat, emote);
        announce(`${frame.seats[seat].name}: ${emote.text}`);
        onChange();
        setTimeout(() => {
          if (this.#showing.get(seat) === emote) this.#showing.delete(seat);
          onChange();
        }, BUBBLE_LASTS);
      },
      visit.signal,
    );
  }

  /** @param {number} seat */
  drawBubble(seat) {
    const emote = this.#showing.get(seat);
    return (
      emote && h("span.bubble", { "data-key": emote.id, "aria-hidden": true }, `${emote.emoji} ${emote.text}`)
    );
  }

  /** @param {Frame} frame */
  drawButton({ match, seats, you }) {
    const heard = seats.some(({ bot }, seat) => !bot && seat !== you);
    if (you === null || !heard || !this.#known.length) return null;
    return button(t.emote, () =>
      openDialog(t.saySomething, (close) => [
        h(
          "div.emotes",
          {},
          this.#known.map(({ id, emoji, text }) =>
            button(`${emoji} ${text}`, () => {
              change(`/matches/${match}/emotes`, { emote: id }).catch(report);
              close();
            }),
          ),
        ),
        h("div.row", {}, button(t.cancel, close)),
      ]),
    );
  }
}
