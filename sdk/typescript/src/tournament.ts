import type { TournamentView } from "../generated/types.js";
import { decode } from "./json.js";
import { Live } from "./live.js";
import type { Context } from "./live.js";
import type { LiveMatch } from "./match.js";

/** A tournament, live. */
export class LiveTournament extends Live<TournamentView> {
  #openMatch: (id: string) => Promise<LiveMatch>;

  constructor(context: Context, openMatch: (id: string) => Promise<LiveMatch>, first: TournamentView) {
    super(context, first);
    this.#openMatch = openMatch;
    const onTournament = (tournament: object) => this.setIfChanged(decode("TournamentView", tournament));
    this.stops.push(context.connection.follow("tournament", first.id, { onTournament, onLost: this.lose }));
  }

  get tournament() {
    return this.value;
  }

  /** The player's match, or else their next one, once it is dealt. Null when the tournament is over. */
  async match() {
    let ended;
    for await (const { status, you } of this) {
      if (status === "finished") break;
      if (!you?.match || you.match === ended) continue;
      const match = await this.#openMatch(you.match);
      if (!match.frame.outcome) return match;
      // A tournament learns of the end of a match a moment after its players.
      ended = you.match;
      match.close();
    }
    return null;
  }
}
