import type { HomeFollower, LobbyFollower, MatchFollower, TournamentFollower, Versioned } from "./followers.js";
import type { How } from "./http.js";
import { Refusal } from "./refusal.js";
import type { Timing } from "./timing.js";
export type Status = "connecting" | "online" | "polling" | "offline" | "asleep" | "signed_out" | "refused";
export type Message = {
    type: string;
    [field: string]: any;
};
export type Reviver = (this: any, key: string, value: any) => any;
export interface Settings {
    /** The server's address, such as "https://play.example.org". */
    origin: string;
    token?: string;
    /** "en" or "fr". */
    language?: string;
    appId?: string;
    appVersion?: string;
    /** Poll over HTTP while no socket gets through. */
    polling?: boolean;
    /** For `JSON.parse`, of all that arrives. */
    reviver?: Reviver;
    timing?: Partial<Timing>;
    /** The device's clock, in milliseconds. */
    now?: () => number;
    fetch?: (url: string, init: RequestInit) => Promise<Response>;
    WebSocket?: new (url: string) => any;
}
/** A connection to a Tablée server that survives a bad network. */
export declare class Connection {
    #private;
    origin: string;
    token: string;
    language: string;
    reviver?: Reviver;
    status: Status;
    /** Why the status is `refused`. */
    refusal: Refusal | null;
    onStatus: (status: Status) => void;
    /** Hears every message of the socket. */
    onMessage: (message: Message) => void;
    constructor(settings: Settings);
    /** The server's time, in milliseconds. */
    now(): number;
    /**
     * Call the API, and try again until the server gives its answer or `signal` aborts.
     * Every try carries the same key, so the request acts once.
     * @param path Under /api/v1, or the `next` of a list.
     */
    request(method: string, path: string, body?: object, how?: How): Promise<any>;
    /** Play an action on the frame that the player saw. The new frame goes to the match's followers. */
    move({ match, version, stamp }: Versioned, action: object, how?: How): Promise<void>;
    /** Pass a frame that came by another route to its match's followers, if it is their next. */
    offer(frame: Versioned): void;
    /** Add a follower, beside any others. The result stops it. */
    follow(kind: "match", id: string, follower: MatchFollower): () => void;
    follow(kind: "lobby", id: string, follower: LobbyFollower): () => void;
    follow(kind: "tournament", id: string, follower: TournamentFollower): () => void;
    follow(kind: "home", id: "home", follower: HomeFollower): () => void;
    /** As `follow`, but in place of the follower that this method was given before for the match. */
    followMatch(match: string, follower: MatchFollower): () => void;
    followLobby(lobby: string, follower: LobbyFollower): () => void;
    /** Send a message if the socket is up. It is not sent again. */
    send(message: Message): void;
    /** Open the socket, and keep it open until `close`. */
    open(): void;
    close(): void;
    /** Open, or open again, with this token. What was followed is followed still. */
    signIn(token: string): void;
    /** Close, because the token is dead or was given up. */
    signOut(): void;
    /** Call it when the app leaves the screen: no socket and no polling until `wake`. */
    sleep(): void;
    /** Call it when the network or the app comes back: waits end, and the socket must prove itself. */
    wake(): void;
    /** For those who poll a route of their own. */
    untilNextPoll(signal?: AbortSignal): Promise<void>;
    /** Give the socket up and open another, which resumes where it stopped. */
    reconnect(): Promise<void>;
}
