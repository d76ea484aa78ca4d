import { go, t, tablee, toast } from "../app.js";
import { h } from "../dom.js";

const FAST_TURN = 3_600_000;

/**
 * A match has started that is at none of the player's tables. If it is a tournament's and its clock
 * is fast, take them to it, unless they are running a projector or playing another such match.
 * @param {string} id
 */
export async function summon(id) {
  const { my_turn, waiting } = await tablee.api.getHome();
  const live = [...my_turn, ...waiting];
  const match = live.find((one) => one.id === id);
  const path = `/match/${id}`;
  if (match?.occasion !== "tournament" || location.pathname === path) return;
  if (location.pathname.startsWith("/projector/")) return;
  /** @param {{deadline: string | null}} one */
  const isFast = ({ deadline }) => !!deadline && Date.parse(deadline) - tablee.now() < FAST_TURN;
  const busy = live.some((one) => location.pathname === `/match/${one.id}` && isFast(one));
  if (isFast(match) && !busy) go(path);
  else toast(h("a", { href: path }, t.startedElsewhere));
}
