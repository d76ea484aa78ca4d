/**
 * What to do once a match is over, which depends on why it was played.
 *
 * @import {Visit} from "../app.js"
 * @import {Children} from "../dom.js"
 * @import {Frame} from "../wire.js"
 */
import { h } from "../dom.js";
import { t } from "../wording/play.js";
import { Rematch } from "./rematch.js";

/** @param {string} href @param {string} label */
const onward = (href, label) => h("a.button", { href, "data-key": "onward", "data-primary": true }, label);

/** @param {Visit} visit @param {Frame} first @param {() => void} onChange @returns {(frame: Frame) => Children} */
export function whatNext(visit, first, onChange) {
  const { game, match, occasion, shared } = first;
  if (shared) return () => onward(`/together/${game}`, t.playAgain);
  if (occasion === "daily") return () => onward(`/daily/${game}`, t.backToDaily);
  if (occasion === "lesson") return () => onward(`/lesson/${game}`, t.backToLesson);
  if (occasion === "tournament") {
    // The list of the player's tournaments stands in until this one is known.
    let href = "/tournaments";
    visit.get(`/tournaments?match=${match}`).then(
      ({ results: [found] }) => found && ((href = `/tournament/${found.id}`), onChange()),
      () => {},
    );
    return () => onward(href, t.backToTournament);
  }
  if (occasion) return () => null;
  const rematch = new Rematch(visit, first, onChange);
  return (frame) => rematch.draw(frame);
}
