import type { Message } from "./connection.js";
import type { Refusal } from "./refusal.js";

export interface Versioned {
  match: string;
  version: number;
  stamp?: string;
}

interface Follower {
  /** It may no longer be seen. */
  onLost?(refusal: Refusal): void;
  /** Ask for `presence` messages, which go to `onMessage`. */
  presence?: boolean;
}

export interface MatchFollower extends Follower {
  /** Each version, in order, with no gap and none twice. */
  onFrame(frame: any): void;
  /** It may have moved. */
  onDeadline?(version: number, deadline: string | null): void;
  /** The server lost the last moves. The next frame is at this version, even if you have seen it. */
  onRewound?(version: number): void;
  /** The last version seen. Without it, the current frame comes first. */
  after?: number;
  /** The `stamp` of that version's frame. */
  stamp?: string;
  /** That frame had an outcome, so there is no need to poll. */
  over?: boolean;
}

export interface LobbyFollower extends Follower {
  onLobby(lobby: any): void;
}

export interface TournamentFollower extends Follower {
  onTournament(tournament: any): void;
}

export interface HomeFollower extends Follower {
  /** The home screen may have changed: read it again. */
  onHome(): void;
}

export type AnyFollower = Partial<MatchFollower & LobbyFollower & TournamentFollower & HomeFollower>;
export type Kind = "match" | "lobby" | "tournament" | "home";

/** One subscription, and those who share it. The home screen's `id` is "home". */
export class Subject {
  followers = new Set<AnyFollower>();

  constructor(
    public kind: Kind,
    public id: string,
    private send: (message: Message) => void,
  ) {}

  /** The follower who has seen the least. The others drop what they have seen already. */
  get last(): AnyFollower {
    return (
      [...this.followers].sort((one, other) => (one.after ?? Infinity) - (other.after ?? Infinity))[0] ?? {}
    );
  }

  /** The message's `id` is the subject's, so that a refusal says which it is about. */
  subscribe() {
    const { after, stamp } = this.last;
    const presence = [...this.followers].some((one) => one.presence) || undefined;
    if (this.followers.size)
      this.send({ type: "subscribe", id: this.id, ...this.#name, after, stamp, presence });
  }

  unsubscribe() {
    this.send({ type: "unsubscribe", ...this.#name });
  }

  tell(hear: (follower: AnyFollower) => void) {
    for (const follower of [...this.followers]) if (this.followers.has(follower)) hear(follower);
  }

  /** Frames come by the socket and by HTTP, in any order: only the next one passes. */
  offer(frame: Versioned & { outcome?: object | null }) {
    let astray = false;
    this.tell((follower) => {
      const { after = frame.version - 1, stamp = frame.stamp } = follower;
      if (frame.version > after + 1 || (frame.version === after && stamp !== frame.stamp)) astray = true;
      if (frame.version !== after + 1) return;
      Object.assign(follower, { after: frame.version, stamp: frame.stamp, over: !!frame.outcome });
      follower.onFrame?.(frame);
    });
    if (astray) this.subscribe();
  }

  rewind(version: number) {
    this.tell((follower) => {
      Object.assign(follower, { after: version - 1, stamp: undefined, over: false });
      follower.onRewound?.(version);
    });
  }

  /** Catch up if the server, by its heartbeat, is at another version. */
  compare(version: number | undefined) {
    const { after = -1, stamp } = this.last;
    if (version !== undefined && (version > after || (version < after && stamp))) this.subscribe();
  }

  get #name() {
    return { [this.kind]: this.kind === "home" || this.id };
  }
}
