/** What the front page’s buttons do. */
import { change, go } from "../app.js";
import { Refusal } from "../connection.js";
import { act, openTable } from "../tables.js";
import { goToEntry } from "../tournament/entry.js";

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

/** Whoever was given a code need not know if it is a table's or a tournament's. @param {string} code */
export async function join(code) {
  try {
    go(`/lobby/${(await change("/lobbies/join", { code })).id}`);
  } catch (error) {
    if (!(error instanceof Refusal && ["not_found", "rate_limited"].includes(error.code))) throw error;
    await goToEntry(code).catch(() => Promise.reject(error));
  }
}
