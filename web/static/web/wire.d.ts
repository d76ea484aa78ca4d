/** The contract's types as plain JSON, and loose enough for a game that this client cannot draw. */
import type * as Api from "./tablee/index.js";

export type {
  CarrefourArm as Arm,
  CarrefourTable as Table,
  CarrefourView,
  ChabyrintheCell as Cell,
  ChabyrintheGutter as Gutter,
  ChabyrintheStride as Stride,
  ChabyrintheView,
  FrameSeat as Seat,
  Invite,
  LobbyMember as Member,
  Outcome,
} from "./tablee/index.js";

type With<Base, Fields> = Omit<Base, keyof Fields> & Fields;

export type Side = Api.ChabyrintheStride["enters"];
export type Action = { type: string; [field: string]: string | number | boolean };
export type GameEvent = Exclude<Api.Event, Api.UnknownEvent>;
export type Options = Record<string, string | number | boolean>;
type OfAnyGame = { game: string; options: Options };

export type Frame<View = any> = With<
  Api.CarrefourFrame,
  // `shared` is the client's own: two people play the match at this screen.
  OfAnyGame & { view: View; events: GameEvent[]; legal: Action[]; shared?: boolean }
>;
export type Lesson = With<Api.Lesson, { frame: Frame; steps: With<Api.LessonStep, { actions: Action[] }>[] }>;
export type Moment = With<Api.AnalysisMoment, { played: Action; better: Action }>;
export type Analysis = With<Api.Analysis, { moments: Moment[] }>;
/** What a frame and a row of `GET /matches` have in common. */
export type MatchSummary = Pick<Api.MatchSummary, keyof Api.MatchSummary & keyof Frame>;
export type Lobby = With<Api.CarrefourLobby, OfAnyGame>;
export type Listing = With<
  Api.CarrefourListing,
  OfAnyGame & { presets: With<Api.CarrefourListing["presets"][number], { options: Options }>[] }
>;
export type Player = Api.Profile;
