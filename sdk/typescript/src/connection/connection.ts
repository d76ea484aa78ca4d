import { Clock } from "./clock.js";
import { Subject } from "./followers.js";
import type {
  AnyFollower,
  HomeFollower,
  Kind,
  LobbyFollower,
  MatchFollower,
  TournamentFollower,
  Versioned,
} from "./followers.js";
import { Http, newKey } from "./http.js";
import type { How } from "./http.js";
import { poll } from "./polling.js";
import { barsEntry, isPassing, Refusal } from "./refusal.js";
import { Pauses, TIMING } from "./timing.js";
import type { Timing } from "./timing.js";

export type Status = "connecting" | "online" | "polling" | "offline" | "asleep" | "signed_out" | "refused";
export type Message = { type: string; [field: string]: any };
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

const TOKEN_REFUSED = 4401;
const FAILURES_BEFORE_POLLING = 2;
const THOROUGH_POLL_EVERY = 5;
const REFUSED_PAUSE = 300_000;

/** A connection to a Tablée server that survives a bad network. */
export class Connection {
  origin: string;
  token: string;
  language: string;
  reviver?: Reviver;
  status: Status = "connecting";
  /** Why the status is `refused`. */
  refusal: Refusal | null = null;
  onStatus: (status: Status) => void = () => {};
  /** Hears every message of the socket. */
  onMessage: (message: Message) => void = () => {};

  #settings: Settings;
  #timing: Timing;
  #clock: Clock;
  #pauses: Pauses;
  #http: Http;
  #subjects = new Map<string, Subject>();
  #sole = new Map<string, () => void>();
  #socket: WebSocket | null = null;
  #watchdog?: ReturnType<typeof setTimeout>;
  /** Aborts all that waits to connect, subscribe or poll. Null while closed or asleep. */
  #running: AbortController | null = null;
  #polls: AbortController | null = null;
  #failures = 0;
  #pinged: number[] = [];
  #wanted = false;
  #asleep = false;

  constructor(settings: Settings) {
    this.origin = settings.origin.replace(/\/+$/, "");
    this.token = settings.token ?? "";
    this.language = settings.language ?? "en";
    this.reviver = settings.reviver;
    const connection = this;
    this.#settings = {
      ...settings,
      reviver(key, value) {
        return connection.reviver ? connection.reviver.call(this, key, value) : value;
      },
    };
    this.#timing = { ...TIMING, ...settings.timing };
    this.#clock = new Clock(settings.now ?? (() => Date.now()));
    this.#pauses = new Pauses(this.#timing);
    this.#http = new Http(this.#settings, this.#timing, this.#clock, this.#pauses);
  }

  /** The server's time, in milliseconds. */
  now() {
    return this.#clock.now();
  }

  /**
   * Call the API, and try again until the server gives its answer or `signal` aborts.
   * Every try carries the same key, so the request acts once.
   * @param path Under /api/v1, or the `next` of a list.
   */
  async request(method: string, path: string, body?: object, how: How = {}): Promise<any> {
    const signingIn = path.startsWith("/auth/");
    const { token = this.token, key = method === "POST" && !signingIn && newKey(), base = "/api/v1" } = how;
    const wanted = {
      "Accept-Language": this.language,
      "App-Id": this.#settings.appId,
      "App-Version": this.#settings.appVersion,
      Authorization: token && `Bearer ${token}`,
      "Content-Type": body && "application/json",
      "Idempotency-Key": key,
    };
    const headers = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value)) as HeadersInit;
    const url = this.origin + base + path.replace(/^https?:.*?\/api\/v1/, "");
    try {
      const init = { method, headers, keepalive: how.keepalive, body: body && JSON.stringify(body) };
      return await this.#http.request(url, init, how);
    } catch (error) {
      // A 401 with no code is a proxy's, and says nothing of the token.
      const denied = error instanceof Refusal && error.problem.status === 401 && error.code !== "unreachable";
      if (denied && token && token === this.token) {
        // There, the 401 may be about a password or a provider's token instead.
        if (signingIn) await this.#checkToken();
        else this.signOut();
      }
      throw error;
    }
  }

  /** Play an action on the frame that the player saw. The new frame goes to the match's followers. */
  async move({ match, version, stamp }: Versioned, action: object, how?: How) {
    const offer = (frame?: Versioned) => frame && this.#subjects.get(match)?.offer(frame);
    try {
      offer(await this.request("POST", `/matches/${match}/moves`, { version, stamp, action }, how));
    } catch (error) {
      if (error instanceof Refusal) offer(error.problem.frame);
      throw error;
    }
  }

  /** Pass a frame that came by another route to its match's followers, if it is their next. */
  offer(frame: Versioned) {
    this.#subjects.get(frame.match)?.offer(frame);
  }

  /** Add a follower, beside any others. The result stops it. */
  follow(kind: "match", id: string, follower: MatchFollower): () => void;
  follow(kind: "lobby", id: string, follower: LobbyFollower): () => void;
  follow(kind: "tournament", id: string, follower: TournamentFollower): () => void;
  follow(kind: "home", id: "home", follower: HomeFollower): () => void;
  follow(kind: Kind, id: string, follower: AnyFollower) {
    return this.#follow(kind, id, follower);
  }

  /** As `follow`, but in place of the follower that this method was given before for the match. */
  followMatch(match: string, follower: MatchFollower) {
    return this.#follow("match", match, follower, true);
  }

  followLobby(lobby: string, follower: LobbyFollower) {
    return this.#follow("lobby", lobby, follower, true);
  }

  /** Send a message if the socket is up. It is not sent again. */
  send(message: Message) {
    if (this.status === "online") this.#socket?.send(JSON.stringify(message));
  }

  /** Open the socket, and keep it open until `close`. */
  open() {
    this.#wanted = true;
    if (this.#asleep) return this.#become("asleep");
    if (!this.#running) {
      this.#running = new AbortController();
      this.#failures = 0;
      this.#become("connecting");
    }
    this.#connect();
  }

  close() {
    this.#wanted = false;
    if (this.#running || this.status === "asleep") this.#stop("offline");
  }

  /** Open, or open again, with this token. What was followed is followed still. */
  signIn(token: string) {
    this.token = token;
    this.#stop(this.#asleep ? "asleep" : "connecting");
    this.open();
  }

  /** Close, because the token is dead or was given up. */
  signOut() {
    this.#wanted = false;
    this.#stop("signed_out");
  }

  /** Call it when the app leaves the screen: no socket and no polling until `wake`. */
  sleep() {
    this.#asleep = true;
    if (this.#wanted) this.#stop("asleep");
  }

  /** Call it when the network or the app comes back: waits end, and the socket must prove itself. */
  wake() {
    this.#asleep = false;
    this.#pauses.cutShort();
    if (this.#wanted && !this.#running) this.open();
    if (this.status !== "online") return;
    this.#pinged.push(this.#clock.device());
    this.send({ type: "ping" });
    this.#expectWithin(this.#timing.answerWithin / 2);
  }

  /** For those who poll a route of their own. */
  untilNextPoll(signal?: AbortSignal) {
    return this.#pauses.wait(this.#timing.pollEvery, signal);
  }

  /** Give the socket up and open another, which resumes where it stopped. */
  reconnect() {
    return this.#reconnect(0);
  }

  async #reconnect(retryAfter: number) {
    if (!this.#socket || !this.#running) return;
    const { signal } = this.#running;
    this.#drop();
    const failures = this.#failures++;
    if (this.refusal) this.#become("refused");
    else if (!this.#polls) this.#become("offline");
    if (this.#failures >= FAILURES_BEFORE_POLLING && !this.refusal) this.#poll();
    if (retryAfter) await this.#pauses.wait(retryAfter * 1000, signal, true);
    await (this.refusal ? this.#pauses.wait(REFUSED_PAUSE, signal) : this.#pauses.backOff(failures, signal));
    if (!signal.aborted) this.#connect();
  }

  #follow(kind: Kind, id: string, given: AnyFollower, sole = false) {
    const subject = this.#subjects.get(id) ?? new Subject(kind, id, (message) => this.send(message));
    const follower = { ...given };
    this.#subjects.set(id, subject);
    subject.followers.add(follower);
    const stop = () => {
      if (this.#sole.get(id) === stop) this.#sole.delete(id);
      if (!subject.followers.delete(follower) || subject.followers.size) return;
      this.#subjects.delete(id);
      subject.unsubscribe();
    };
    if (sole) {
      this.#sole.get(id)?.();
      this.#sole.set(id, stop);
    }
    subject.subscribe();
    return stop;
  }

  #lose(subject: Subject, refusal: Refusal) {
    const followers = [...subject.followers];
    subject.followers.clear();
    if (followers.length) this.#subjects.delete(subject.id);
    for (const follower of followers) follower.onLost?.(refusal);
  }

  #connect() {
    if (!this.#running || this.#socket) return;
    const { WebSocket: Socket = globalThis.WebSocket, appId, appVersion, reviver } = this.#settings;
    let socket: WebSocket;
    try {
      socket = this.#socket = new Socket(this.origin.replace(/^http/, "ws") + "/ws/v1");
    } catch (error) {
      // The platform has no sockets, as Node 20, or the page's policy forbids them.
      if (!this.#settings.polling) throw error;
      return void this.#poll();
    }
    this.#expectWithin(this.#timing.answerWithin);
    socket.onopen = () => {
      const { token, language } = this;
      socket.send(JSON.stringify({ type: "auth", token, language, app: appId, app_version: appVersion }));
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data, reviver));
    socket.onclose = ({ code }) => {
      // A slow `auth` gets 4401 too.
      if (code === TOKEN_REFUSED) this.#checkToken();
      this.reconnect();
    };
    // Node's socket says nothing but this when it cannot connect.
    socket.onerror = () => this.#socket === socket && this.reconnect();
  }

  /** Signs out only if the token is really dead: a guest has nothing else. */
  #checkToken() {
    return this.request("GET", "/me", undefined, { tries: 1 }).catch(() => {});
  }

  async #poll() {
    if (this.#polls || !this.#running || !this.#settings.polling) return;
    const { signal } = (this.#polls = new AbortController());
    const get = (path: string) => this.request("GET", path, undefined, { signal, tries: 1 });
    for (let round = 0, failures = 0; !signal.aborted; round++) {
      const thorough = round % THOROUGH_POLL_EVERY === 0 || failures > 0;
      try {
        const asked = await Promise.all(
          [...this.#subjects.values()].map((one) => this.#pollOne(one, get, thorough)),
        );
        if (thorough && !asked.includes(true)) await get("/me");
        if (signal.aborted) return;
        if (failures) this.#pauses.cutShort();
        [failures, this.refusal] = [0, null];
        this.#become("polling");
        await this.#pauses.wait(this.#timing.pollEvery, signal);
      } catch (error) {
        if (signal.aborted) return;
        const refusal = error instanceof Refusal ? error : null;
        if (refusal && barsEntry(refusal.code)) this.refusal = refusal;
        this.#become(this.refusal ? "refused" : "offline");
        await this.#pauses.wait((refusal?.problem.retry_after ?? 0) * 1000, signal, true);
        await (this.refusal
          ? this.#pauses.wait(REFUSED_PAUSE, signal)
          : this.#pauses.backOff(failures, signal));
        failures++;
      }
    }
  }

  async #pollOne(subject: Subject, get: (path: string) => Promise<any>, thorough: boolean) {
    try {
      return await poll(subject, get, thorough);
    } catch (error) {
      const lost = error instanceof Refusal && !isPassing(error) && !barsEntry(error.code);
      if (!lost || error.problem.status === 401) throw error;
      this.#lose(subject, error);
      return true;
    }
  }

  #stopPolling() {
    this.#polls?.abort();
    this.#polls = null;
  }

  #drop() {
    clearTimeout(this.#watchdog);
    const socket = this.#socket;
    if (!socket) return;
    [this.#socket, this.#pinged] = [null, []];
    // A dead socket may take minutes to say that it has closed, so it is not waited for.
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #stop(status: Status) {
    this.#running?.abort();
    this.#running = this.refusal = null;
    this.#stopPolling();
    this.#drop();
    this.#become(status);
  }

  #become(status: Status) {
    if (status !== this.status) this.onStatus((this.status = status));
  }

  #expectWithin(delay: number) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.reconnect(), delay);
  }

  #hear(message: Message) {
    // Until `ready`, the time allowed for it runs on.
    if (this.status === "online") this.#expectWithin(this.#timing.longestSilence);
    const match = this.#subjects.get(message.match);
    switch (message.type) {
      case "ready":
        [this.#failures, this.refusal] = [0, null];
        this.#stopPolling();
        this.#become("online");
        this.#subjects.forEach((subject) => subject.subscribe());
        if (this.status === "online") this.wake();
        break;
      case "pong":
        if (this.#pinged.length) this.#clock.read(message.server_time, this.#pinged.shift()!);
        break;
      case "frame":
        this.offer(message.frame);
        break;
      case "rewound":
        match?.rewind(message.version);
        break;
      case "subscribed":
      case "deadline":
        match?.tell((follower) => follower.onDeadline?.(message.version, message.deadline ?? null));
        break;
      case "lobby":
        this.#subjects.get(message.lobby.id)?.tell((follower) => follower.onLobby?.(message.lobby));
        break;
      case "tournament":
        this.#subjects
          .get(message.tournament.id)
          ?.tell((follower) => follower.onTournament?.(message.tournament));
        break;
      case "home_subscribed":
      case "home_changed":
        this.#subjects.get("home")?.tell((follower) => follower.onHome?.());
        break;
      case "heartbeat":
        this.#subjects.forEach((subject) => subject.compare(message.versions[subject.id]));
        break;
      case "error":
        this.#refused(new Refusal(message));
    }
    this.onMessage(message);
  }

  async #refused(refusal: Refusal) {
    const { match, lobby, tournament, id, retry_after: wait = 1 } = refusal.problem;
    const subject = this.#subjects.get(match ?? lobby ?? tournament ?? id);
    // Close code 4401 follows, and is dealt with then.
    if (refusal.code === "unauthenticated") return;
    if (this.status !== "online" && isPassing(refusal)) {
      this.#reconnect(wait);
    } else if (this.status !== "online" || barsEntry(refusal.code)) {
      this.refusal = refusal;
      this.reconnect();
    } else if (subject && isPassing(refusal)) {
      await this.#pauses.wait(wait * 1000, this.#running?.signal, true);
      subject.subscribe();
    } else if (subject) this.#lose(subject, refusal);
  }
}
