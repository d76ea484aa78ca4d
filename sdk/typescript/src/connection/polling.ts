import type { Subject } from "./followers.js";
import { Refusal } from "./refusal.js";

type Get = (path: string) => Promise<any>;

/**
 * Read over HTTP what the socket would have said about a subject. A `thorough` poll also reads
 * what seldom changes. The result is whether the server was asked anything.
 */
export async function poll(subject: Subject, get: Get, thorough: boolean) {
  if (subject.kind === "lobby") {
    const lobby = await get(`/lobbies/${subject.id}`);
    subject.tell((follower) => follower.onLobby?.(lobby));
    return true;
  }
  if (subject.kind === "tournament") {
    const tournament = await get(`/tournaments/${subject.id}`);
    subject.tell((follower) => follower.onTournament?.(tournament));
    return true;
  }
  if (subject.kind === "home" && thorough) subject.tell((follower) => follower.onHome?.());
  if (subject.kind === "home" || subject.last.over) return false;
  await pollFrames(subject, get);
  if (thorough || subject.last.after === undefined) {
    const frame = await get(`/matches/${subject.id}`);
    subject.offer(frame);
    subject.tell((follower) => follower.onDeadline?.(frame.version, frame.deadline));
  }
  return true;
}

async function pollFrames(subject: Subject, get: Get) {
  const { after, stamp } = subject.last;
  if (after === undefined) return;
  let next = `/matches/${subject.id}/frames?limit=50&after=${after}&stamp=${encodeURIComponent(stamp ?? "")}`;
  try {
    while (next) {
      const page = await get(next);
      for (const frame of page.results) subject.offer(frame);
      next = page.next;
    }
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "stale_version")) throw error;
    subject.rewind(error.problem.frame.version);
    subject.offer(error.problem.frame);
  }
}
