import type { Action, Api, Frame } from "../generated/types.js";
import type { Connection, Versioned } from "./connection/index.js";
import { rethrow } from "./errors.js";
import { decode, toJson } from "./json.js";
import { Live } from "./live.js";
import type { Context } from "./live.js";
import type { Moves } from "./moves.js";

/** A match, live. Its frames come in order, with no gap and none twice, up to the outcome. */
export class LiveMatch extends Live<Frame> {
  readonly id: string;
  #connection: Connection;
  #moves: Moves;
  #api: Api;
  #clock = { version: -1, deadline: null as number | null };

  constructor(context: Context, moves: Moves, api: Api, first: Frame, presence?: boolean) {
    super(context, first);
    [this.id, this.#connection, this.#moves, this.#api] = [first.match, context.connection, moves, api];
    this.#setDeadline(first.version, first.deadline);
    const unfollow = this.#connection.follow("match", this.id, {
      after: first.version,
      stamp: first.stamp,
      over: !!first.outcome,
      presence,
      onFrame: (frame) => {
        this.#setDeadline(frame.version, frame.deadline);
        this.set(decode("Frame", frame));
      },
      onDeadline: (version, deadline) => this.#setDeadline(version, deadline) && this.changes.emit(),
      onRewound: () => {
        this.#clock.version = -1;
        this.resets.emit();
      },
      onLost: this.lose,
    });
    this.stops.push(
      unfollow,
      moves.changes.on(() => this.changes.emit()),
    );
  }

  /** The latest frame. */
  get frame() {
    return this.value;
  }

  /** The action on its way from this frame, even one from before the app was killed. */
  get pending(): Action | null {
    return decode("Action", this.#moves.pending(this.frame) ?? null);
  }

  /** When the turn ends, in milliseconds on the server's clock. It follows a renewal. */
  get deadline() {
    return this.#clock.deadline;
  }

  /** Milliseconds left in the turn, on the server's clock. Null if no clock is running. */
  timeLeft() {
    return this.deadline === null ? null : Math.max(0, this.deadline - this.#connection.now());
  }

  /**
   * Play an action once, however long the network takes. It resolves when the server has accepted it.
   * @param on The frame on which the player chose it. Pass it if your screen may lag behind.
   */
  play(action: Action, on: Versioned = this.frame) {
    const { seats, you } = this.frame;
    return this.#moves.play(seats[you ?? -1]?.player ?? null, on, toJson(action)).catch(rethrow);
  }

  /** Ask the coach what to play. It fails with `stale_version` if the match has moved on. */
  hint({ version, stamp }: Versioned = this.frame) {
    return this.#api.takeHint(this.id, { version, stamp });
  }

  async resign() {
    this.#connection.offer(toJson(await this.#api.resign(this.id)));
  }

  /** The server lost the last moves. The next frame is the current one, whatever its version. */
  onRewound(hear: () => void) {
    return this.resets.on(hear);
  }

  protected isLast(frame: Frame) {
    return !!frame.outcome;
  }

  /** A deadline may be renewed with no new version, and never comes sooner within one. */
  #setDeadline(version: number, time: string | null) {
    const deadline = time ? Date.parse(time) : null;
    const known = this.#clock;
    const later =
      version > known.version || (version === known.version && (deadline ?? 0) > (known.deadline ?? 0));
    if (later) this.#clock = { version, deadline };
    return later;
  }
}
