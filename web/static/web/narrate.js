/** @import {Frame, GameEvent} from "./wire.js" */
import { slotName } from "./chabyrinthe/geometry.js";
import { wording } from "./wording/index.js";

/**
 * An event in plain words, as text. It is empty for an event that this client does not know.
 * @param {GameEvent} event @param {Frame} frame The frame that carried it. @param {string} language
 * @returns {string}
 */
export function narrate(event, frame, language) {
  const t = wording(language);
  const say = t.events;
  const who = "seat" in event ? frame.seats[event.seat].name : "";
  const at = (/** @type {number} */ slot) => slotName(slot, frame.view.size, t);
  switch (event.type) {
    case "carrefour_dealt":
    case "chabyrinthe_dealt":
      return say.dealt;
    case "carrefour_turn_began":
    case "chabyrinthe_turn_began":
      return t.turnOf(who);
    case "capital_kept":
      return say.kept(who, t.card(event.capital));
    case "capital_refused":
      return say.refused(who, t.card(event.refused), t.card(event.capital));
    case "letter_drawn":
      return say.drew(who, t.card(event.card));
    case "letter_placed":
      return say.laid(who, t.card(event.card), t.arms[event.arm]);
    case "letter_taken": {
      const owner = event.from_seat === event.seat ? null : frame.seats[event.from_seat].name;
      return say.took(who, t.card(event.card), owner, t.arms[event.arm]);
    }
    case "letter_discarded":
      return say.discarded(who, t.card(event.card));
    case "word_closed":
      return say.closed(who, event.word);
    case "arm_scrapped":
      return say.scrapped(who, t.arms[event.arm]);
    case "gutter_rotated":
      return say.rotated(who, t.cell(event.row + 1, event.col + 1), event.degrees);
    case "gutter_drawn":
      return say.drewGutter(who, t.shapes[event.gutter.shape] ?? event.gutter.shape);
    case "gutter_inserted":
      return say.inserted(who, at(event.slot));
    case "home_moved":
      return say.homeMoved(at(event.to_slot));
    case "cat_arrived":
      return say.catArrived(event.value, at(event.slot));
    case "seat_withdrawn":
      return event.cause === "resign" ? say.resigned(who) : say.withdrawn(who);
    case "carrefour_plays_again":
    case "carrefour_passed":
    case "carrefour_seat_finished":
    case "gutter_returned":
    case "cat_won":
    case "timed_out":
    case "seat_changed":
      return say[event.type](who);
    case "match_paused":
    case "match_resumed":
    case "clock_extended":
      return say[event.type];
    case "match_over":
      return t.reasons[event.reason] ?? t.matchOver;
    default:
      return "";
  }
}
