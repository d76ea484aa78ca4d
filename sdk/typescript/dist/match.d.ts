import type { Action, Api, Frame } from "../generated/types.js";
import type { Versioned } from "./connection/index.js";
import { Live } from "./live.js";
import type { Context } from "./live.js";
import type { Moves } from "./moves.js";
/** A match, live. Its frames come in order, with no gap and none twice, up to the outcome. */
export declare class LiveMatch extends Live<Frame> {
    #private;
    readonly id: string;
    constructor(context: Context, moves: Moves, api: Api, first: Frame, presence?: boolean);
    /** The latest frame. */
    get frame(): Frame;
    /** The action on its way from this frame, even one from before the app was killed. */
    get pending(): Action | null;
    /** When the turn ends, in milliseconds on the server's clock. It follows a renewal. */
    get deadline(): number | null;
    /** Milliseconds left in the turn, on the server's clock. Null if no clock is running. */
    timeLeft(): number | null;
    /**
     * Play an action once, however long the network takes. It resolves when the server has accepted it.
     * @param on The frame on which the player chose it. Pass it if your screen may lag behind.
     */
    play(action: Action, on?: Versioned): Promise<void>;
    /** Ask the coach what to play. It fails with `stale_version` if the match has moved on. */
    hint({ version, stamp }?: Versioned): Promise<import("../generated/types.js").Hint>;
    resign(): Promise<void>;
    /** The server lost the last moves. The next frame is the current one, whatever its version. */
    onRewound(hear: () => void): () => void;
    protected isLast(frame: Frame): boolean;
}
