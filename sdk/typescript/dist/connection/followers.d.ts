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
export declare class Subject {
    #private;
    kind: Kind;
    id: string;
    private send;
    followers: Set<Partial<MatchFollower & LobbyFollower & TournamentFollower & HomeFollower>>;
    constructor(kind: Kind, id: string, send: (message: Message) => void);
    /** The follower who has seen the least. The others drop what they have seen already. */
    get last(): AnyFollower;
    /** The message's `id` is the subject's, so that a refusal says which it is about. */
    subscribe(): void;
    unsubscribe(): void;
    tell(hear: (follower: AnyFollower) => void): void;
    /** Frames come by the socket and by HTTP, in any order: only the next one passes. */
    offer(frame: Versioned & {
        outcome?: object | null;
    }): void;
    rewind(version: number): void;
    /** Catch up if the server, by its heartbeat, is at another version. */
    compare(version: number | undefined): void;
}
export {};
