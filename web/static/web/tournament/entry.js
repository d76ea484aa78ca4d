import { go, tablee } from "../app.js";

/** Show what a code leads to, before entering. @param {string} typed A code, or a pasted link. */
export async function goToEntry(typed) {
  // A link has slashes, and cannot be a part of a path.
  const code = /\/join\/([\w-]+)/.exec(typed)?.[1] ?? typed.replace(/[/.]/g, "");
  const invite = await tablee.apiWith({ tries: 3 }).getTournamentInvite(code || "-");
  go(`/tournaments/join/${invite.code}`);
}
