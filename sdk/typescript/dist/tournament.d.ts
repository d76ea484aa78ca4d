import type { TournamentView } from "../generated/types.js";
import { Live } from "./live.js";
import type { Context } from "./live.js";
import type { LiveMatch } from "./match.js";
/** A tournament, live. */
export declare class LiveTournament extends Live<TournamentView> {
    #private;
    constructor(context: Context, openMatch: (id: string) => Promise<LiveMatch>, first: TournamentView);
    get tournament(): TournamentView;
    /** The player's match, or else their next one, once it is dealt. Null when the tournament is over. */
    match(): Promise<LiveMatch | null>;
}
