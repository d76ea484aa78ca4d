/** What the front page’s buttons do. */
import { change, go } from "../app.js";
import { Refusal } from "../connection.js";
import { act, openTable } from "../tables.js";
import { goToEntry } from "../tournament/entry.js";

const FRIEND_CODE = /^[a-z\d]{10}$/i;

/** With no clock: nobody is kept waiting, and a newcomer has the rules to read. @param {string} game @param {string[]} bots */
export async function playAtOnce(game, bots) {
  const terms = { game, seats: 1 + bots.length, turn_seconds: 0, auto_start: true };
  let lobby = await change("/lobbies", terms);
  for (const level of bots) lobby = await act(lobby, "bots", { level });
  go(lobby.match ? `/match/${lobby.match}` : `/lobby/${lobby.id}`);
}

/** @param {string} game @param {number} seats */
export async function invite(game, seats) {
  go(`/lobby/${(await openTable({ game, seats })).id}`);
}

/** Whoever was given a code need not know if it is a table's, a tournament's or a friend's. @param {string} code */
export async function join(code) {
  const signs = code.replace(/[\s-]/g, "");
  if (FRIEND_CODE.test(signs)) return go(`/friend/${signs}`);
  try {
    go(`/lobby/${(await change("/lobbies/join", { code })).id}`);
  } catch (error) {
    if (!(error instanceof Refusal && ["not_found", "rate_limited"].includes(error.code))) throw error;
    await goToEntry(code).catch(() => Promise.reject(error));
  }
}
