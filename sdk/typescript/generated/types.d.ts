// Generated from the contract by `tablee contract`. Do not edit.
/** A member of a union that this release does not know. Its tag is "unknown". */
export type Unknown<Tag extends string> = { [_ in Tag]: "unknown" } & {
  /** As it came, with its real tag. This is also what is sent. */
  json: Record<string, any>;
};

export interface CallOptions {
  /** Ends the retries. A try that has left may still take effect. */
  signal?: AbortSignal;
  /** How many times to try before the error `unreachable`. The default is 5. */
  tries?: number;
  /** Wait out a 429, however long it asks for. */
  patient?: boolean;
  /** Your own `Idempotency-Key`, to repeat a call later. */
  key?: string;
  /** A bearer in place of the player's token, such as a server key. */
  token?: string;
  /** In a browser, the request outlives the page. */
  keepalive?: boolean;
}

/** The move is stored, as this version. Its frame may come before or after this. */
export interface AckMessage {
  type: "ack";
  id?: unknown;
  match: string;
  version: number;
}

/** The review of a finished match. Its lists are empty until it is `ready`. */
export interface Analysis {
  match: string;
  game: string;
  /** An open string: `pending` or `ready`. */
  status: string;
  /** What the chances are of: a title for a chart. */
  goal: string | null;
  /** The deal, then the end of each turn. */
  turns: AnalysisTurn[];
  /** The costliest, in order of play. */
  moments: AnalysisMoment[];
  /** The greatest, in order of play. */
  luck: AnalysisLuck[];
  seats: AnalysisSeat[];
}

/** A card that mattered. */
export interface AnalysisLuck {
  /** The version that the move made. It was chosen on the one before. */
  version: number;
  /** Who turned it over. */
  seat: number;
  /** That seat's chance, less its mean over the cards that might come. */
  change: number;
  /** One sentence, in the language of `Accept-Language`. It names nobody. */
  reason: string;
}

/** A move that lost chances, judged by what its player could know. */
export interface AnalysisMoment {
  /** The version that the move made. It was chosen on the one before. */
  version: number;
  seat: number;
  played: Action;
  better: Action;
  /** The chance that the seat lost by it, from 0 to 1. */
  cost: number;
  /** One sentence, in the language of `Accept-Language`. It names nobody. */
  reason: string;
}

/** One seat's luck and skill, over the whole match. */
export interface AnalysisSeat {
  /** The sum of what the cards did to its chance. */
  luck: number;
  /** The sum of what its mistakes cost, listed or not. */
  cost: number;
  hints: number;
}

/** How the seats stood at one version. */
export interface AnalysisTurn {
  version: number;
  /** By seat, from 0 to 1. Seats that tie for first place share the win. */
  chances: number[];
}

/** What an app needs to know at launch. */
export interface AppConfig {
  /** An older build must update. */
  min_version: string | null;
  /** Where to get the update. */
  store_url: string | null;
  providers: SignInProvider[];
  /** The maker's own values. */
  config: Record<string, unknown>;
  /** Those that are on. Open strings. */
  features: string[];
  limits: FormLimits;
  /** A browser's `applicationServerKey`, in base64url. */
  web_push_public_key: string | null;
}

/** A picture in SVG. A gutter is drawn upright: turn it clockwise by its `rotation`. */
export interface ArtFile {
  /** A name for the file, such as `cat-3.svg`. */
  name: string;
  /** A kind of card, as in a deck, or a piece: `home`. */
  kind: string;
  /** As in a deck. Null for a back or a piece. */
  face: string | null;
  width: number;
  height: number;
  url: string;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface ArtFilePage {
  results: ArtFile[];
  next: string | null;
}

/** The first message, within 10 s. */
export interface AuthMessage {
  type: "auth";
  id?: unknown | null;
  token: string;
  /** Overrides `Accept-Language`. */
  language?: string | null;
  /** The app's id, as in `App-Id`. */
  app?: string | null;
  /** As in `App-Version`. */
  app_version?: string | null;
}

/** A player whom the caller has blocked. */
export interface BlockedPlayer {
  player: string;
  name: string;
  created_at: string;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface BlockedPlayerPage {
  results: BlockedPlayer[];
  next: string | null;
}

/** The least and the most that are accepted. */
export interface Bounds {
  min: number;
  max: number;
}

/** One of the four words that branch out from a seat's capital. */
export interface CarrefourArm {
  /** One character a small card, from the capital outwards; `?` is a joker. */
  cards: string;
  /** The closed word, in lower case with no accents; null while open. */
  word: string | null;
}

/** An arm's cards went to its seat's corner, by choice or because the seat was withdrawn. */
export interface CarrefourArmScrapped {
  type: "arm_scrapped";
  seat: number;
  arm: number;
  /** One character a card, from the capital outwards. */
  cards: string;
}

/** A seat kept its capital. */
export interface CarrefourCapitalKept {
  type: "capital_kept";
  seat: number;
  /** A letter from `A` to `Z`, or `*` for the joker. */
  capital: string;
}

/** A seat set the capital `refused` aside and was dealt `capital`. */
export interface CarrefourCapitalRefused {
  type: "capital_refused";
  seat: number;
  /** A letter from `A` to `Z`, or `*` for the joker. */
  refused: string;
  /** A letter from `A` to `Z`, or `*` for the joker. */
  capital: string;
}

/** Without `hints`: the card just laid closed no word. It stays there, and the turn ends. */
export interface CarrefourCloseFailed {
  type: "close_failed";
  seat: number;
  arm: number;
  /** An open string: `not_a_word` or `same_family`. */
  reason: string;
}

/** Each seat got a capital, and the small cards were laid face down. */
export interface CarrefourDealt {
  type: "carrefour_dealt";
  /** By seat. */
  capitals: string[];
  /** How many cards each pile has. */
  piles: number[];
}

/** Put the held card in one's own corner, where anyone may take it. In a request, an unknown field is refused. */
export interface CarrefourDiscard {
  type: "discard";
}

/** Turn over the top card of a pile and hold it. The turn goes on. In a request, an unknown field is refused. */
export interface CarrefourDraw {
  type: "draw";
  pile: number;
}

/** What nobody has seen, top card first. */
export interface CarrefourFaceDown {
  capitals: string;
  piles: string[];
}

/** One version of a match: all that a client needs to draw it and to move. */
export interface CarrefourFrame {
  game: "carrefour";
  match: string;
  lobby: string;
  /** 0 at the deal, then one more at each change. */
  version: number;
  /** Opaque. Tells this frame from a lost one of the same version number. */
  stamp: string;
  /** An open string: `playing`, `paused`, `finished` or `aborted`. */
  status: string;
  seats: FrameSeat[];
  /** The caller's seat; null for a spectator. */
  you: number | null;
  /** The seat to move; null after the end. */
  turn: number | null;
  /** The lobby fixed the deal. */
  sandbox: boolean;
  rated: boolean;
  /** The seat to move may ask for a hint. */
  coach: boolean;
  /** Why the service arranged the match, which then has no rematch. An open string: `daily`, `tournament` or `lesson`. */
  occasion: string | null;
  options: CarrefourOptions;
  /** The time for a whole turn; 0 with no clock. */
  turn_seconds: number;
  /** When the turn ends, if it is timed. */
  deadline: string | null;
  /** The seat to move is withdrawn if it lets this deadline pass. */
  last_chance: boolean;
  server_time: string;
  /** SHA-256 of the seed text, in hex. */
  commitment: string;
  view: CarrefourView;
  /** What led to this version, in order. */
  events: CarrefourEvent[];
  /** What you may send as it is. Empty out of turn. */
  legal: CarrefourAction[];
  /** Running scores, by seat. Null for one that you may not know yet. */
  scores: (number | null)[];
  outcome: Outcome | null;
  /** Of an aborted match. An open string: `admin`, `idle`, `tournament`. */
  abort_cause: string | null;
}

/** Keep the capital that was dealt. In a request, an unknown field is refused. */
export interface CarrefourKeepCapital {
  type: "keep_capital";
}

/** The card that a seat held went to its corner. */
export interface CarrefourLetterDiscarded {
  type: "letter_discarded";
  seat: number;
  /** A letter from `a` to `z`, or `?` for a joker. */
  card: string;
}

/** A seat turned over the top card of a pile, and holds it. */
export interface CarrefourLetterDrawn {
  type: "letter_drawn";
  seat: number;
  pile: number;
  /** A letter from `a` to `z`, or `?` for a joker. */
  card: string;
}

/** A seat laid the card that it held at the end of an arm. */
export interface CarrefourLetterPlaced {
  type: "letter_placed";
  seat: number;
  /** A letter from `a` to `z`, or `?` for a joker. */
  card: string;
  arm: number;
  /** The card's place in the arm, from 0 beside the capital. */
  position: number;
}

/** A seat moved a card from a corner to the end of an arm. */
export interface CarrefourLetterTaken {
  type: "letter_taken";
  seat: number;
  /** Whose corner it lay in; perhaps `seat`'s own. */
  from_seat: number;
  /** A letter from `a` to `z`, or `?` for a joker. */
  card: string;
  arm: number;
  /** The card's place in the arm, from 0 beside the capital. */
  position: number;
}

/** A game that the service referees. `options` and `turn_seconds` hold its defaults. */
export interface CarrefourListing {
  game: "carrefour";
  id: string;
  name: string;
  min_seats: number;
  max_seats: number;
  turn_seconds: number;
  options: CarrefourOptions;
  decks: DeckListing[];
  /** In the order in which to offer them. */
  presets: CarrefourPreset[];
  /** Weakest first. Any other level plays as `hard`. */
  bot_levels: string[];
  /** 0 for a game that has no lesson. */
  lesson_chapters: number;
}

/** A table and who sits at it, from one match to the next. */
export interface CarrefourLobby {
  game: "carrefour";
  id: string;
  /** The invite code. */
  code: string;
  /** An open string: `open`, `playing` or `closed`. */
  status: string;
  seats: number;
  /** A player's id. */
  host: string | null;
  /** Higher after each change. */
  version: number;
  /** In joining order. */
  members: LobbyMember[];
  /** Empty from the first match on. */
  invited: Invitee[];
  options: CarrefourOptions;
  deck: string;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds: number;
  public: boolean;
  rated: boolean;
  /** Players may take hints. Never in a rated lobby. */
  coach: boolean;
  sandbox: boolean;
  invite_url: string;
  /** The id of the latest match. */
  match: string | null;
  created_at: string;
  /** The server deals as soon as all are seated and ready, rematches too. */
  auto_start: boolean;
  /** An error's `code`: why `auto_start` could not deal. */
  start_refused: string | null;
  /** When an admin's lobby, which has no host, closes. */
  open_until: string | null;
  /** The preset that has just these options. */
  preset: string | null;
}

/** The variant of Carrefour that a match is played in. In a request, an unknown field is refused. */
export interface CarrefourOptions {
  /** Lowers the quota for 2, 3 or 4 seats from 24, 20, 16 to 20, 16, 12. */
  short?: boolean | null;
  /** With 3 or 4 seats, play goes on after a win to rank the others. */
  play_on?: boolean | null;
  /** `checked` refuses a card that leads to no word. `free` judges an arm only when it is closed. */
  placement?: "checked" | "free" | null;
  /** Whether K, Q, W, X, Y and Z may be dealt as capitals. */
  hard_capitals?: boolean | null;
  /** Whether the match tells which cards lead to a word. If false, any card may be laid, whatever `placement` says, and a close that fails ends the turn. */
  hints?: boolean | null;
}

/** End the turn without playing. Allowed only once all piles are empty. In a request, an unknown field is refused. */
export interface CarrefourPass {
  type: "pass";
}

/** A seat ended its turn without playing. */
export interface CarrefourPassed {
  type: "carrefour_passed";
  seat: number;
}

/** Lay the held card at the end of an open arm. In a request, an unknown field is refused. */
export interface CarrefourPlace {
  type: "place";
  /** One of the player's own four arms. */
  arm: number;
  /** Close the word with this card, and play again. A word that cannot grow closes even when this is false. */
  close?: boolean | null;
  /** Which word the arm spells, should it close; accents and case are ignored. By default, the most frequent one that may be closed. */
  word?: string | null;
}

/** A seat that closed a word keeps the turn, with a fresh clock. */
export interface CarrefourPlaysAgain {
  type: "carrefour_plays_again";
  seat: number;
}

/** A named choice of options, which a lobby or a ticket may ask for by its `id`. */
export interface CarrefourPreset {
  /** An open string, such as `beginner`, `printed` or `competition`. */
  id: string;
  /** By `Accept-Language`, as is `description`. */
  name: string;
  description: string;
  /** Whether a rated match may use it. */
  rated: boolean;
  options: CarrefourOptions;
}

/** All that it takes to play a finished match again. `tablee verify` does so. */
export interface CarrefourRecord {
  game: "carrefour";
  /** `tablee-record`. */
  format: string;
  format_version: number;
  match: string;
  rules_version: number;
  lexicon_version: string;
  corrections: RecordCorrections;
  options: CarrefourOptions;
  deck: RecordDeck;
  seats: RecordSeat[];
  turn_seconds: number;
  rated: boolean;
  sandbox: boolean;
  setup: CarrefourSetup | null;
  /** As in every frame: SHA-256 of `seed`, in hex. */
  commitment: string;
  seed: string;
  deal: CarrefourRecordDeal;
  /** One for each version, from 1. */
  moves: CarrefourRecordMove[];
  /** An open string: `finished` or `aborted`. */
  status: string;
  outcome: Outcome;
  started_at: string;
  ended_at: string;
}

/** Version 0: what the table saw, and what it did not. */
export interface CarrefourRecordDeal {
  /** As in the frame of this version. */
  events: CarrefourEvent[];
  face_down: CarrefourFaceDown;
}

/** What made one version, and what it caused. */
export interface CarrefourRecordMove {
  version: number;
  /** An open string: `action`, `time_out`, `absence`, `resign`, `reseat`, `pause`, `resume`, `extend` or `abort`. */
  kind: string;
  seat: number | null;
  action: CarrefourAction | null;
  /** As in the frame of this version. */
  events: CarrefourEvent[];
  at: string;
}

/** Swap the capital that was dealt for the next one, which cannot be refused. In a request, an unknown field is refused. */
export interface CarrefourRefuseCapital {
  type: "refuse_capital";
}

/** A fixed deal, for tests: give `seed` or `setup`. The server must allow it. */
export interface CarrefourSandbox {
  /** Any text. */
  seed?: string | null;
  setup?: CarrefourSetup | null;
}

/** Spend the turn emptying an arm into one's corner, along with any held card. In a request, an unknown field is refused. */
export interface CarrefourScrap {
  type: "scrap";
  /** One of the player's own four arms. */
  arm: number;
}

/** A seat has four closed words that reach the quota. The round is still played out. */
export interface CarrefourSeatFinished {
  type: "carrefour_seat_finished";
  seat: number;
  /** Shared by all who finish in this round. */
  rank: number;
}

/** A sandbox deal: any letters, whatever the deck and the options. In a request, an unknown field is refused. */
export interface CarrefourSetup {
  /** `A` to `Z`, or `*` for the joker: one for each seat, then those that replace refused capitals. */
  capitals: string;
  /** The four piles, top card first: `a` to `z`, or `?` for a joker. A pile may be empty. */
  piles: string[];
  /** By seat. The match then begins at round 1. */
  tables?: CarrefourSetupTable[] | null;
}

/** Cards that are already laid. In a request, an unknown field is refused. */
export interface CarrefourSetupArm {
  /** `a` to `z`, from the capital outwards. No joker. */
  cards: string;
  /** With the capital, they must then be a word. */
  closed?: boolean | null;
}

/** What already lies in front of a seat. In a request, an unknown field is refused. */
export interface CarrefourSetupTable {
  /** All four. One at least is open. */
  arms: CarrefourSetupArm[];
}

/** What lies in front of one seat. */
export interface CarrefourTable {
  /** A letter from `A` to `Z`, or `*` for the joker. */
  capital: string;
  /** How many of each unused card lie here for the taking. */
  corner: Record<string, number>;
  /** Whether four closed words reach the quota. */
  finished: boolean;
  /** Always four. */
  arms: CarrefourArm[];
}

/** Instead of drawing, lengthen an open arm with a card from anyone's corner. In a request, an unknown field is refused. */
export interface CarrefourTake {
  type: "take";
  /** Whose corner the card lies in. */
  seat: number;
  /** A letter, or `?` for a joker. */
  card: string;
  /** One of the player's own four arms. */
  arm: number;
  /** Close the word with this card, and play again. A word that cannot grow closes even when this is false. */
  close?: boolean | null;
  /** Which word the arm spells, should it close; accents and case are ignored. By default, the most frequent one that may be closed. */
  word?: string | null;
}

/** The turn came to a seat. */
export interface CarrefourTurnBegan {
  type: "carrefour_turn_began";
  seat: number;
  /** 0 while capitals are kept or refused. */
  round: number;
}

/** All that is needed to draw a match of Carrefour. */
export interface CarrefourView {
  /** `capitals`, then `words`. An open string. */
  phase: string;
  /** 0 in the `capitals` phase, then from 1. */
  round: number;
  /** The small cards that a seat's four words must hold. */
  quota: number;
  /** How many cards each of the four has. */
  piles: number[];
  /** The card that the seat to move has drawn and not yet laid. */
  held: string | null;
  /** By seat. */
  tables: CarrefourTable[];
  /** For the seat to move: the quota, less the cards of its closed words. */
  needed: number;
  /** For the seat to move, by arm: of the cards that it could lay now, those after which the word cannot grow, and so closes unasked. All are empty without `hints`. */
  final_cards: string[];
  /** A seat has finished, and the match ends with this round. */
  last_round: boolean;
}

/** The card just laid closed a word. */
export interface CarrefourWordClosed {
  type: "word_closed";
  seat: number;
  arm: number;
  /** The whole word, in lower case with no accents. */
  word: string;
  /** True if the word closed unasked, because it cannot grow. */
  automatic: boolean;
  /** The small cards now in the seat's closed words. */
  score: number;
  /** With accents. Absent in a match on the lexicon `fr-1`. */
  spelling?: string;
}

/** A stray cat on the border. */
export interface ChabyrintheCat {
  /** A place on the border, counted clockwise from 0, above the top left cell. */
  slot: number;
  /** The points that it is worth. */
  value: number;
}

/** The pile's top cat came to the border. */
export interface ChabyrintheCatArrived {
  type: "cat_arrived";
  /** A place on the border, counted clockwise from 0, above the top left cell. */
  slot: number;
  /** The points it is worth. Null in a preview. */
  value: number | null;
  /** The slot of the cat that was won. */
  replaces: number;
}

/** A cat walked home, and now lies face down before a seat. */
export interface ChabyrintheCatWon {
  type: "cat_won";
  seat: number;
  /** The border slot where the cat stood. */
  slot: number;
  /** The slot of the home, before it moves. */
  home: number;
  /** A shortest way from the cat to the home. It may cross a cell twice. */
  path: ChabyrintheStride[];
}

/** A place in the grid, counted from the top left. */
export interface ChabyrintheCell {
  row: number;
  col: number;
}

/** The gutters, homes and first cats were laid out. */
export interface ChabyrintheDealt {
  type: "chabyrinthe_dealt";
  /** By row from the top, then column. */
  grid: ChabyrintheGutter[][];
  homes: number[];
  cats: ChabyrintheCat[];
}

/** Show the pile's top gutter to all. It must then be inserted: the two are one action. In a request, an unknown field is refused. */
export interface ChabyrintheDrawGutter {
  type: "draw_gutter";
}

/** The face-down cards, top first. Gutters are upright. */
export interface ChabyrintheFaceDown {
  gutters: number[];
  cats: number[];
}

/** One version of a match: all that a client needs to draw it and to move. */
export interface ChabyrintheFrame {
  game: "chabyrinthe";
  match: string;
  lobby: string;
  /** 0 at the deal, then one more at each change. */
  version: number;
  /** Opaque. Tells this frame from a lost one of the same version number. */
  stamp: string;
  /** An open string: `playing`, `paused`, `finished` or `aborted`. */
  status: string;
  seats: FrameSeat[];
  /** The caller's seat; null for a spectator. */
  you: number | null;
  /** The seat to move; null after the end. */
  turn: number | null;
  /** The lobby fixed the deal. */
  sandbox: boolean;
  rated: boolean;
  /** The seat to move may ask for a hint. */
  coach: boolean;
  /** Why the service arranged the match, which then has no rematch. An open string: `daily`, `tournament` or `lesson`. */
  occasion: string | null;
  options: ChabyrintheOptions;
  /** The time for a whole turn; 0 with no clock. */
  turn_seconds: number;
  /** When the turn ends, if it is timed. */
  deadline: string | null;
  /** The seat to move is withdrawn if it lets this deadline pass. */
  last_chance: boolean;
  server_time: string;
  /** SHA-256 of the seed text, in hex. */
  commitment: string;
  view: ChabyrintheView;
  /** What led to this version, in order. */
  events: ChabyrintheEvent[];
  /** What you may send as it is. Empty out of turn. */
  legal: ChabyrintheAction[];
  /** Running scores, by seat. Null for one that you may not know yet. */
  scores: (number | null)[];
  outcome: Outcome | null;
  /** Of an aborted match. An open string: `admin`, `idle`, `tournament`. */
  abort_cause: string | null;
}

/** A gutter card as it lies. */
export interface ChabyrintheGutter {
  /** An open string. Today: elbow, straight, tee, double_elbow, bridge, cross. */
  shape: string;
  /** Degrees clockwise from upright. */
  rotation: number;
  /** Each group of sides that are joined, after rotation. Enough to draw it. */
  paths: (("E" | "N" | "S" | "W")[])[];
}

/** The pile's top gutter was shown to all, and is now held. */
export interface ChabyrintheGutterDrawn {
  type: "gutter_drawn";
  seat: number;
  gutter: ChabyrintheGutter;
}

/** The held gutter pushed a row or column along by one cell. */
export interface ChabyrintheGutterInserted {
  type: "gutter_inserted";
  seat: number;
  /** The border slot that it came in from. */
  slot: number;
  /** As it lies now, in the first cell. */
  gutter: ChabyrintheGutter;
  /** The line that slid, in the direction of the push. */
  cells: ChabyrintheCell[];
  /** The gutter that left the last cell, as it lay. It went under the pile. */
  ejected: ChabyrintheGutter;
  /** The border slot by which that gutter left. */
  exit_slot: number;
}

/** A turn was cut short, and the held gutter went under the pile. */
export interface ChabyrintheGutterReturned {
  type: "gutter_returned";
  seat: number;
  gutter: ChabyrintheGutter;
}

/** A gutter was turned where it lies. */
export interface ChabyrintheGutterRotated {
  type: "gutter_rotated";
  seat: number;
  row: number;
  col: number;
  /** How far it turned, clockwise. */
  degrees: number;
  /** As it lies now. */
  gutter: ChabyrintheGutter;
}

/** A home that a cat reached moved on clockwise. Two such events in a row happen at once. */
export interface ChabyrintheHomeMoved {
  type: "home_moved";
  /** A place on the border, counted clockwise from 0, above the top left cell. */
  from_slot: number;
  /** A place on the border, counted clockwise from 0, above the top left cell. */
  to_slot: number;
}

/** Push the held gutter in from a slot. The gutter at the far end goes under the pile. In a request, an unknown field is refused. */
export interface ChabyrintheInsert {
  type: "insert";
  /** The border slot that it comes in from. */
  slot: number;
  /** Degrees clockwise from upright. */
  degrees: number;
}

/** A game that the service referees. `options` and `turn_seconds` hold its defaults. */
export interface ChabyrintheListing {
  game: "chabyrinthe";
  id: string;
  name: string;
  min_seats: number;
  max_seats: number;
  turn_seconds: number;
  options: ChabyrintheOptions;
  decks: DeckListing[];
  /** In the order in which to offer them. */
  presets: ChabyrinthePreset[];
  /** Weakest first. Any other level plays as `hard`. */
  bot_levels: string[];
  /** 0 for a game that has no lesson. */
  lesson_chapters: number;
}

/** A table and who sits at it, from one match to the next. */
export interface ChabyrintheLobby {
  game: "chabyrinthe";
  id: string;
  /** The invite code. */
  code: string;
  /** An open string: `open`, `playing` or `closed`. */
  status: string;
  seats: number;
  /** A player's id. */
  host: string | null;
  /** Higher after each change. */
  version: number;
  /** In joining order. */
  members: LobbyMember[];
  /** Empty from the first match on. */
  invited: Invitee[];
  options: ChabyrintheOptions;
  deck: string;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds: number;
  public: boolean;
  rated: boolean;
  /** Players may take hints. Never in a rated lobby. */
  coach: boolean;
  sandbox: boolean;
  invite_url: string;
  /** The id of the latest match. */
  match: string | null;
  created_at: string;
  /** The server deals as soon as all are seated and ready, rematches too. */
  auto_start: boolean;
  /** An error's `code`: why `auto_start` could not deal. */
  start_refused: string | null;
  /** When an admin's lobby, which has no host, closes. */
  open_until: string | null;
  /** The preset that has just these options. */
  preset: string | null;
}

/** The terms of a match of Chabyrinthe. In a request, an unknown field is refused. */
export interface ChabyrintheOptions {
  /** Gutters along a side. 3 is the Chatons variant. */
  size?: number | null;
  /** Whether one of a turn's two actions has to be a rotation. */
  must_rotate?: boolean | null;
  /** Whether the first turn of the match has only one action, and a turn's two rotations are forbidden to leave every path as it was. */
  fair_start?: boolean | null;
}

/** A named choice of options, which a lobby or a ticket may ask for by its `id`. */
export interface ChabyrinthePreset {
  /** An open string, such as `beginner`, `printed` or `competition`. */
  id: string;
  /** By `Accept-Language`, as is `description`. */
  name: string;
  description: string;
  /** Whether a rated match may use it. */
  rated: boolean;
  options: ChabyrintheOptions;
}

/** All that it takes to play a finished match again. `tablee verify` does so. */
export interface ChabyrintheRecord {
  game: "chabyrinthe";
  /** `tablee-record`. */
  format: string;
  format_version: number;
  match: string;
  rules_version: number;
  lexicon_version: string;
  corrections: RecordCorrections;
  options: ChabyrintheOptions;
  deck: RecordDeck;
  seats: RecordSeat[];
  turn_seconds: number;
  rated: boolean;
  sandbox: boolean;
  setup: ChabyrintheSetup | null;
  /** As in every frame: SHA-256 of `seed`, in hex. */
  commitment: string;
  seed: string;
  deal: ChabyrintheRecordDeal;
  /** One for each version, from 1. */
  moves: ChabyrintheRecordMove[];
  /** An open string: `finished` or `aborted`. */
  status: string;
  outcome: Outcome;
  started_at: string;
  ended_at: string;
}

/** Version 0: what the table saw, and what it did not. */
export interface ChabyrintheRecordDeal {
  /** As in the frame of this version. */
  events: ChabyrintheEvent[];
  face_down: ChabyrintheFaceDown;
}

/** What made one version, and what it caused. */
export interface ChabyrintheRecordMove {
  version: number;
  /** An open string: `action`, `time_out`, `absence`, `resign`, `reseat`, `pause`, `resume`, `extend` or `abort`. */
  kind: string;
  seat: number | null;
  action: ChabyrintheAction | null;
  /** As in the frame of this version. */
  events: ChabyrintheEvent[];
  at: string;
}

/** Turn a gutter of the grid. It need not change a path, unless `fair_start` says so. In a request, an unknown field is refused. */
export interface ChabyrintheRotate {
  type: "rotate";
  /** 0 is the top row. */
  row: number;
  /** 0 is the left column. */
  col: number;
  /** Clockwise, from how it lies now. */
  degrees: number;
}

/** A fixed deal, for tests: give `seed` or `setup`. The server must allow it. */
export interface ChabyrintheSandbox {
  /** Any text. */
  seed?: string | null;
  setup?: ChabyrintheSetup | null;
}

/** A sandbox deal. It is taken as it is, whatever the deck, and never dealt again. In a request, an unknown field is refused. */
export interface ChabyrintheSetup {
  /** `size` rows of `size` gutters, top row first. */
  grid: ChabyrintheSetupGutter[][];
  /** The gutter pile, top card first. */
  gutters?: string[] | null;
  /** The cats' values. Two go on the border; the rest are the pile, top first. */
  cats: number[];
}

/** A gutter to lay in a sandbox grid. In a request, an unknown field is refused. */
export interface ChabyrintheSetupGutter {
  /** An open string. Today: elbow, straight, tee, double_elbow, bridge, cross. */
  shape: string;
  /** Degrees clockwise from upright. */
  rotation?: number | null;
}

/** A cat's way across one cell. */
export interface ChabyrintheStride {
  row: number;
  col: number;
  /** The side by which the cat comes in. */
  enters: "E" | "N" | "S" | "W";
  /** The side by which it goes on. */
  leaves: "E" | "N" | "S" | "W";
}

/** The turn came to a seat. The view's `actions_left` says how many actions it has. */
export interface ChabyrintheTurnBegan {
  type: "chabyrinthe_turn_began";
  seat: number;
  round: number;
}

/** A table of Chabyrinthe, as one seat or a spectator sees it. */
export interface ChabyrintheView {
  /** Gutters along a side. There are 4 * size slots. */
  size: number;
  /** By row from the top, then column. */
  grid: ChabyrintheGutter[][];
  /** The homes' slots, lowest first. */
  homes: number[];
  /** Lowest slot first. */
  cats: ChabyrintheCat[];
  /** The gutter drawn and not yet inserted, upright. */
  held: ChabyrintheGutter | null;
  /** Counted from 1. */
  round: number;
  /** In this turn: 2 or 1, and 0 after the end. Drawing uses none. */
  actions_left: number;
  /** Cards in the gutter pile. */
  gutters_left: number;
  /** Cards in the cat pile. */
  cats_left: number;
  /** By seat. */
  won: ChabyrintheWon[];
}

/** The cats that a seat has won. */
export interface ChabyrintheWon {
  count: number;
  /** In the order won. Null to all but their owner until the match ends. */
  values: number[] | null;
}

/** An admin moved `deadline` back. */
export interface ClockExtended {
  type: "clock_extended";
}

/** Who, of a table's players, has a socket open now. */
export interface Connected {
  /** Players' ids. Bots are never listed. */
  connected: string[];
}

/** A friend who has a socket open. */
export interface ConnectedFriend {
  player: string;
  name: string;
}

/** A username and its password. */
export interface Credentials {
  /** 3 to 40 characters. Case does not matter. */
  username: string;
  password: string;
  /** Names this token in the player's list: “Zoé's tablet”. */
  label?: string | null;
}

/** One game's deal for one day, and what the caller has made of it. */
export interface Daily {
  game: string;
  /** A date in the service's time zone, such as `2026-03-29`. */
  day: string;
  /** False for a past day, which is played unranked. */
  today: boolean;
  /** When the next deal comes. */
  ends_at: string;
  /** When unfinished attempts expire. */
  closes_at: string;
  /** Records, analyses and practice must still wait. */
  sealed: boolean;
  /** SHA-256 of the day's seed, as in its frames. */
  commitment: string;
  /** How results are ranked, in a sentence. */
  goal: string;
  /** Null for a game played alone. */
  opponent: string | null;
  /** The caller's ranked attempt. */
  match: string | null;
  /** Null until that attempt has ended. */
  result: DailyResult | null;
  practice: DailyPractice | null;
  /** Days played in a row, up to today or yesterday. */
  streak: number;
  best_streak: number;
  /** How many the public list ranks so far. */
  players: number;
  /** Null for the first seconds of a deal. */
  bot: DailyBot | null;
}

/** What a bot made of the same deal, from the players' seat. */
export interface DailyBot {
  /** An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`. */
  verdict: string;
  score: number;
  rounds: number;
  /** An open string: `easy`, `medium`, `hard` or `expert`. */
  level: string;
  /** Where it would stand. It takes nobody's place. */
  rank: number;
}

/** Which deal to play: today's, unless `day` names a past one, which is unranked. */
export interface DailyChoice {
  /** A date in the service's time zone, such as `2026-03-29`. */
  day?: string | null;
}

/** A day's results, best first. */
export interface DailyLeaderboard {
  game: string;
  /** A date in the service's time zone, such as `2026-03-29`. */
  day: string;
  /** The day and its last attempt are over. */
  final: boolean;
  /** How many are ranked, on all pages. */
  players: number;
  bot: DailyBot | null;
  /** The caller's line, on any page. */
  mine: DailyStanding | null;
  results: DailyStanding[];
  /** The URL of the next page. */
  next: string | null;
}

/** The caller's latest unranked play of a past deal. */
export interface DailyPractice {
  match: string;
  result: DailyResult | null;
}

/** The caller's own result. */
export interface DailyResult {
  /** An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`. */
  verdict: string;
  score: number;
  rounds: number;
  /** Null for a result that this list leaves out. */
  rank: number | null;
  /** A few lines to paste anywhere. They spoil nothing. */
  share: string;
}

/** How a play of the deal ended. */
export interface DailyScore {
  /** An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`. */
  verdict: string;
  score: number;
  rounds: number;
}

/** A line of a day's leaderboard. */
export interface DailyStanding {
  /** An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`. */
  verdict: string;
  score: number;
  rounds: number;
  /** Equal results share a rank: 1, 1, 3. */
  rank: number;
  player: string;
  name: string;
}

/** After an outage, the deadline of a version that was already sent is now later. */
export interface DeadlineMessage {
  type: "deadline";
  match: string;
  version: number;
  deadline: string;
}

/** How many cards of one face a deck has. */
export interface DeckCard {
  kind: string;
  face: string;
  count: number;
}

/** A deck that a lobby may choose, by its `id`. */
export interface DeckListing {
  id: string;
  name: string;
  /** The counts are not the published game's. */
  stand_in: boolean;
  cards: DeckCard[];
}

/** A friend request, by the player or to them, that was declined. */
export interface DeclinedRequest {
  by: string;
  to: string;
  created_at: string;
}

/** A registered device. */
export interface Device {
  id: string;
  app: string;
  token: string;
  platform: string | null;
  language: string;
  created_at: string;
  /** An open string. Null for the webhook. */
  service: string | null;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface DevicePage {
  results: Device[];
  next: string | null;
}

/** A dispute that the caller made. A pair is in alphabetical order. */
export interface DisputeView {
  id: string;
  /** Folded: no capitals, accents or ligatures. */
  word: string;
  other: string | null;
  /** An open string: `valid`, `invalid`, `related` or `unrelated`. */
  claim: string;
  /** An open string: `open`, `upheld` or `dismissed`. */
  status: string;
  created_at: string;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface DisputeViewPage {
  results: DisputeView[];
  next: string | null;
}

/** The token of the link that confirms an address. */
export interface EmailConfirmation {
  /** The last part of the mailed link's path. */
  token: string;
}

/** Something that a player may say. */
export interface Emote {
  id: string;
  emoji: string;
  /** By `Accept-Language`. */
  text: string;
}

/** Show an emote to those who follow the match. Seated players only. */
export interface EmoteMessage {
  type: "emote";
  id?: unknown | null;
  /** An opaque id. */
  match: string;
  emote: "good_game" | "good_luck" | "hello" | "oops" | "thanks" | "thinking" | "well_played" | "wow";
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface EmotePage {
  results: Emote[];
  next: string | null;
}

/** The emote is on its way. */
export interface EmoteSentMessage {
  type: "emote_sent";
  id?: unknown;
  match: string;
}

/** A player of a followed match sent an emote. */
export interface EmotedMessage {
  type: "emoted";
  match: string;
  seat: number;
  player: string;
  /** An open string: an `id` from `GET /emotes`. */
  emote: string;
}

/** A refusal, with the REST API's codes. If it names what was followed, access to it is lost. */
export interface ErrorMessage {
  type: "error";
  id?: unknown;
  /** An open string. */
  code: string;
  detail: string;
  /** With `invalid`: what could not be read. */
  field?: string;
  frame?: Frame;
  /** With `same_family`: the two words. */
  words?: string[];
  /** With `upgrade_required`: where to update. */
  store_url?: string;
  /** Seconds to wait before a retry. */
  retry_after?: number;
  match?: string;
  lobby?: string;
  tournament?: string;
}

/** A ranked attempt at a daily deal, or the latest practice on one. */
export interface ExportedDaily {
  game: string;
  /** A date in the service's time zone, such as `2026-03-29`. */
  day: string;
  ranked: boolean;
  match: string | null;
  started_at: string;
  result: DailyScore | null;
}

/** An invitation that the player has not accepted. */
export interface ExportedInvitation {
  lobby: string;
  /** An open string: `pending` or `declined`. */
  status: string;
}

/** A lobby of which the player is a member. */
export interface ExportedLobby {
  id: string;
  game: string;
  created_at: string;
  closed_at: string | null;
}

/** A match in which the player sat. Its moves are in its frames and its record. */
export interface ExportedMatch {
  id: string;
  game: string;
  status: string;
  seat: number;
  /** The name under which they played it. */
  name: string;
  rank: number | null;
  score: number | null;
  started_at: string;
  ended_at: string | null;
  /** How many their seat took. */
  hints: number;
}

/** The player's rating at one game. */
export interface ExportedRating {
  game: string;
  rating: number;
  mu: number;
  sigma: number;
  matches: number;
  wins: number;
}

/** What one match did to a rating. */
export interface ExportedRatingChange {
  match: string;
  game: string;
  before: number;
  after: number;
  at: string;
}

/** A lobby from which its host or an admin removed the player. */
export interface ExportedRemoval {
  lobby: string;
  at: string;
}

/** The player's totals at one game, over the old matches that the service has deleted. */
export interface ExportedTally {
  game: string;
  played: number;
  wins: number;
  draws: number;
}

/** A tournament that the player organises or has entered. Its matches are among theirs. */
export interface ExportedTournament {
  id: string;
  name: string;
  game: string;
  /** Whether the player made it. */
  organiser: boolean;
  created_at: string;
  /** The player's, as in the standings. */
  status: string | null;
  joined_at: string | null;
  rank: number | null;
  /** For each round in which they had a result. */
  points: number[];
}

/** One of the maker's own users. `name` is used only for a new player. */
export interface ExternalAccount {
  /** The maker's lasting id for them. */
  external_id: string;
  /** Shown to other players: 1 to 40 characters, as text. */
  name?: string | null;
  /** Names this token in the player's list: “Zoé's tablet”. */
  label?: string | null;
}

/** Whether two words are of one family. */
export interface FamilyRuling {
  words: WordRuling[];
  related: boolean;
  /** Why they are, by `Accept-Language`. */
  reason: string | null;
}

/** What a form can check before it is sent. Texts are counted in Unicode characters. */
export interface FormLimits {
  name: Bounds;
  username: Bounds;
  password: Bounds;
  /** 0 is accepted too, for no clock. */
  turn_seconds: Bounds;
}

/** The next version of a followed match: in order, with no gap and none twice. */
export interface FrameMessage {
  type: "frame";
  frame: Frame;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface FramePage {
  results: Frame[];
  next: string | null;
}

/** Who holds a seat. */
export interface FrameSeat {
  /** A player's id. */
  player: string | null;
  name: string;
  /** An open string: `easy`, `medium`, `hard` or `expert`. */
  bot: string | null;
  /** An open string: `playing`, `finished` or `withdrawn`. */
  status: string;
  /** Time-outs in a row since the seat last acted. */
  timeouts: number;
  /** How many hints the seat has taken so far. */
  hints: number;
}

/** A friend, or someone with whom a request is waiting. */
export interface Friend {
  player: string;
  name: string;
  /** An open string: `friend`, `sent` or `received`. */
  status: string;
  /** Null unless they are a friend. */
  connected: boolean | null;
  created_at: string;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface FriendPage {
  results: Friend[];
  next: string | null;
}

/** Someone asks to be the player's friend. */
export interface FriendRequestMessage {
  type: "friend_request";
  /** The id of the player who asks. */
  by: string;
}

/** A player's finished matches of one game, rated or not. */
export interface GameTotals {
  game: string;
  played: number;
  /** First place, alone. */
  wins: number;
  /** First place, shared. */
  draws: number;
  losses: number;
  /** Null before a first rated match. */
  skill: Skill | null;
}

/** The node's answer to a probe. */
export interface Health {
  status: string;
}

/** Sent every 20 s. A socket that misses two is dead: open another. */
export interface HeartbeatMessage {
  type: "heartbeat";
  /** By id, for each followed match. */
  versions: Record<string, number>;
}

/** The strongest bot's choice, and why. */
export interface Hint {
  action: Action;
  /** One sentence, in the language of `Accept-Language`. It names nobody. */
  reason: string;
  /** Play `action` on this version. A hint makes none. */
  version: number;
}

/** The frame that the player is looking at. Without it, the hint is for the latest. */
export interface HintRequest {
  /** A frame's version. */
  version?: number | null;
  /** The `stamp` of that frame. Optional, but safer. */
  stamp?: string | null;
}

/** The seat to move of a followed match took a hint. The next frame's `seats` say so too. */
export interface HintTakenMessage {
  type: "hint_taken";
  match: string;
  version: number;
  seat: number;
  /** How many the seat has now taken. */
  hints: number;
}

/** All that a player's first screen shows. */
export interface Home {
  /** Nearest deadline first. */
  my_turn: HomeMatch[];
  /** Other live matches, latest move first. */
  waiting: HomeMatch[];
  /** Join one by its `code`, or decline. */
  invitations: Lobby[];
  /** Those received, newest first. */
  friend_requests: Friend[];
  /** Newest friend first. */
  connected_friends: ConnectedFriend[];
  /** Those before a first match, or with a rematch on offer. */
  lobbies: Lobby[];
  tickets: HomeTicket[];
  /** The last to end, latest first. */
  finished: HomeMatch[];
  /** Today's deals, one for each game. */
  daily: HomeDaily[];
  /** Newest first, until a week after their end. */
  tournaments: TournamentSummary[];
}

/** `GET /me/home` has a new answer. */
export interface HomeChangedMessage {
  type: "home_changed";
}

/** Today's deal of one game, on the home screen. */
export interface HomeDaily {
  game: string;
  /** A date in the service's time zone, such as `2026-03-29`. */
  day: string;
  /** An open string: `new`, `playing` or `done`. */
  status: string;
  match: string | null;
  /** Days played in a row, up to today or yesterday. */
  streak: number;
}

/** A match on the home screen. */
export interface HomeMatch {
  id: string;
  /** The same as `id`, under the name it has in frames. */
  match: string;
  lobby: string;
  game: string;
  version: number;
  /** An open string: `playing`, `paused`, `finished` or `aborted`. */
  status: string;
  seats: SummarySeat[];
  you: number | null;
  turn: number | null;
  sandbox: boolean;
  rated: boolean;
  /** Why the service arranged the match, which then has no rematch. An open string: `daily`, `tournament` or `lesson`. */
  occasion: string | null;
  deadline: string | null;
  outcome: Outcome | null;
  started_at: string;
  ended_at: string | null;
  /** When its latest version was made. */
  moved_at: string;
  /** By seat. Null where the caller may not know yet. */
  scores: (number | null)[];
}

/** The home screen is followed. Read `GET /me/home` now, and no change will be missed. */
export interface HomeSubscribedMessage {
  type: "home_subscribed";
  id?: unknown;
}

/** A ticket that waits. */
export interface HomeTicket {
  id: string;
  /** An open string: `waiting`, `matched`, `cancelled` or `expired`. */
  status: string;
  match: string | null;
  /** The match's lobby, for a rematch. */
  lobby: string | null;
  game: string;
  seats: number;
  turn_seconds: number;
  rated: boolean;
  bots: boolean;
  preset: string | null;
  lasting: boolean;
  /** Null unless the ticket is lasting. */
  expires_at: string | null;
}

/** Someone has declined an invitation to the player's lobby. */
export interface InvitationDeclinedMessage {
  type: "invitation_declined";
  /** The id of the player who did it. */
  by: string;
  lobby: string;
  game?: string;
}

/** What an invite code leads to. */
export interface Invite {
  code: string;
  game: string;
  /** The lobby's status. */
  status: string;
  host_name: string | null;
  seats: number;
  free_seats: number;
  /** For invited players, and so not free. */
  kept_seats: number;
  /** Only registered players may join. */
  rated: boolean;
  /** The match under way, if anyone may watch it. */
  match: string | null;
  /** Players may take hints. Never in a rated lobby. */
  coach: boolean;
}

/** A seat is kept for the player in a lobby. */
export interface InvitedMessage {
  type: "invited";
  /** The id of the player who did it. */
  by: string;
  lobby: string;
  game?: string;
}

/** A player who was invited, and has not joined. */
export interface Invitee {
  player: string;
  name: string;
  /** An open string: `pending`, which keeps a seat, or `declined`. */
  status: string;
}

/** A code to write down. It cannot be shown again. */
export interface IssuedRecoveryCode {
  code: string;
}

/** An invite code, in any case, with any spaces or dashes. */
export interface Joining {
  code: string;
}

/** One chapter of a lesson, and its match. Texts follow `Accept-Language`. */
export interface Lesson {
  /** From 0. */
  chapter: number;
  /** How many the lesson has. */
  chapters: number;
  title: string;
  /** By the frame's `version`. */
  steps: LessonStep[];
  /** To show once `version` is past the last step. */
  ending: string;
  frame: Frame;
}

/** Which chapter to deal afresh. With none, the lesson goes on from where the caller stopped. */
export interface LessonRequest {
  /** From 0. */
  chapter?: number | null;
}

/** What to show while the match is at one version. */
export interface LessonStep {
  say: string;
  /** Any of these goes on: show the first. Empty while a rival plays. */
  actions: Action[];
  /** What `say` speaks of, as JSON Pointers into the `view`. */
  point_at: string[];
}

/** Who the player is at a provider, or among a maker's own accounts. */
export interface LinkedIdentity {
  id: string;
  /** As its app names it. A maker's id is `server`. */
  provider: string;
  issuer: string;
  /** Empty for a token of another app. */
  subject: string;
  /** The id of the app in which it was linked. */
  app: string | null;
  created_at: string;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface LinkedIdentityPage {
  results: LinkedIdentity[];
  next: string | null;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface ListingPage {
  results: Listing[];
  next: string | null;
}

/** A player or a bot in a lobby. */
export interface LobbyMember {
  /** The member's id, which is not the player's. */
  id: string;
  player: string | null;
  name: string;
  /** An open string: `easy`, `medium`, `hard` or `expert`. */
  bot: string | null;
  ready: boolean;
}

/** A followed lobby, as it is now. */
export interface LobbyMessage {
  type: "lobby";
  id?: unknown;
  lobby: Lobby;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface LobbyPage {
  results: Lobby[];
  next: string | null;
}

/** One of the player's matches, which this socket does not follow, has ended. */
export interface MatchEndedMessage {
  type: "match_ended";
  match: string;
}

/** The match has ended: `outcome` has the ranks. */
export interface MatchOver {
  type: "match_over";
  reason: string;
}

/** An admin stopped the clock. No move is taken until the match resumes. */
export interface MatchPaused {
  type: "match_paused";
}

/** Play goes on, with a full turn on the clock. */
export interface MatchResumed {
  type: "match_resumed";
}

/** The player has a seat in a new match, which this socket does not follow. */
export interface MatchStartedMessage {
  type: "match_started";
  match: string;
}

/** A line in a list of matches. Its fields are those of the latest frame. */
export interface MatchSummary {
  id: string;
  /** The same as `id`, under the name it has in frames. */
  match: string;
  lobby: string;
  game: string;
  version: number;
  /** An open string: `playing`, `paused`, `finished` or `aborted`. */
  status: string;
  seats: SummarySeat[];
  you: number | null;
  turn: number | null;
  sandbox: boolean;
  rated: boolean;
  /** Why the service arranged the match, which then has no rematch. An open string: `daily`, `tournament` or `lesson`. */
  occasion: string | null;
  deadline: string | null;
  outcome: Outcome | null;
  started_at: string;
  ended_at: string | null;
  /** When its latest version was made. */
  moved_at: string;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface MatchSummaryPage {
  results: MatchSummary[];
  next: string | null;
}

/** What the caller is to a lobby. */
export interface Membership {
  /** An open string: `member`, `invited`, `removed` or `none`. */
  status: string;
}

/** Play an action. `id` is its idempotency key, shared with HTTP. */
export interface MoveMessage {
  type: "move";
  id?: unknown | null;
  /** An opaque id. */
  match: string;
  /** A frame's version. */
  version: number;
  action: Action;
  /** The `stamp` of that frame. Optional, but safer. */
  stamp?: string | null;
}

/** An action, and the version of the frame that the player saw when choosing it. */
export interface MoveRequest {
  /** A frame's version. */
  version: number;
  action: Action;
  /** The `stamp` of that frame. Optional, but safer. */
  stamp?: string | null;
}

/** Changes to the caller's profile. What is absent stays as it is. */
export interface Naming {
  /** Shown to other players: 1 to 40 characters, as text. */
  name?: string | null;
  /** Refuse friend requests made without the code. */
  requests_by_code_only?: boolean | null;
  /** Refuse invitations from past opponents. */
  invitations_from_friends_only?: boolean | null;
}

/** A player to block. */
export interface NewBlock {
  /** An opaque id. */
  player: string;
}

/** A bot to seat. */
export interface NewBot {
  level: "easy" | "expert" | "hard" | "medium";
}

/** The terms of a new lobby. What is absent takes the game's default. */
export interface NewCarrefourLobby {
  game: "carrefour";
  seats?: number | null;
  options?: CarrefourOptions | null;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds?: number | null;
  /** Listed, and open to spectators. */
  public?: boolean | null;
  /** For registered players, on the default deck, with the default options or a `rated` preset. */
  rated?: boolean | null;
  /** A deck's `id`. */
  deck?: string | null;
  sandbox?: CarrefourSandbox | null;
  /** The server deals as soon as all are seated and ready, rematches too. */
  auto_start?: boolean | null;
  /** The `id` of one of the game's `presets`. */
  preset?: string | null;
  /** Friends or past opponents. Their seats are kept. */
  invite?: string[] | null;
  /** Players may take hints. Never in a rated lobby. */
  coach?: boolean | null;
}

/** The terms of a new lobby. What is absent takes the game's default. */
export interface NewChabyrintheLobby {
  game: "chabyrinthe";
  seats?: number | null;
  options?: ChabyrintheOptions | null;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds?: number | null;
  /** Listed, and open to spectators. */
  public?: boolean | null;
  /** For registered players, on the default deck, with the default options or a `rated` preset. */
  rated?: boolean | null;
  /** A deck's `id`. */
  deck?: string | null;
  sandbox?: ChabyrintheSandbox | null;
  /** The server deals as soon as all are seated and ready, rematches too. */
  auto_start?: boolean | null;
  /** The `id` of one of the game's `presets`. */
  preset?: string | null;
  /** Friends or past opponents. Their seats are kept. */
  invite?: string[] | null;
  /** Players may take hints. Never in a rated lobby. */
  coach?: boolean | null;
}

/** A device to which an app can push. */
export interface NewDevice {
  /** The app's id, from an admin. */
  app: string;
  /** The push service's token, in ASCII. For `web_push`, the JSON text of the `PushSubscription`. */
  token: string;
  /** Such as `ios`. */
  platform?: string | null;
  /** By default, `Accept-Language`. */
  language?: string | null;
  /** The service pushes through it. With none, the webhook is told. */
  service?: "apns" | "fcm" | "web_push" | null;
}

/**
 * An objection to the ruling on `word` or, with `other`, on the pair.
 *
 * `claim` is what the player holds to be true. By default, it is the opposite of today's ruling.
 */
export interface NewDispute {
  word: string;
  other?: string | null;
  claim?: "invalid" | "related" | "unrelated" | "valid" | null;
}

/** An address to confirm. */
export interface NewEmail {
  /** An email address. */
  email: string;
  /** The account's password. It takes the place of a recent sign-in. */
  password?: string | null;
}

/** An emote to send, by its `id`. */
export interface NewEmote {
  emote: "good_game" | "good_luck" | "hello" | "oops" | "thanks" | "thinking" | "well_played" | "wow";
}

/** Whom to ask, or to accept: give `code` or `player`. */
export interface NewFriend {
  /** A `friend_code`, with any case or spacing, or its link. */
  code?: string | null;
  /** An opaque id. */
  player?: string | null;
}

/** A guest to sign in. With no name, they are given one. */
export interface NewGuest {
  /** Shown to other players: 1 to 40 characters, as text. */
  name?: string | null;
  /** Names this token in the player's list: “Zoé's tablet”. */
  label?: string | null;
}

/** A complaint for the moderators. `match` is one in which the player sat. */
export interface NewReport {
  /** An opaque id. */
  player: string;
  reason: "cheating" | "harassment" | "offensive_name" | "other" | "stalling";
  /** An opaque id. */
  match?: string | null;
  /** One that they organise, such as for its name. */
  tournament?: string | null;
}

/**
 * A request to play. Tickets meet if they agree on all the terms of the table.
 *
 * Those are `game`, `seats`, `turn_seconds`, `rated` and `preset`.
 */
export interface NewTicket {
  /** A game's `id`. */
  game: string;
  seats?: number | null;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds?: number | null;
  rated?: boolean | null;
  /** After a short wait, fill up with bots. */
  bots?: boolean | null;
  bot_level?: "easy" | "expert" | "hard" | "medium" | null;
  /** If the caller becomes host, the lobby has `auto_start`. */
  auto_start?: boolean | null;
  /** Seat the caller only if their socket is open at that moment. */
  while_connected?: boolean | null;
  /** The `id` of one of the game's `presets`. */
  preset?: string | null;
  /** Wait for 7 days, beside other tickets. For slow turns only. */
  lasting?: boolean | null;
}

/** The terms of a new tournament. What is absent takes the game's default. */
export interface NewTournament {
  /** At most 40 characters. It must pass the name filter. */
  name: string;
  /** Any game that seats two. */
  game: string;
  format: "round_robin" | "swiss";
  /** By default, as many as the entrants need. */
  rounds?: number | null;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds?: number | null;
  /** The `id` of one of the game's `presets`. */
  preset?: string | null;
  /** From the end of a round to the next one. */
  break_seconds?: number | null;
}

/** Whether each type of notice goes to the player's devices. Sockets are told of them all. */
export interface NoticeSettings {
  match_started: boolean;
  your_turn: boolean;
  match_ended: boolean;
  invited: boolean;
  invitation_declined: boolean;
  player_joined: boolean;
  rematch_offered: boolean;
  friend_request: boolean;
  turn_reminder: boolean;
  tournament_ended: boolean;
}

/** The types to turn on or off. Those left out stay as they are. */
export interface NoticeSettingsChange {
  match_started?: boolean | null;
  your_turn?: boolean | null;
  match_ended?: boolean | null;
  invited?: boolean | null;
  invitation_declined?: boolean | null;
  player_joined?: boolean | null;
  rematch_offered?: boolean | null;
  friend_request?: boolean | null;
  turn_reminder?: boolean | null;
  tournament_ended?: boolean | null;
}

/** The body of a webhook whose type the app has listed in `notices`. */
export interface NoticeWebhook {
  /** An open string: `invited`, `invitation_declined`, `player_joined`, `rematch_offered`, `friend_request`, `turn_reminder` or `tournament_ended`. */
  type: string;
  /** When it happened, not when it was sent. */
  timestamp: string;
  data: NoticeWebhookData;
}

/** Whom to tell, and about what. An id that does not apply to the type is null. */
export interface NoticeWebhookData {
  player: string;
  /** The player who caused it. */
  by: string | null;
  lobby: string | null;
  match: string | null;
  game: string | null;
  deadline: string | null;
  devices: WebhookDevice[];
  tournament: string | null;
}

/** An ID token from one of the app's providers. */
export interface OidcSignIn {
  /** Its name in `GET /config`. */
  provider: string;
  id_token: string;
  /** Needed if the token has one. For Apple, send it before hashing. */
  nonce?: string | null;
  /** Shown to other players: 1 to 40 characters, as text. */
  name?: string | null;
  /** Names this token in the player's list: “Zoé's tablet”. */
  label?: string | null;
  /** Apple's, so that a deletion can revoke the grant. */
  authorization_code?: string | null;
  /** Where Apple sent that code, in a web flow. */
  redirect_uri?: string | null;
  /** The account's password. It takes the place of a recent sign-in. */
  password?: string | null;
}

/** Someone whom the caller has played, and the score of their finished matches. */
export interface Opponent {
  player: string;
  name: string;
  /** When their latest match started. */
  played_at: string;
  /** Matches in which the caller ranked above them. */
  wins: number;
  draws: number;
  losses: number;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface OpponentPage {
  results: Opponent[];
  next: string | null;
}

/** The player who made a tournament, and runs it. */
export interface Organiser {
  /** Null once the account is deleted. */
  player: string | null;
  name: string;
}

/** How a match ended. Lists are by seat; ties rank 1, 1, 3. `reason` is an open string. */
export interface Outcome {
  reason: string;
  ranks: number[];
  scores: number[];
  rounds: number;
}

/** An entrant at a table. */
export interface PairedSeat {
  /** Null once the account is deleted. */
  player: string | null;
  name: string;
  /** Won at this table. Null until its result. */
  points: number | null;
}

/** A table of one round. */
export interface PairingView {
  round: number;
  /** From 1. */
  table: number;
  /** By seat. Only one, with no opponent. */
  seats: PairedSeat[];
  /** Once it is dealt. Only its players can see it. */
  match: string | null;
  /** An open string: `played`, `forfeit`, `bye` or `unplayed`. */
  result: string | null;
}

/** The current password, and the one to replace it. */
export interface PasswordChange {
  password: string;
  new_password: string;
}

/** A new password, with the token of its link. `username` is for an account that has none. */
export interface PasswordReset {
  /** The last part of the mailed link's path. */
  token: string;
  new_password: string;
  /** 3 to 40 characters. Case does not matter. */
  username?: string | null;
}

/** The confirmed address of an account whose password is forgotten. */
export interface PasswordResetRequest {
  /** An email address. */
  email: string;
}

/** Check the connection, and read the server's clock. */
export interface PingMessage {
  type: "ping";
  id?: unknown | null;
}

/** A player's data, whole. Each list is oldest first. */
export interface PlayerExport {
  exported_at: string;
  player: Profile;
  created_at: string;
  seen_at: string;
  sign_in: SignInStatus;
  identities: LinkedIdentity[];
  tokens: Token[];
  devices: Device[];
  notices: NoticeSettings;
  friends: Friend[];
  declined_requests: DeclinedRequest[];
  blocks: BlockedPlayer[];
  reports: Report[];
  disputes: DisputeView[];
  lobbies: ExportedLobby[];
  removals: ExportedRemoval[];
  invitations: ExportedInvitation[];
  tickets: Ticket[];
  matches: ExportedMatch[];
  tournaments: ExportedTournament[];
  daily: ExportedDaily[];
  deleted_matches: ExportedTally[];
  ratings: ExportedRating[];
  rating_changes: ExportedRatingChange[];
}

/** Someone has joined the player's lobby. */
export interface PlayerJoinedMessage {
  type: "player_joined";
  /** The id of the player who did it. */
  by: string;
  lobby: string;
  game?: string;
}

/** What anyone may know of a player. */
export interface PlayerStats {
  id: string;
  name: string;
  games: GameTotals[];
}

/** The answer to a ping. */
export interface PongMessage {
  type: "pong";
  id?: unknown;
  server_time: string;
}

/** Who is connected at a match or a lobby, now and at each change, if the subscribe asked. */
export interface PresenceMessage {
  type: "presence";
  match?: string;
  lobby?: string;
  /** Players' ids. Bots are never listed. */
  connected: string[];
}

/** What an action would cause. */
export interface Preview {
  events: Event[];
}

/** An error, as RFC 9457 has it. Branch on `code`, and show `detail`. */
export interface Problem {
  /** `about:blank`: it is `code` that tells errors apart. */
  type: string;
  /** The HTTP status, in words. */
  title: string;
  status: number;
  /** Stable, and an open string: go by `status` if unknown. */
  code: string;
  /** For a person, in French or English. */
  detail: string;
  /** With `invalid`: what could not be read. */
  field?: string;
  /** With `stale_version`: the latest. */
  frame?: Frame;
  /** With `same_family`: both words. */
  words?: string[];
  /** With `upgrade_required`: where to update. */
  store_url?: string;
  /** Seconds to wait before a retry. */
  retry_after?: number;
}

/** A player, as they see themselves. */
export interface Profile {
  id: string;
  /** Shown to other players: 1 to 40 characters, as text. */
  name: string;
  /** Null for a guest. Others never see it. */
  username: string | null;
  /** Whoever has it may ask to be a friend. */
  friend_code: string;
  /** Refuse friend requests made without the code. */
  requests_by_code_only: boolean;
  /** Refuse invitations from past opponents. */
  invitations_from_friends_only: boolean;
}

/** A link, and its QR code. Draw it dark on light, with a light margin of four squares. */
export interface QrCode {
  url: string;
  /** From the top. `1` is a dark square, `0` a light. */
  rows: string[];
}

/** What one match did to the caller's rating. */
export interface RatedMatch {
  match: string;
  game: string;
  rank: number;
  before: number;
  after: number;
  at: string;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface RatedMatchPage {
  results: RatedMatch[];
  next: string | null;
}

/** A player's rating at one game, over time. It is 0 before the first point. */
export interface RatingHistory {
  /** On the leaderboard. Null with no rating. */
  rank: number | null;
  /** Oldest first. At most 200, evenly spaced, with the latest. */
  points: RatingPoint[];
}

/** A rating as one rated match left it. */
export interface RatingPoint {
  /** In UTC. */
  day: string;
  /** Rated matches so far, this one included. */
  matches: number;
  rating: number;
}

/** Whether the next match may start. */
export interface Readiness {
  ready?: boolean | null;
}

/** The token was accepted. */
export interface ReadyMessage {
  type: "ready";
  id?: unknown;
  player: Profile;
}

/** What a registered player adds to a change of their ways in, unless they just signed in. */
export interface Reauthentication {
  /** The account's password. It takes the place of a recent sign-in. */
  password?: string | null;
}

/** What admins had changed in the lexicon: words added or removed, pairs joined or split. */
export interface RecordCorrections {
  added: string[];
  removed: string[];
  joined: string[][];
  split: string[][];
}

/** The deck, as it was when the match was dealt. */
export interface RecordDeck {
  id: string;
  cards: DeckCard[];
}

/** Who held a seat at the end. */
export interface RecordSeat {
  player: string | null;
  name: string;
  /** An open string: `easy`, `medium`, `hard` or `expert`. */
  bot: string | null;
  /** How many the seat took. A replay cannot check it. */
  hints: number;
}

/** A recovery code, as the player typed it. */
export interface Recovery {
  code: string;
  /** Names this token in the player's list: “Zoé's tablet”. */
  label?: string | null;
}

/** A new account. With no `name`, a guest keeps theirs and anyone else goes by the username. */
export interface Registration {
  /** 3 to 40 characters. Case does not matter. */
  username: string;
  password: string;
  /** Names this token in the player's list: “Zoé's tablet”. */
  label?: string | null;
  /** Shown to other players: 1 to 40 characters, as text. */
  name?: string | null;
}

/** What the caller and another player are to each other. It never tells of the other's block. */
export interface Relation {
  player: string;
  name: string;
  /** An open string: `none`, `friend`, `sent` or `received`. */
  friendship: string;
  /** Null unless they are a friend. */
  connected: boolean | null;
  /** Whether the caller has blocked them. */
  blocked: boolean;
  /** Whether `POST /friends` with `player` would ask, or accept. */
  can_befriend: boolean;
  /** Whether a lobby's `invite` may name them. */
  can_invite: boolean;
  /** As in `GET /me/opponents`. 0 while they are blocked. */
  wins: number;
  draws: number;
  losses: number;
}

/** Someone is ready to play again in the player's lobby. */
export interface RematchOfferedMessage {
  type: "rematch_offered";
  /** The id of the player who did it. */
  by: string;
  lobby: string;
  game?: string;
  /** The match that has ended. */
  match?: string;
}

/** A report that the caller made. */
export interface Report {
  id: string;
  player: string;
  reason: string;
  match: string | null;
  /** An open string: `open`, `upheld` or `dismissed`. */
  status: string;
  created_at: string;
  tournament: string | null;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface ReportPage {
  results: Report[];
  next: string | null;
}

/** The server lost the match's last moves. Draw the next frame, whatever its version. */
export interface RewoundMessage {
  type: "rewound";
  match: string;
  /** The current version: that of the next frame. */
  version: number;
}

/** The round that the organiser sees. If a later one has begun, nothing is done. */
export interface RoundToEnd {
  round: number;
}

/** The tables of one round. */
export interface RoundView {
  round: number;
  pairings: PairingView[];
}

/** Someone else, or nobody, now holds a seat: read `seats` again. */
export interface SeatChanged {
  type: "seat_changed";
  seat: number;
}

/** A seat is out of the match. */
export interface SeatWithdrawn {
  type: "seat_withdrawn";
  seat: number;
  /** An open string: `resign` or `absence`. */
  cause: string;
}

/** A signed-in player. Keep `token`: it cannot be shown again. */
export interface Session {
  token: string;
  player: Profile;
}

/** Where a web page sends its browser for an ID token. These are OpenID Connect's own names. */
export interface SignInPage {
  authorization_endpoint: string;
  client_id: string;
  /** `id_token`, or `code id_token`. */
  response_type: string;
}

/** An OpenID provider with which the app's players may sign in. */
export interface SignInProvider {
  name: string;
  issuer: string;
  /** The app's client ids at the provider. */
  audiences: string[];
}

/** How the player can get back into their account, apart from their identities. */
export interface SignInStatus {
  /** Whether they have a password or an identity. */
  registered: boolean;
  has_password: boolean;
  /** Null if they hold no code that still works. */
  recovery_code_created_at: string | null;
  /** The confirmed address. */
  email: string | null;
  /** An address that awaits its link. */
  pending_email: string | null;
  /** Whether changing a way in now needs the password or a new sign-in. */
  reauthentication_required: boolean;
}

/** A player's rating at one game, from rated matches only. */
export interface Skill {
  /** `mu` less three times `sigma`. It starts at 0. */
  rating: number;
  /** The estimate of the player's strength. */
  mu: number;
  /** How uncertain that estimate is. */
  sigma: number;
  matches: number;
  wins: number;
}

/** A line of a leaderboard. */
export interface Standing {
  /** `mu` less three times `sigma`. It starts at 0. */
  rating: number;
  /** The estimate of the player's strength. */
  mu: number;
  /** How uncertain that estimate is. */
  sigma: number;
  matches: number;
  wins: number;
  /** Equal ratings share a rank: 1, 1, 3. */
  rank: number;
  player: string;
  name: string;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface StandingPage {
  results: Standing[];
  next: string | null;
}

/** Follow a match, a lobby, a tournament or the home screen. `after` resumes a match. */
export interface SubscribeMessage {
  type: "subscribe";
  id?: unknown | null;
  /** An opaque id. */
  match?: string | null;
  /** An opaque id. */
  lobby?: string | null;
  /** The last version seen; -1 for none at all. */
  after?: number | null;
  /** The `stamp` of that frame. Optional, but safer. */
  stamp?: string | null;
  /** Send `presence` messages about it too. */
  presence?: boolean | null;
  home?: boolean | null;
  /** An opaque id. */
  tournament?: string | null;
}

/** The match is followed. `version` and `deadline` are its current ones. */
export interface SubscribedMessage {
  type: "subscribed";
  id?: unknown;
  match: string;
  version: number;
  deadline: string | null;
}

/** Who holds a seat. */
export interface SummarySeat {
  player: string | null;
  name: string;
  /** An open string: `easy`, `medium`, `hard` or `expert`. */
  bot: string | null;
}

/** Templates in one language. The manual says how to fill them in. */
export interface Texts {
  language: string;
  /** By the event's `type`. */
  events: Record<string, string>;
  /** By `reason`, `<game>.<reason>` or `aborted.<abort_cause>`. */
  outcomes: Record<string, string>;
  /** By `type`. One with `{name}` has a `<type>.stranger` without. */
  notices: Record<string, string>;
  /** By the notice's `type`. */
  notice_titles: Record<string, string>;
  /** The tables that `{field:table}` looks up. */
  terms: Record<string, Record<string, string>>;
}

/** A place in the queue for a match. */
export interface Ticket {
  id: string;
  /** An open string: `waiting`, `matched`, `cancelled` or `expired`. */
  status: string;
  match: string | null;
  /** The match's lobby, for a rematch. */
  lobby: string | null;
  game: string;
  seats: number;
  turn_seconds: number;
  rated: boolean;
  bots: boolean;
  preset: string | null;
  lasting: boolean;
  /** Unless it is lasting, a poll or an open socket moves it back. */
  expires_at: string;
}

/** A seat's time ran out. The events after it are what the server played in its place. */
export interface TimedOut {
  type: "timed_out";
  seat: number;
}

/** A place where the player is signed in. The token itself is not kept. */
export interface Token {
  id: string;
  label: string | null;
  /** Whether this request was made with it. */
  current: boolean;
  created_at: string;
  /** When it was last used, to within an hour. */
  seen_at: string;
  /** The id of the app under which it was issued. */
  app: string | null;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface TokenPage {
  results: Token[];
  next: string | null;
}

/** A tournament that the player organises or has entered has finished, or was cancelled. */
export interface TournamentEndedMessage {
  type: "tournament_ended";
  tournament: string;
}

/** The caller's own part in a tournament. */
export interface TournamentEntry {
  standing: TournamentStanding;
  /** One for each round, oldest first. */
  pairings: PairingView[];
  /** The match to play now, if any. */
  match: string | null;
}

/** What a tournament's code leads to. */
export interface TournamentInvite {
  code: string;
  name: string;
  game: string;
  /** An open string: `swiss` or `round_robin`. */
  format: string;
  /** An open string: `open`, `playing` or `finished`. */
  status: string;
  round: number;
  rounds: number | null;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds: number;
  organiser_name: string | null;
  entrants: number;
  /** Whether a newcomer can enter now. */
  joinable: boolean;
}

/** A followed tournament, as it is now. Only its organiser is sent more than 50 rows a list. */
export interface TournamentMessage {
  type: "tournament";
  id?: unknown;
  tournament: TournamentView;
}

/** One entrant's line in the standings. */
export interface TournamentStanding {
  /** Equals share one: 1, 1, 3. */
  rank: number;
  /** Null once the account is deleted. */
  player: string | null;
  name: string;
  /** An open string: `active`, `withdrawn` or `removed`. */
  status: string;
  /** 1 for a win, and 0.5 for a draw. */
  points: number;
  wins: number;
  draws: number;
  losses: number;
  /** Rounds with no opponent. */
  byes: number;
  /** The sum of the opponents' points. */
  buchholz: number;
  /** The same sum, each weighted by the points won against them. */
  sonneborn_berger: number;
}

/** A tournament in a list, or on the home screen. */
export interface TournamentSummary {
  id: string;
  /** What people type to enter. */
  code: string;
  name: string;
  game: string;
  /** An open string: `swiss` or `round_robin`. */
  format: string;
  /** An open string: `open`, `playing` or `finished`. */
  status: string;
  /** It is `finished`, with no winner. */
  cancelled: boolean;
  /** The latest to be paired; 0 before the start. */
  round: number;
  /** Null until the start, unless it was asked. */
  rounds: number | null;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds: number;
  preset: string | null;
  /** From the end of a round to the next one. */
  break_seconds: number;
  /** Null for an admin's tournament. */
  organiser: Organiser | null;
  created_at: string;
  started_at: string | null;
  ended_at: string | null;
  /** False for an organiser who does not play. */
  entered: boolean;
  /** The caller's, once it has finished. */
  rank: number | null;
}

/** Part of a list. `next` is the URL of the rest, or null. */
export interface TournamentSummaryPage {
  results: TournamentSummary[];
  next: string | null;
}

/** A tournament, as its organiser or an entrant sees it. */
export interface TournamentView {
  id: string;
  /** What people type to enter. */
  code: string;
  name: string;
  game: string;
  /** An open string: `swiss` or `round_robin`. */
  format: string;
  /** An open string: `open`, `playing` or `finished`. */
  status: string;
  /** It is `finished`, with no winner. */
  cancelled: boolean;
  /** The latest to be paired; 0 before the start. */
  round: number;
  /** Null until the start, unless it was asked. */
  rounds: number | null;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds: number;
  preset: string | null;
  /** From the end of a round to the next one. */
  break_seconds: number;
  /** Null for an admin's tournament. */
  organiser: Organiser | null;
  created_at: string;
  started_at: string | null;
  ended_at: string | null;
  /** Higher after each change. */
  version: number;
  /** The web client's page for entering. */
  join_url: string;
  /** Set between two rounds. */
  next_round_at: string | null;
  /** How many lines the whole standings have. */
  entrants: number;
  /** How many tables of this round have no result. */
  playing: number;
  /** Best first. */
  standings: TournamentStanding[];
  /** Those of `round`. */
  pairings: PairingView[];
  /** Null for an organiser who does not play. */
  you: TournamentEntry | null;
}

/** The player's turn in a slow match will soon run out. */
export interface TurnReminderMessage {
  type: "turn_reminder";
  match: string;
  game: string;
  deadline: string;
}

/** Stop following a match, a lobby, a tournament or the home screen. */
export interface UnsubscribeMessage {
  type: "unsubscribe";
  id?: unknown | null;
  /** An opaque id. */
  match?: string | null;
  /** An opaque id. */
  lobby?: string | null;
  home?: boolean | null;
  /** An opaque id. */
  tournament?: string | null;
}

/** Nothing more will be sent about this match, lobby or tournament, or about the home screen. */
export interface UnsubscribedMessage {
  type: "unsubscribed";
  id?: unknown;
  match?: string;
  lobby?: string;
  home?: boolean;
  tournament?: string;
}

/** The body of a webhook. */
export interface Webhook {
  /** An open string: `match_started`, `your_turn` or `match_ended`. */
  type: string;
  /** When it happened, not when it was sent. */
  timestamp: string;
  data: WebhookData;
}

/** Whom to tell, and about which version of which match. */
export interface WebhookData {
  player: string;
  match: string;
  game: string;
  version: number;
  deadline: string | null;
  devices: WebhookDevice[];
}

/** A device to push to, as the player registered it. */
export interface WebhookDevice {
  id: string;
  token: string;
  platform: string | null;
  language: string;
}

/** Who wrote the definitions. Their licence asks you to show this beside them. */
export interface WordCredit {
  source: string;
  licence: string;
  licence_url: string;
}

/** One sense of a lemma, in French. It may be shortened. */
export interface WordDefinition {
  lemma: string;
  text: string;
  /** The whole entry, whose history names its authors. */
  url: string;
}

/** Whether a word may be played, and what it means. The lists are empty if it may not. */
export interface WordRuling {
  /** Folded: no capitals, accents or ligatures. */
  word: string;
  valid: boolean;
  /** With accents, most frequent first. */
  spellings: string[];
  /** Its dictionary headwords, likeliest first. */
  lemmas: string[];
  /** With no obscene sense. */
  definitions: WordDefinition[];
  credit: WordCredit | null;
}

/** A match that this socket does not follow waits for the player. */
export interface YourTurnMessage {
  type: "your_turn";
  match: string;
}

/** One of several kinds, told apart by `type`. A later release may add kinds: ignore those that you do not know. */
export type Action =
  | CarrefourKeepCapital
  | CarrefourRefuseCapital
  | CarrefourDraw
  | CarrefourPlace
  | CarrefourDiscard
  | CarrefourTake
  | CarrefourScrap
  | CarrefourPass
  | ChabyrintheRotate
  | ChabyrintheDrawGutter
  | ChabyrintheInsert
  | UnknownAction;

export type UnknownAction = Unknown<"type">;

/** One of several kinds, told apart by `type`. A later release may add kinds: ignore those that you do not know. */
export type CarrefourAction =
  | CarrefourKeepCapital
  | CarrefourRefuseCapital
  | CarrefourDraw
  | CarrefourPlace
  | CarrefourDiscard
  | CarrefourTake
  | CarrefourScrap
  | CarrefourPass
  | UnknownCarrefourAction;

export type UnknownCarrefourAction = Unknown<"type">;

/** One of several kinds, told apart by `type`. A later release may add kinds: ignore those that you do not know. */
export type CarrefourEvent =
  | CarrefourDealt
  | CarrefourTurnBegan
  | CarrefourCapitalKept
  | CarrefourCapitalRefused
  | CarrefourLetterDrawn
  | CarrefourLetterPlaced
  | CarrefourLetterTaken
  | CarrefourLetterDiscarded
  | CarrefourWordClosed
  | CarrefourCloseFailed
  | CarrefourPlaysAgain
  | CarrefourArmScrapped
  | CarrefourPassed
  | CarrefourSeatFinished
  | TimedOut
  | SeatWithdrawn
  | SeatChanged
  | MatchPaused
  | MatchResumed
  | ClockExtended
  | MatchOver
  | UnknownCarrefourEvent;

export type UnknownCarrefourEvent = Unknown<"type">;

/** One of several kinds, told apart by `type`. A later release may add kinds: ignore those that you do not know. */
export type ChabyrintheAction =
  | ChabyrintheRotate
  | ChabyrintheDrawGutter
  | ChabyrintheInsert
  | UnknownChabyrintheAction;

export type UnknownChabyrintheAction = Unknown<"type">;

/** One of several kinds, told apart by `type`. A later release may add kinds: ignore those that you do not know. */
export type ChabyrintheEvent =
  | ChabyrintheDealt
  | ChabyrintheTurnBegan
  | ChabyrintheGutterRotated
  | ChabyrintheGutterDrawn
  | ChabyrintheGutterInserted
  | ChabyrintheGutterReturned
  | ChabyrintheCatWon
  | ChabyrintheHomeMoved
  | ChabyrintheCatArrived
  | TimedOut
  | SeatWithdrawn
  | SeatChanged
  | MatchPaused
  | MatchResumed
  | ClockExtended
  | MatchOver
  | UnknownChabyrintheEvent;

export type UnknownChabyrintheEvent = Unknown<"type">;

/** One of several kinds, told apart by `type`. A later release may add kinds: ignore those that you do not know. */
export type ClientMessage =
  | AuthMessage
  | SubscribeMessage
  | UnsubscribeMessage
  | PingMessage
  | MoveMessage
  | EmoteMessage
  | UnknownClientMessage;

export interface UnknownClientMessage extends Unknown<"type"> {
  id?: unknown | null;
}

/** One of several kinds, told apart by `type`. A later release may add kinds: ignore those that you do not know. */
export type Event =
  | CarrefourDealt
  | CarrefourTurnBegan
  | CarrefourCapitalKept
  | CarrefourCapitalRefused
  | CarrefourLetterDrawn
  | CarrefourLetterPlaced
  | CarrefourLetterTaken
  | CarrefourLetterDiscarded
  | CarrefourWordClosed
  | CarrefourCloseFailed
  | CarrefourPlaysAgain
  | CarrefourArmScrapped
  | CarrefourPassed
  | CarrefourSeatFinished
  | ChabyrintheDealt
  | ChabyrintheTurnBegan
  | ChabyrintheGutterRotated
  | ChabyrintheGutterDrawn
  | ChabyrintheGutterInserted
  | ChabyrintheGutterReturned
  | ChabyrintheCatWon
  | ChabyrintheHomeMoved
  | ChabyrintheCatArrived
  | TimedOut
  | SeatWithdrawn
  | SeatChanged
  | MatchPaused
  | MatchResumed
  | ClockExtended
  | MatchOver
  | UnknownEvent;

export type UnknownEvent = Unknown<"type">;

/** One of several kinds, told apart by `game`. A later release may add kinds: ignore those that you do not know. */
export type Frame =
  | CarrefourFrame
  | ChabyrintheFrame
  | UnknownFrame;

export interface UnknownFrame extends Unknown<"game"> {
  match: string;
  lobby: string;
  /** 0 at the deal, then one more at each change. */
  version: number;
  /** Opaque. Tells this frame from a lost one of the same version number. */
  stamp: string;
  /** An open string: `playing`, `paused`, `finished` or `aborted`. */
  status: string;
  seats: FrameSeat[];
  /** The caller's seat; null for a spectator. */
  you: number | null;
  /** The seat to move; null after the end. */
  turn: number | null;
  /** The lobby fixed the deal. */
  sandbox: boolean;
  rated: boolean;
  /** The seat to move may ask for a hint. */
  coach: boolean;
  /** Why the service arranged the match, which then has no rematch. An open string: `daily`, `tournament` or `lesson`. */
  occasion: string | null;
  options: unknown;
  /** The time for a whole turn; 0 with no clock. */
  turn_seconds: number;
  /** When the turn ends, if it is timed. */
  deadline: string | null;
  /** The seat to move is withdrawn if it lets this deadline pass. */
  last_chance: boolean;
  server_time: string;
  /** SHA-256 of the seed text, in hex. */
  commitment: string;
  view: unknown;
  /** What led to this version, in order. */
  events: Event[];
  /** What you may send as it is. Empty out of turn. */
  legal: Action[];
  /** Running scores, by seat. Null for one that you may not know yet. */
  scores: (number | null)[];
  outcome: Outcome | null;
  /** Of an aborted match. An open string: `admin`, `idle`, `tournament`. */
  abort_cause: string | null;
}

/** One of several kinds, told apart by `game`. A later release may add kinds: ignore those that you do not know. */
export type Listing =
  | CarrefourListing
  | ChabyrintheListing
  | UnknownListing;

export interface UnknownListing extends Unknown<"game"> {
  id: string;
  name: string;
  min_seats: number;
  max_seats: number;
  turn_seconds: number;
  options: unknown;
  decks: DeckListing[];
  presets: unknown;
  /** Weakest first. Any other level plays as `hard`. */
  bot_levels: string[];
  /** 0 for a game that has no lesson. */
  lesson_chapters: number;
}

/** One of several kinds, told apart by `game`. A later release may add kinds: ignore those that you do not know. */
export type Lobby =
  | CarrefourLobby
  | ChabyrintheLobby
  | UnknownLobby;

export interface UnknownLobby extends Unknown<"game"> {
  id: string;
  /** The invite code. */
  code: string;
  /** An open string: `open`, `playing` or `closed`. */
  status: string;
  seats: number;
  /** A player's id. */
  host: string | null;
  /** Higher after each change. */
  version: number;
  /** In joining order. */
  members: LobbyMember[];
  /** Empty from the first match on. */
  invited: Invitee[];
  options: unknown;
  deck: string;
  /** From 5 s to 14 days, or 0 for no clock. */
  turn_seconds: number;
  public: boolean;
  rated: boolean;
  /** Players may take hints. Never in a rated lobby. */
  coach: boolean;
  sandbox: boolean;
  invite_url: string;
  /** The id of the latest match. */
  match: string | null;
  created_at: string;
  /** The server deals as soon as all are seated and ready, rematches too. */
  auto_start: boolean;
  /** An error's `code`: why `auto_start` could not deal. */
  start_refused: string | null;
  /** When an admin's lobby, which has no host, closes. */
  open_until: string | null;
  /** The preset that has just these options. */
  preset: string | null;
}

/** One of several kinds, told apart by `game`. A later release may add kinds: ignore those that you do not know. */
export type MatchRecord =
  | CarrefourRecord
  | ChabyrintheRecord
  | UnknownMatchRecord;

export interface UnknownMatchRecord extends Unknown<"game"> {
  /** `tablee-record`. */
  format: string;
  format_version: number;
  match: string;
  rules_version: number;
  lexicon_version: string;
  corrections: RecordCorrections;
  options: unknown;
  deck: RecordDeck;
  seats: RecordSeat[];
  turn_seconds: number;
  rated: boolean;
  sandbox: boolean;
  setup: unknown;
  /** As in every frame: SHA-256 of `seed`, in hex. */
  commitment: string;
  seed: string;
  deal: unknown;
  moves: unknown;
  /** An open string: `finished` or `aborted`. */
  status: string;
  outcome: Outcome;
  started_at: string;
  ended_at: string;
}

/** One of several kinds, told apart by `game`. A later release may add kinds: ignore those that you do not know. */
export type NewLobby =
  | NewCarrefourLobby
  | NewChabyrintheLobby
  | UnknownNewLobby;

export type UnknownNewLobby = Unknown<"game">;

/** One of several kinds, told apart by `type`. A later release may add kinds: ignore those that you do not know. */
export type ServerMessage =
  | ReadyMessage
  | SubscribedMessage
  | HomeSubscribedMessage
  | UnsubscribedMessage
  | PongMessage
  | AckMessage
  | ErrorMessage
  | FrameMessage
  | RewoundMessage
  | LobbyMessage
  | TournamentMessage
  | HomeChangedMessage
  | DeadlineMessage
  | PresenceMessage
  | EmoteSentMessage
  | EmotedMessage
  | HintTakenMessage
  | MatchStartedMessage
  | YourTurnMessage
  | MatchEndedMessage
  | InvitedMessage
  | InvitationDeclinedMessage
  | PlayerJoinedMessage
  | RematchOfferedMessage
  | FriendRequestMessage
  | TurnReminderMessage
  | TournamentEndedMessage
  | HeartbeatMessage
  | UnknownServerMessage;

export type UnknownServerMessage = Unknown<"type">;

export type ErrorCode =
  | "invalid"
  | "unauthenticated"
  | "app_disabled"
  | "banned"
  | "code_required"
  | "email_disabled"
  | "forbidden"
  | "friends_only"
  | "reauthentication_required"
  | "upgrade_required"
  | "wrong_password"
  | "not_found"
  | "method_not_allowed"
  | "already_matched"
  | "already_registered"
  | "deal_sealed"
  | "deck_unplayable"
  | "entries_closed"
  | "identity_taken"
  | "last_way_in"
  | "lobby_closed"
  | "lobby_full"
  | "lobby_not_full"
  | "match_in_progress"
  | "match_over"
  | "match_paused"
  | "no_analysis"
  | "not_ready"
  | "not_registered"
  | "not_your_turn"
  | "request_declined"
  | "stale_version"
  | "too_few_entrants"
  | "tournament_full"
  | "tournament_not_started"
  | "tournament_over"
  | "username_taken"
  | "link_expired"
  | "match_unreadable"
  | "too_large"
  | "arm_closed"
  | "card_not_there"
  | "idempotency_mismatch"
  | "illegal_move"
  | "joker_limit"
  | "no_such_start"
  | "not_a_word"
  | "pile_empty"
  | "same_family"
  | "rate_limited"
  | "server_error"
  | "unavailable";

export interface Api {
  /**
   * Play an action. Send a retry with the same `Idempotency-Key`: it acts once.
   *
   * `POST /api/v1/matches/{match_id}/moves`
   */
  playMove(matchId: string, body: MoveRequest): Promise<Frame>;
  /**
   * List the caller's matches, newest first or by their last move.
   *
   * `GET /api/v1/matches`
   */
  listMatches(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
    /** Repeat it to accept any of several values. */
    status?: ("aborted" | "finished" | "paused" | "playing")[];
    /** Only matches that wait for the caller. */
    my_turn?: boolean;
    /** Only matches of this game. Repeat it to accept any of several values. */
    game?: string[];
    /** Latest first, by deal or by last move. */
    order?: "moved" | "started";
  }): Promise<MatchSummaryPage>;
  /**
   * Read the current frame. With its `ETag` in `If-None-Match`, no change is a 304.
   *
   * `GET /api/v1/matches/{match_id}`
   */
  getFrame(matchId: string): Promise<Frame>;
  /**
   * List the frames after a version, oldest first. Only the latest has `legal`.
   *
   * `GET /api/v1/matches/{match_id}/frames`
   */
  listFrames(matchId: string, query?: {
    /** The last version seen; -1 for none at all. */
    after?: number;
    /** The `stamp` of that frame. Optional, but safer. */
    stamp?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<FramePage>;
  /**
   * See the events that an action would cause, unless it turns a card over.
   *
   * `POST /api/v1/matches/{match_id}/preview`
   */
  previewMove(matchId: string, body: MoveRequest): Promise<Preview>;
  /**
   * Withdraw from the match, in or out of turn. Once it has ended, this is `match_over`.
   *
   * `POST /api/v1/matches/{match_id}/resign`
   */
  resign(matchId: string): Promise<Frame>;
  /**
   * Ask the coach what to play. The lobby must have `coach`, and the table is told.
   *
   * `POST /api/v1/matches/{match_id}/hint`
   */
  takeHint(matchId: string, body?: HintRequest): Promise<Hint>;
  /**
   * Review a finished match. The answer is 202 while it is worked out: ask again.
   *
   * `GET /api/v1/matches/{match_id}/analysis`
   */
  getAnalysis(matchId: string): Promise<Analysis>;
  /**
   * List the games, with their seats, default options, presets and decks.
   *
   * `GET /api/v1/games`
   */
  listGames(): Promise<ListingPage>;
  /**
   * List a game's pictures, in one page. Those of Tablée's games are free to use.
   *
   * `GET /api/v1/games/{game}/art`
   */
  listArt(game: string): Promise<ArtFilePage>;
  /**
   * Get a sentence for every event, outcome and notice, in French or English.
   *
   * `GET /api/v1/texts`
   */
  getTexts(query?: {
    /** In place of `Accept-Language`. */
    language?: "en" | "fr";
  }): Promise<Texts>;
  /**
   * Judge a word, as a match dealt now would, and define it.
   *
   * `GET /api/v1/words/{word}`
   */
  getWord(word: string): Promise<WordRuling>;
  /**
   * Say whether two words are of one family, and why.
   *
   * `GET /api/v1/words/{word}/{other}`
   */
  getFamily(word: string, other: string): Promise<FamilyRuling>;
  /**
   * List the disputes that the caller has made, newest first.
   *
   * `GET /api/v1/disputes`
   */
  listDisputes(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<DisputeViewPage>;
  /**
   * Dispute a ruling on a word or a pair. No match that is already dealt changes.
   *
   * `POST /api/v1/disputes`
   */
  disputeRuling(body: NewDispute): Promise<DisputeView>;
  /**
   * After the end, reveal the seed, with all that `tablee verify` needs for a replay.
   *
   * `GET /api/v1/matches/{match_id}/record`
   */
  getRecord(matchId: string): Promise<MatchRecord>;
  /**
   * List a game's rated players, best first.
   *
   * `GET /api/v1/leaderboards/{game}`
   */
  getLeaderboard(game: string, query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
    /** Only the caller and their friends, ranked among themselves. */
    friends?: boolean;
  }): Promise<StandingPage>;
  /**
   * List the people whom the caller has played, most recent first.
   *
   * `GET /api/v1/me/opponents`
   */
  listOpponents(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<OpponentPage>;
  /**
   * List what each rated match did to the caller's rating, newest first.
   *
   * `GET /api/v1/me/ratings`
   */
  listMyRatings(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
    /** Only matches of this game. Repeat it to accept any of several values. */
    game?: string[];
  }): Promise<RatedMatchPage>;
  /**
   * Read the caller's totals and rating at each game.
   *
   * `GET /api/v1/me/stats`
   */
  getMyStats(): Promise<PlayerStats>;
  /**
   * Read a player's name, totals and ratings. A banned player is not found.
   *
   * `GET /api/v1/players/{player_id}`
   */
  getPlayer(playerId: string): Promise<PlayerStats>;
  /**
   * Read a player's rank, and their rating over time. A banned player is not found.
   *
   * `GET /api/v1/players/{player_id}/ratings/{game}`
   */
  getRatingHistory(playerId: string, game: string): Promise<RatingHistory>;
  /**
   * Sign in as a new guest.
   *
   * `POST /api/v1/auth/guest`
   */
  createGuest(body?: NewGuest): Promise<Session>;
  /**
   * Get a new token. Those of other devices stay good.
   *
   * `POST /api/v1/auth/login`
   */
  logIn(body: Credentials): Promise<Session>;
  /**
   * Get a token for one of the app's own users. The answer is 201 if the player is new.
   *
   * `POST /api/v1/auth/server`
   */
  signInFromServer(body: ExternalAccount): Promise<Session>;
  /**
   * Revoke this token, and close the sockets that it opened.
   *
   * `POST /api/v1/auth/logout`
   */
  logOut(): Promise<void>;
  /**
   * Change password, and revoke every token but this one.
   *
   * `POST /api/v1/auth/password`
   */
  changePassword(body: PasswordChange): Promise<void>;
  /**
   * List the places where the caller is signed in, newest first.
   *
   * `GET /api/v1/me/tokens`
   */
  listTokens(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<TokenPage>;
  /**
   * Revoke a token, close its sockets and forget the devices that it registered.
   *
   * `DELETE /api/v1/me/tokens/{token_id}`
   */
  revokeToken(tokenId: string): Promise<void>;
  /**
   * List the caller's devices, newest first.
   *
   * `GET /api/v1/me/devices`
   */
  listDevices(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<DevicePage>;
  /**
   * Have the caller's notices pushed to a device. Registering twice is harmless.
   *
   * `POST /api/v1/me/devices`
   */
  registerDevice(body: NewDevice): Promise<Device>;
  /**
   * Stop pushes to a device.
   *
   * `DELETE /api/v1/me/devices/{device_id}`
   */
  removeDevice(deviceId: string): Promise<void>;
  /**
   * See which types of notice go to the caller's devices.
   *
   * `GET /api/v1/me/notices`
   */
  getNoticeSettings(): Promise<NoticeSettings>;
  /**
   * Turn types of notice on or off, for all of the caller's devices.
   *
   * `PATCH /api/v1/me/notices`
   */
  changeNoticeSettings(body?: NoticeSettingsChange): Promise<NoticeSettings>;
  /**
   * Remove one of the app's devices, whose token a push service has called dead.
   *
   * `DELETE /api/v1/devices/{device_id}`
   */
  reportDeadDevice(deviceId: string): Promise<void>;
  /**
   * Make an account. A guest who sends their token keeps it, their id and their matches.
   *
   * `POST /api/v1/auth/register`
   */
  register(body: Registration): Promise<Session>;
  /**
   * Read the settings of the app named by `App-Id`, and of the server. Any build may ask.
   *
   * `GET /api/v1/config`
   */
  getConfig(): Promise<AppConfig>;
  /**
   * List the caller's friends, and the requests sent and received, newest first.
   *
   * `GET /api/v1/friends`
   */
  listFriends(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<FriendPage>;
  /**
   * Ask someone to be a friend, or accept their request. Asking twice is asking once.
   *
   * `POST /api/v1/friends`
   */
  addFriend(body?: NewFriend): Promise<Friend>;
  /**
   * Withdraw a request, decline one or end a friendship, if there is one.
   *
   * `DELETE /api/v1/friends/{player_id}`
   */
  removeFriend(playerId: string): Promise<void>;
  /**
   * Read the caller's profile.
   *
   * `GET /api/v1/me`
   */
  getMe(): Promise<Profile>;
  /**
   * Change name or privacy. A match keeps the names with which it was dealt.
   *
   * `PATCH /api/v1/me`
   */
  updateMe(body?: Naming): Promise<Profile>;
  /**
   * Delete the account for good: resign its matches, and take its name off past ones.
   *
   * `DELETE /api/v1/me`
   */
  deleteMe(): Promise<void>;
  /**
   * List the players whom the caller has blocked, newest first.
   *
   * `GET /api/v1/me/blocks`
   */
  listBlocks(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<BlockedPlayerPage>;
  /**
   * Block a player, who is not told. Blocking twice is blocking once.
   *
   * `POST /api/v1/me/blocks`
   */
  blockPlayer(body: NewBlock): Promise<BlockedPlayer>;
  /**
   * Lift a block, if there is one.
   *
   * `DELETE /api/v1/me/blocks/{player_id}`
   */
  unblockPlayer(playerId: string): Promise<void>;
  /**
   * Download the caller's data as one JSON file.
   *
   * `GET /api/v1/me/export`
   */
  exportMe(): Promise<PlayerExport>;
  /**
   * Get a new friend code. The old one stops working, and friends and requests stay.
   *
   * `POST /api/v1/me/friend-code`
   */
  renewFriendCode(): Promise<Profile>;
  /**
   * Read the caller's first screen. With its `ETag` in `If-None-Match`, no change is 304.
   *
   * `GET /api/v1/me/home`
   */
  getHome(): Promise<Home>;
  /**
   * Read what the caller and another player are to each other, and what the caller may do.
   *
   * `GET /api/v1/players/{player_id}/relation`
   */
  getRelation(playerId: string): Promise<Relation>;
  /**
   * Make the QR code of a link to this server.
   *
   * `GET /api/v1/qr`
   */
  getQrCode(query?: {
    /** On this server, such as `/invite/K7M2QX`. */
    path?: string;
  }): Promise<QrCode>;
  /**
   * List the reports that the caller has made, newest first.
   *
   * `GET /api/v1/reports`
   */
  listReports(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<ReportPage>;
  /**
   * Report a player to the moderators. The player is not told.
   *
   * `POST /api/v1/reports`
   */
  reportPlayer(body: NewReport): Promise<Report>;
  /**
   * Read today's deal, or a past day's, with the caller's result and streak.
   *
   * `GET /api/v1/daily/{game}`
   */
  getDaily(game: string, query?: {
    /** A date in the service's time zone, such as `2026-03-29`. */
    day?: string;
  }): Promise<Daily>;
  /**
   * Start the caller's one attempt (201), or return it (200). A past day is unranked.
   *
   * `POST /api/v1/daily/{game}`
   */
  playDaily(game: string, body?: DailyChoice): Promise<Frame>;
  /**
   * Rank a day's registered players, or the caller's friends, beside the bot's own result.
   *
   * `GET /api/v1/daily/{game}/leaderboard`
   */
  getDailyLeaderboard(game: string, query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
    /** A date in the service's time zone, such as `2026-03-29`. */
    day?: string;
    /** Only the caller and their friends, guests included. */
    friends?: boolean;
  }): Promise<DailyLeaderboard>;
  /**
   * See what an invite code leads to, before signing in or joining.
   *
   * `GET /api/v1/invites/{code}`
   */
  getInvite(code: string): Promise<Invite>;
  /**
   * Deal a chapter of a game's lesson, or with a 200 return the one under way.
   *
   * `POST /api/v1/lessons/{game}`
   */
  startLesson(game: string, body?: LessonRequest): Promise<Lesson>;
  /**
   * List open public lobbies, or the caller's own, newest first.
   *
   * `GET /api/v1/lobbies`
   */
  listLobbies(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
    /** The caller's lobbies, instead of public ones. */
    mine?: boolean;
    /** Public lobbies with a match to watch, instead of open ones. */
    playing?: boolean;
    /** Only lobbies of this game. Repeat it to accept any of several values. */
    game?: string[];
    /** Only rated lobbies, or only others. */
    rated?: boolean;
    /** Only lobbies with a free seat. */
    free_seat?: boolean;
    /** Leave out lobbies whose host has gone. */
    attended?: boolean;
  }): Promise<LobbyPage>;
  /**
   * Open a lobby, with the caller as its host.
   *
   * `POST /api/v1/lobbies`
   */
  createLobby(body: NewLobby): Promise<Lobby>;
  /**
   * Take a seat, ready to play. Joining twice is joining once.
   *
   * `POST /api/v1/lobbies/join`
   */
  joinLobby(body: Joining): Promise<Lobby>;
  /**
   * Read a lobby that is public, or of which the caller is a member or an invitee.
   *
   * `GET /api/v1/lobbies/{lobby_id}`
   */
  getLobby(lobbyId: string): Promise<Lobby>;
  /**
   * Seat a bot. Host only.
   *
   * `POST /api/v1/lobbies/{lobby_id}/bots`
   */
  addBot(lobbyId: string, body: NewBot): Promise<Lobby>;
  /**
   * Decline an invitation, and free its seat.
   *
   * `POST /api/v1/lobbies/{lobby_id}/decline`
   */
  declineInvitation(lobbyId: string): Promise<void>;
  /**
   * Take back an invitation, if there is one, and free its seat. Host only.
   *
   * `DELETE /api/v1/lobbies/{lobby_id}/invited/{player_id}`
   */
  withdrawInvitation(lobbyId: string, playerId: string): Promise<void>;
  /**
   * Leave the lobby. A match under way is resigned, and closed to the caller.
   *
   * `POST /api/v1/lobbies/{lobby_id}/leave`
   */
  leaveLobby(lobbyId: string): Promise<void>;
  /**
   * Send a player or a bot away, between matches, for good. Host only.
   *
   * `DELETE /api/v1/lobbies/{lobby_id}/members/{member_id}`
   */
  removeMember(lobbyId: string, memberId: string): Promise<void>;
  /**
   * Say whether the caller is a member of a lobby, is invited, or was removed from it.
   *
   * `GET /api/v1/lobbies/{lobby_id}/membership`
   */
  getMembership(lobbyId: string): Promise<Membership>;
  /**
   * Agree to the next match, or take that back. The end of a match clears it.
   *
   * `POST /api/v1/lobbies/{lobby_id}/ready`
   */
  setReady(lobbyId: string, body?: Readiness): Promise<Lobby>;
  /**
   * Deal a match, or the rematch. Host only, with all seats filled and all others ready.
   *
   * `POST /api/v1/lobbies/{lobby_id}/start`
   */
  startMatch(lobbyId: string): Promise<Frame>;
  /**
   * Queue for a match. The same wish again keeps the ticket; another one replaces it.
   *
   * A lasting ticket replaces only a lasting one for the same kind of table.
   *
   * `POST /api/v1/matchmaking`
   */
  createTicket(body: NewTicket): Promise<Ticket>;
  /**
   * Read a ticket. If it still waits, this keeps it alive for 30 s at least.
   *
   * `GET /api/v1/matchmaking/{ticket_id}`
   */
  getTicket(ticketId: string): Promise<Ticket>;
  /**
   * Leave the queue. After a 204, this ticket is never seated.
   *
   * `DELETE /api/v1/matchmaking/{ticket_id}`
   */
  cancelTicket(ticketId: string): Promise<void>;
  /**
   * See what a tournament's code leads to, before signing in or entering.
   *
   * `GET /api/v1/tournament-invites/{code}`
   */
  getTournamentInvite(code: string): Promise<TournamentInvite>;
  /**
   * List the tournaments that the caller organises or has entered, newest first.
   *
   * `GET /api/v1/tournaments`
   */
  listTournaments(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
    /** Only finished ones, or only others. */
    finished?: boolean;
    /** Only the one that dealt this match. */
    match?: string;
  }): Promise<TournamentSummaryPage>;
  /**
   * Make a tournament, with the caller as its organiser. To play too, join it.
   *
   * `POST /api/v1/tournaments`
   */
  createTournament(body: NewTournament): Promise<TournamentView>;
  /**
   * Enter a tournament, or come back after withdrawing. Joining twice is joining once.
   *
   * `POST /api/v1/tournaments/join`
   */
  joinTournament(body: Joining): Promise<TournamentView>;
  /**
   * Read a tournament. With its `ETag` in `If-None-Match`, no change is 304.
   *
   * `GET /api/v1/tournaments/{tournament_id}`
   */
  getTournament(tournamentId: string): Promise<TournamentView>;
  /**
   * End it with no winner, and abort its matches. Organiser only.
   *
   * `POST /api/v1/tournaments/{tournament_id}/cancel`
   */
  cancelTournament(tournamentId: string): Promise<TournamentView>;
  /**
   * Cut short the break after a round. Outside it, nothing is done. Organiser only.
   *
   * `POST /api/v1/tournaments/{tournament_id}/end-break`
   */
  endTournamentBreak(tournamentId: string, body: RoundToEnd): Promise<TournamentView>;
  /**
   * Stop waiting for a round's matches. The break after it is kept. Organiser only.
   *
   * `POST /api/v1/tournaments/{tournament_id}/end-round`
   */
  endTournamentRound(tournamentId: string, body: RoundToEnd): Promise<TournamentView>;
  /**
   * Send an entrant away for good. They lose a match under way. Organiser only.
   *
   * `DELETE /api/v1/tournaments/{tournament_id}/entrants/{player_id}`
   */
  removeEntrant(tournamentId: string, playerId: string): Promise<void>;
  /**
   * End the round under way as the last, or drop it if just begun. Organiser only.
   *
   * `POST /api/v1/tournaments/{tournament_id}/finish`
   */
  finishTournament(tournamentId: string): Promise<TournamentView>;
  /**
   * Read the tables of a round. One that has not been paired has none.
   *
   * `GET /api/v1/tournaments/{tournament_id}/pairings`
   */
  getTournamentRound(tournamentId: string, query?: {
    /** By default, the latest. */
    round?: number;
  }): Promise<RoundView>;
  /**
   * Pair and deal the first round. The others follow by themselves. Organiser only.
   *
   * `POST /api/v1/tournaments/{tournament_id}/start`
   */
  startTournament(tournamentId: string): Promise<TournamentView>;
  /**
   * Be paired no more. A match under way is resigned, and earlier results stand.
   *
   * `POST /api/v1/tournaments/{tournament_id}/withdraw`
   */
  withdrawFromTournament(tournamentId: string): Promise<void>;
  /**
   * List the emotes. There is no other way to talk.
   *
   * `GET /api/v1/emotes`
   */
  listEmotes(): Promise<EmotePage>;
  /**
   * See which of a lobby's members are connected.
   *
   * `GET /api/v1/lobbies/{lobby_id}/presence`
   */
  getLobbyPresence(lobbyId: string): Promise<Connected>;
  /**
   * Show an emote to those who follow the match. Seated players only.
   *
   * `POST /api/v1/matches/{match_id}/emotes`
   */
  sendEmote(matchId: string, body: NewEmote): Promise<void>;
  /**
   * See which of a match's players are connected.
   *
   * `GET /api/v1/matches/{match_id}/presence`
   */
  getMatchPresence(matchId: string): Promise<Connected>;
  /**
   * Sign in with an ID token: 201 for a new player, and 200 otherwise. It needs `App-Id`.
   *
   * With a player's token, the identity is linked to that player, who keeps the token.
   *
   * `POST /api/v1/auth/oidc`
   */
  signInWithOidc(body: OidcSignIn): Promise<Session>;
  /**
   * Learn where a browser signs in with one of the app's providers. It needs `App-Id`.
   *
   * `GET /api/v1/auth/oidc/{provider}`
   */
  getSignInPage(provider: string): Promise<SignInPage>;
  /**
   * Sign in with a recovery code, which works once.
   *
   * With the same `Idempotency-Key`, a retry gets a new token for ten minutes.
   *
   * `POST /api/v1/auth/recover`
   */
  recover(body: Recovery): Promise<Session>;
  /**
   * Confirm an address, as the mailed link's own page does.
   *
   * `POST /api/v1/auth/email/confirm`
   */
  confirmEmail(body: EmailConfirmation): Promise<void>;
  /**
   * Mail a link that resets a password. The answer is the same for an unknown address.
   *
   * `POST /api/v1/auth/password-reset`
   */
  requestPasswordReset(body: PasswordResetRequest): Promise<void>;
  /**
   * Set a new password and revoke every token, as the mailed link's own page does.
   *
   * `POST /api/v1/auth/password-reset/confirm`
   */
  resetPassword(body: PasswordReset): Promise<void>;
  /**
   * Read whether the caller has a password, a recovery code and an email address.
   *
   * `GET /api/v1/me/sign-in`
   */
  getSignInStatus(): Promise<SignInStatus>;
  /**
   * List the identities with which the caller can sign in, newest first.
   *
   * `GET /api/v1/me/identities`
   */
  listIdentities(query?: {
    /** From the page before. */
    cursor?: string;
    /** The most results to put in a page. */
    limit?: number;
  }): Promise<LinkedIdentityPage>;
  /**
   * Unlink an identity. A password or another identity must remain.
   *
   * `DELETE /api/v1/me/identities/{identity_id}`
   */
  unlinkIdentity(identityId: string, body?: Reauthentication): Promise<void>;
  /**
   * Make a recovery code, in place of any earlier one.
   *
   * `POST /api/v1/me/recovery-code`
   */
  createRecoveryCode(body?: Reauthentication): Promise<IssuedRecoveryCode>;
  /**
   * Void the recovery code, if there is one.
   *
   * `DELETE /api/v1/me/recovery-code`
   */
  removeRecoveryCode(body?: Reauthentication): Promise<void>;
  /**
   * Mail a link that confirms an address. It then takes the place of any earlier one.
   *
   * `POST /api/v1/me/email`
   */
  addEmail(body: NewEmail): Promise<void>;
  /**
   * Forget the caller's address, confirmed or not.
   *
   * `DELETE /api/v1/me/email`
   */
  removeEmail(body?: Reauthentication): Promise<void>;
  /**
   * Answer as long as the process does.
   *
   * `GET /healthz`
   */
  checkAlive(): Promise<Health>;
  /**
   * Answer 200 if the node can take a move, and 503 if not.
   *
   * `GET /readyz`
   */
  checkReady(): Promise<Health>;
}
