import type {
  Api,
  CallOptions,
  Frame,
  NewBot,
  NewLobby,
  Profile,
  ServerMessage,
  Session,
} from "../generated/types.js";
import { buildApi } from "./api.js";
import type { Call } from "./api.js";
import { Connection } from "./connection/index.js";
import type { Settings, Status } from "./connection/index.js";
import { Emitter } from "./emitter.js";
import { rethrow, TableeError } from "./errors.js";
import { LiveHome } from "./home.js";
import { decode } from "./json.js";
import { followLifecycle } from "./lifecycle.js";
import type { AppState } from "./lifecycle.js";
import type { Context } from "./live.js";
import { LiveLobby } from "./lobby.js";
import { LiveMatch } from "./match.js";
import { Moves } from "./moves.js";
import { memoryStore, Saved } from "./store.js";
import type { Store } from "./store.js";
import { LiveTournament } from "./tournament.js";
import { Wording } from "./wording.js";

const TRIES = 5;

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
export class Tablee {
  /** Every route of the contract. One that answers a `Session` also signs this client in. */
  readonly api: Api;
  /** The layer below, in plain JSON, for a route that is newer than this library. */
  readonly connection: Connection;

  #closing = new AbortController();
  #messages = new Emitter<ServerMessage>();
  #context: Context;
  #saved: Saved;
  #moves: Moves;
  #given?: string;
  #loading?: Promise<void>;
  #texts?: Promise<Wording>;
  #guest?: Promise<Profile>;
  /** The routes' types of answer, by the pages that they gave. */
  #pages = new WeakMap<object, string | undefined>();

  constructor({ url, store = memoryStore(), appState, token, ...settings }: Options) {
    const connection = (this.connection = new Connection({ origin: url, polling: true, ...settings }));
    this.#context = { connection, states: new Emitter(), closing: new Emitter() };
    this.#saved = new Saved(store);
    this.#moves = new Moves(connection, this.#saved, this.#closing.signal);
    this.api = this.apiWith({});
    connection.onMessage = (message) => this.#messages.emit(decode("ServerMessage", message));
    connection.onStatus = (status) => {
      if (status === "signed_out") this.#forget().catch(() => {});
      this.#context.states.emit(status);
    };
    this.#context.closing.on(followLifecycle(connection, appState));
    this.#given = token;
    this.#loaded().catch(() => {});
  }

  get state(): Status {
    return this.connection.status;
  }

  /** Why the state is `refused`. */
  get error() {
    return this.connection.refusal && new TableeError(this.connection.refusal.problem);
  }

  /** Hear each change of `state`. The result stops it. */
  onState(hear: (state: Status) => void) {
    return this.#context.states.on(hear);
  }

  /** Hear every message of the socket. The result stops it. */
  onMessage(hear: (message: ServerMessage) => void) {
    return this.#messages.on(hear);
  }

  /** The routes, called with these options: `apiWith({ signal }).getMe()`. */
  apiWith(options: CallOptions): Api {
    return buildApi((call) => this.#send(call), options);
  }

  /** Whether there is a token, once the store has been read. It needs no network. */
  async isSignedIn() {
    await this.#loaded();
    return !!this.connection.token;
  }

  /** The player whose token is in the store. Null if there is none, or it is dead. */
  async restore(options: Patience = {}): Promise<Profile | null> {
    if (!(await this.isSignedIn())) return null;
    return this.apiWith(options)
      .getMe()
      .catch((error) => (TableeError.is(error, "unauthenticated") ? null : rethrow(error)));
  }

  /** The player of the last run, or else a new guest. Call it at every start. */
  signInAsGuest(name?: string, options: Patience = {}): Promise<Profile> {
    const signIn = async () =>
      (await this.restore(options)) ?? (await this.apiWith(options).createGuest({ name })).player;
    // React runs an effect twice in development, which must not make two guests.
    return (this.#guest ??= signIn().finally(() => (this.#guest = undefined)));
  }

  /** Open a lobby, fill it with bots, and start. The first argument is a game, or a whole lobby. */
  async playBot(game: Exclude<NewLobby["game"], "unknown"> | NewLobby, level: NewBot["level"] = "easy") {
    const lobby = await this.api.createLobby(typeof game === "string" ? ({ game } as NewLobby) : game);
    for (let seat = lobby.members.length; seat < lobby.seats; seat++)
      await this.api.addBot(lobby.id, { level });
    const { match } = await this.api.getLobby(lobby.id);
    // With `auto_start`, the server has dealt already.
    return match ? this.match(match) : this.#liveMatch(await this.api.startMatch(lobby.id));
  }

  async match(id: string, { presence, ...options }: FollowOptions = {}) {
    return this.#liveMatch(await this.apiWith(options).getFrame(id), presence);
  }

  async lobby(id: string, { presence, ...options }: FollowOptions = {}) {
    const first = await this.apiWith(options).getLobby(id);
    return new LiveLobby(this.#context, (match) => this.match(match), first, presence);
  }

  async tournament(id: string, options: Patience = {}) {
    const first = await this.apiWith(options).getTournament(id);
    return new LiveTournament(this.#context, (match) => this.match(match), first);
  }

  /** Close it when the screen is left: every move of the player's matches makes it read again. */
  async home(options: Patience = {}) {
    const first = await this.apiWith(options).getHome();
    return new LiveHome(this.#context, (how) => this.apiWith(how), first);
  }

  /** The review of a finished match. It asks each second, until the server has worked it out. */
  async analysis(id: string, options: Patience = {}) {
    for (;;) {
      const analysis = await this.apiWith(options).getAnalysis(id);
      if (analysis.status !== "pending") return analysis;
      await this.connection.untilNextPoll(options.signal ?? this.#closing.signal);
    }
  }

  /** The server's sentences, in this client's language. They are read once. */
  texts(): Promise<Wording> {
    return (this.#texts ??= this.api.getTexts().then(
      (catalogue) => new Wording(catalogue),
      (error) => ((this.#texts = undefined), rethrow(error)),
    ));
  }

  /** The page of a list that follows this one, or null after the last. */
  async nextPage<Page extends { next: string | null }>(page: Page): Promise<Page | null> {
    const call = {
      operation: "",
      method: "GET",
      path: page.next ?? "",
      how: {},
      answer: this.#pages.get(page),
    };
    return page.next ? this.#send(call) : null;
  }

  /** The server's time, in milliseconds. */
  now() {
    return this.connection.now();
  }

  /** Hold no socket and stop polling, until `wake`. */
  sleep() {
    this.connection.sleep();
  }

  /** Catch up at once, since the app or the network is back. */
  wake() {
    this.connection.wake();
  }

  /** Stop for good. The token and unanswered moves stay in the store. */
  close() {
    this.#closing.abort();
    this.#context.closing.emit();
    this.connection.close();
  }

  #liveMatch(first: Frame, presence?: boolean) {
    return new LiveMatch(this.#context, this.#moves, this.api, first, presence);
  }

  async #send({ operation, method, path, body, how, answer }: Call) {
    await this.#loaded();
    const { signal = this.#closing.signal, tries = TRIES } = how;
    const json = await this.connection
      .request(method, path, body, { ...how, signal, tries })
      .catch((error) => rethrow(error, this.connection.language));
    // With a bearer of its own, such as a server key, the call is made for somebody else.
    if (!how.token && answer === "Session") await this.#signIn(json);
    if (!how.token && ["logOut", "deleteMe"].includes(operation)) {
      const forgotten = this.#forget();
      this.connection.signOut();
      await forgotten;
    }
    const value = decode<any>(answer, json ?? undefined);
    if (value?.next) this.#pages.set(value, answer);
    return value;
  }

  /** A store that could not be read, as a locked phone's, is tried again at the next call. */
  #loaded() {
    return (this.#loading ??= this.#load(this.#given).catch((error) => {
      this.#loading = undefined;
      throw error;
    }));
  }

  async #load(given?: string) {
    const stored = await this.#saved.update("token");
    const token = await this.#saved.update("token", (latest) => given ?? latest);
    if (!token) return this.connection.signOut();
    this.#use(token);
    const askWho = async () => (await this.apiWith({ tries: Infinity, patient: true }).getMe()).id;
    await this.#moves.resume(token === stored ? undefined : askWho);
  }

  async #signIn({ token, player }: Session) {
    const sorted = this.#moves.keepOnly(player.id);
    this.#use(token);
    await Promise.all([sorted, this.#saved.update("token", () => token)]);
  }

  #use(token: string) {
    if (!this.#closing.signal.aborted) this.connection.signIn(token);
  }

  /** Another tab may have saved a new guest's token since, and it is all that proves who they are. */
  async #forget() {
    const dead = this.connection.token;
    this.connection.token = "";
    this.#moves.abandon();
    if (!dead || (await this.#saved.update("token", (stored) => (stored === dead ? "" : stored)))) return;
    await this.#saved.update("moves", () => "");
  }
}
