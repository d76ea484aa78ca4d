import type { Api, CallOptions, NewBot, NewLobby, Profile, ServerMessage } from "../generated/types.js";
import { Connection } from "./connection/index.js";
import type { Settings, Status } from "./connection/index.js";
import { TableeError } from "./errors.js";
import { LiveHome } from "./home.js";
import type { AppState } from "./lifecycle.js";
import { LiveLobby } from "./lobby.js";
import { LiveMatch } from "./match.js";
import type { Store } from "./store.js";
import { LiveTournament } from "./tournament.js";
import { Wording } from "./wording.js";
export interface Options extends Omit<Settings, "origin"> {
    /** The server's address, such as "https://play.example.org". */
    url: string;
    /** Without one, the token and unsent moves are lost when the app ends. */
    store?: Store;
    /** React Native's `AppState`, to sleep and wake with. A web page needs nothing. */
    appState?: AppState;
}
type Patience = Pick<CallOptions, "signal" | "tries">;
/** `signal` and `tries` are for the first read. */
export interface FollowOptions extends Patience {
    /** Ask for `presence` messages about it. */
    presence?: boolean;
}
/** One player's client. An app makes one, and keeps it. */
export declare class Tablee {
    #private;
    /** Every route of the contract. One that answers a `Session` also signs this client in. */
    readonly api: Api;
    /** The layer below, in plain JSON, for a route that is newer than this library. */
    readonly connection: Connection;
    constructor({ url, store, appState, token, ...settings }: Options);
    get state(): Status;
    /** Why the state is `refused`. */
    get error(): TableeError<import("./errors.js").Code> | null;
    /** Hear each change of `state`. The result stops it. */
    onState(hear: (state: Status) => void): () => void;
    /** Hear every message of the socket. The result stops it. */
    onMessage(hear: (message: ServerMessage) => void): () => void;
    /** The routes, called with these options: `apiWith({ signal }).getMe()`. */
    apiWith(options: CallOptions): Api;
    /** Whether there is a token, once the store has been read. It needs no network. */
    isSignedIn(): Promise<boolean>;
    /** The player whose token is in the store. Null if there is none, or it is dead. */
    restore(options?: Patience): Promise<Profile | null>;
    /** The player of the last run, or else a new guest. Call it at every start. */
    signInAsGuest(name?: string, options?: Patience): Promise<Profile>;
    /** Open a lobby, fill it with bots, and start. The first argument is a game, or a whole lobby. */
    playBot(game: Exclude<NewLobby["game"], "unknown"> | NewLobby, level?: NewBot["level"]): Promise<LiveMatch>;
    match(id: string, { presence, ...options }?: FollowOptions): Promise<LiveMatch>;
    lobby(id: string, { presence, ...options }?: FollowOptions): Promise<LiveLobby>;
    tournament(id: string, options?: Patience): Promise<LiveTournament>;
    /** Close it when the screen is left: every move of the player's matches makes it read again. */
    home(options?: Patience): Promise<LiveHome>;
    /** The review of a finished match. It asks each second, until the server has worked it out. */
    analysis(id: string, options?: Patience): Promise<import("../generated/types.js").Analysis>;
    /** The server's sentences, in this client's language. They are read once. */
    texts(): Promise<Wording>;
    /** The page of a list that follows this one, or null after the last. */
    nextPage<Page extends {
        next: string | null;
    }>(page: Page): Promise<Page | null>;
    /** The server's time, in milliseconds. */
    now(): number;
    /** Hold no socket and stop polling, until `wake`. */
    sleep(): void;
    /** Catch up at once, since the app or the network is back. */
    wake(): void;
    /** Stop for good. The token and unanswered moves stay in the store. */
    close(): void;
}
export {};
