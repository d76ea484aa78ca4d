/** @import {Side} from "../wire.js" */
import { duration } from "./duration.js";
import { events } from "./en-events.js";
import { rules } from "./en-rules.js";

/** @param {number} count @param {string} one */
const some = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const en = {
  events,
  rules,
  language: "en",

  // Everywhere
  loading: "Laying the table…",
  offline: "No connection. Your place is kept, and we keep trying…",
  unreachable: "The server cannot be reached. Try again in a moment.",
  sorry: "Nothing to play here",
  unknownGame: "This page cannot draw that game.",
  backHome: "Home",
  cancel: "Cancel",
  save: "Save",
  gotIt: "Got it",
  howToPlay: "Rules",
  yourName: "Your name",
  changeName: "What shall we call you?",
  /** @param {string} name */
  rename: (name) => `${name}: change your name`,
  apiDocs: "Build your own app: the API",
  deleteAccount: "Delete an account",

  forgetMe: "Erase my guest profile",
  askForget: "Erase your name and resign your matches, for good?",

  // The front page
  tagline: "Pull up a chair",
  pitch: "Two French card games, against a bot or with friends. No account, nothing to install.",
  /** @param {number} min @param {number} max */
  seatRange: (min, max) => `${min} to ${max} players`,
  botLevel: "Bot’s level",
  /** @type {Record<string, string>} */
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  /** @param {string} level */
  bot: (level) => `Bot: ${level}`,
  playBot: "Play against a bot",
  playSolo: "Play solo",
  inviteFriend: "Invite a friend",
  quickMatch: "Quick match",
  searching: "Looking for a rival…",
  botIfNobody: "If nobody comes soon, a bot will take the seat.",
  searchOver: "The search has stopped. Start another from the front page.",
  customise: "More options",
  haveCode: "Got an invite code?",
  join: "Join",
  myMatches: "My matches",
  noMatches: "Your matches will wait for you here.",
  openTables: "Open tables",
  noTables: "No public table has a free seat. Open one under “More options”.",
  toWatch: "Matches to watch",
  nothingToWatch: "No public match is under way.",
  showMore: "Show more",
  watch: "Watch",
  underWay: "Under way",
  /** @param {number} count */
  freeSeats: (count) => (count ? some(count, "free seat") : "Full"),

  // Tables
  /** @param {string} game */
  newTable: (game) => `A table of ${game}`,
  players: "Players",
  clock: "Clock",
  /** @param {number} seconds */
  duration: (seconds) => duration(seconds, "d"),
  /** @param {number} seconds */
  perTurn: (seconds) => (seconds ? `${duration(seconds, "d")} a turn` : "No clock"),
  deck: "Deck",
  /** @param {string} name */
  standIn: (name) => `${name} (our own counts)`,
  makePublic: "Public: anyone may join or watch",
  openTable: "Open the table",
  public: "Public",
  private: "Private",
  /** @type {Record<string, {label: string, values?: Record<string, string>}>} */
  options: {
    short: { label: "Short match" },
    play_on: { label: "Play on to rank everyone" },
    placement: {
      label: "Laying a card",
      values: { checked: "Must lead to a word", free: "Judged at closing" },
    },
    hard_capitals: { label: "Deal K, Q, W, X, Y and Z too" },
    size: { label: "Roof", values: { 3: "3 × 3, Chatons", 4: "4 × 4" } },
    must_rotate: { label: "At least one rotation a turn" },
  },
  /** @param {string | null} host @param {string} game */
  invitedBy: (host, game) =>
    host ? `${host} invites you to play ${game}` : `You are invited to play ${game}`,
  /** @param {number} free */
  takeSeat: (free) => (free > 1 ? `Take one of ${free} seats` : "Take the seat"),
  codeForApp: "Playing in an app? Type this code there.",
  alreadyPlaying: "The match has already started at this table.",
  tableFull: "Every seat at this table is taken.",
  ratedTable: "This table is rated: join it from an app, with a registered account.",
  tableClosed: "This table has closed.",
  deadInvite: "This invite leads nowhere",
  deadInviteWhy: "The table has closed, or the code has a typo. Ask for a new link, or type the code again.",
  host: "Host",
  ready: "Ready",
  notReady: "Not ready",
  imReady: "I am ready",
  unready: "I am not ready",
  /** @param {string} name */
  remove: (name) => `Remove ${name}`,
  freeChair: "Free seat",
  freeChairOrBot: "Free seat. Give it to a bot?",
  /** @param {string} level */
  addBot: (level) => `Add a bot: ${level}`,
  sendInvite: "Send the link, or read out the code",
  copyLink: "Copy link",
  share: "Share",
  copied: "The link is copied.",
  copyByHand: "The link is selected: copy it from there.",
  start: "Start the match",
  leave: "Leave the table",
  awaitPlayers: "Waiting for the seats to fill…",
  awaitReady: "Waiting for everyone to be ready…",
  awaitHost: "Waiting for the host to start…",

  // Matches
  you: "You",
  yourTurn: "Your turn",
  connected: "Connected",
  away: "Away",
  emote: "Say…",
  saySomething: "A word to the table",
  startedElsewhere: "Your match has started: go to it",
  yourTurnElsewhere: "It is your turn in another match",
  /** @param {string} name */
  turnOf: (name) => `${name} to play.`,
  hurry: "Five seconds left.",
  withdrawn: "Out of the match",
  watching: "You are watching",
  showHints: "Show hints",
  resign: "Resign",
  askResign: "Resign this match?",
  moves: "Moves",
  matchOver: "The match is over.",
  youWin: "You win!",
  /** @param {string} name */
  wins: (name) => `${name} wins`,
  tie: "It is a tie",
  stopped: "Match stopped",
  /** @param {number} turns */
  soloDone: (turns) => `All home in ${some(turns, "turn")}!`,
  /** @param {number} count */
  points: (count) => some(count, "point"),
  /** @type {Record<string, string>} */
  reasons: {
    completed: "The match was played to its end.",
    stalemate: "Nobody was getting any further.",
    forfeit: "Only one player was left.",
    abandoned: "Nobody was left to play.",
  },
  rematch: "Rematch",
  awaitRematch: "Waiting for the others…",
  /** @param {string} name */
  wantsRematch: (name) => `${name} wants a rematch.`,
  backToTable: "Back to the table",
  backToMatch: "Back to the match",
  replay: "Replay",
  step: "Step",
  replayControls: {
    first: "First step",
    back: "Previous step",
    play: "Play",
    pause: "Pause",
    forward: "Next step",
    last: "Last step",
  },

  // Carrefour
  /** @param {string} card */
  card: (card) => ("?*".includes(card) ? "a joker" : `“${card}”`),
  arms: ["east arm", "south arm", "west arm", "north arm"],
  /** @param {string} arm @param {string} letters @param {boolean} closed */
  arm: (arm, letters, closed) => `${arm}: ${letters}${closed ? ", closed" : ""}`,
  /** @param {string} name @param {string} capital */
  crossroadsOf: (name, capital) => `Crossroads of ${name}, around ${capital}`,
  /** @param {string} card @param {number} count @param {string} owner */
  unused: (card, count, owner) => `${card} × ${count}, in the corner of ${owner}`,
  /** @param {number} pile @param {number} count */
  pile: (pile, count) => `Pile ${pile}, ${some(count, "card")}`,
  /** @param {string} card */
  inHand: (card) => `In hand: ${card}`,
  emptyHand: "No card in hand",
  /** @param {number} laid @param {number} quota */
  cardsLaid: (laid, quota) => `${laid} / ${quota} cards`,
  hints: { fits: "It fits", closes: "It can close a word", scrap: "It can be scrapped" },
  /** @param {string} card */
  askCapital: (card) => `Your four words will start with ${card}.`,
  keep: "Keep it",
  refuse: "Swap it",
  askDraw: "Your turn: draw, or take from a corner.",
  askTake: "Your turn: take a card from any corner, or pass.",
  askArm: "Choose the arm to lay it on.",
  askArmOrDiscard: "Lay it on an arm, or discard it.",
  /** @param {string} word */
  askClose: (word) => `“${word}”: is the word finished?`,
  askScrap: "Choose the arm to scrap. That ends your turn.",
  closeWord: "Close it",
  keepOpen: "Keep it open",
  whichWord: "Which word? (optional)",
  discard: "Discard",
  scrap: "Scrap…",
  pass: "Pass",

  // Chabyrinthe
  roof: "The roof. Arrow keys move between gutters.",
  /** @param {number} row @param {number} col */
  cell: (row, col) => `row ${row}, column ${col}`,
  sides: { N: "top", E: "right", S: "bottom", W: "left" },
  /** @type {Record<Side, (line: number) => string>} */
  slots: {
    N: (line) => `above column ${line}`,
    E: (line) => `right of row ${line}`,
    S: (line) => `below column ${line}`,
    W: (line) => `left of row ${line}`,
  },
  /** @type {Record<string, string>} */
  shapes: {
    elbow: "an elbow",
    straight: "a straight gutter",
    tee: "a tee",
    double_elbow: "a double elbow",
    bridge: "a bridge",
    cross: "a cross",
  },
  /** @param {number} value @param {string} where */
  cat: (value, where) => `Cat worth ${value}, ${where}`,
  /** @param {string} where */
  home: (where) => `Home, ${where}`,
  /** @param {string} where */
  pushFrom: (where) => `Slide it in, ${where}`,
  /** @param {string} paths */
  turnHeld: (paths) => `Turn the gutter in hand: ${paths}`,
  /** @param {number} count @param {number | null} points */
  catsWon: (count, points) => some(count, "cat") + (points ? ` · ${points} pts` : ""),
  /** @param {number} count @returns {string} */
  actionsLeft: (count) => (count === 1 ? "action left" : "actions left"),
  /** @param {number} count @returns {string} */
  catsLeft: (count) => (count === 1 ? "cat to come" : "cats to come"),
  round: "round",
  askTurnOrDraw: "Your turn: tap a gutter to turn it, or draw a new one.",
  askTurn: "Your turn: tap a gutter to turn it.",
  askConfirm: "Tap it again to turn it further, or confirm.",
  askSlot: "Tap an arrow to slide it in. Tap again to turn it.",
  /** @param {number} count */
  wouldWin: (count) => (count > 1 ? `That brings ${count} cats home!` : "That brings a cat home!"),
  confirm: "Confirm",
  drawGutter: "Draw a gutter",
};
