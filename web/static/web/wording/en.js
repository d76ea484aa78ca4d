import { DATE, duration } from "./duration.js";
import { match } from "./en-match.js";
import { en as site } from "./site.js";

export const en = {
  ...site,
  ...match,

  // The front page
  /** @param {string} level */
  bot: (level) => `Bot: ${level}`,
  searching: "Looking for a rival…",
  botIfNobody: "If nobody comes soon, a bot will take the seat.",
  waitForPeople: "Wait for a person: no bot",
  keepThisOpen: "Keep this page open. The match starts as soon as someone comes.",
  pace: "Pace",
  paces: { live: "Now", slow: "A day a turn" },
  usualRules: "The usual rules",
  mayLeave: "You may leave this page. The match will be on the front page once someone comes, within a week.",
  stopSearching: "Stop looking",
  searchOver: "The search has stopped. Start another from the front page.",

  // Tables
  /** @param {string} game */
  newTable: (game) => `A table of ${game}`,
  players: "Players",
  preset: "Rules",
  moreOptions: "Change the rules one by one",
  withCoach: "With a coach, who gives hints",
  coached: "With a coach",
  makeRated: "Rated: the result counts for the leaderboard",
  rated: "Rated",
  signInToRate: "Sign in to play rated matches",
  ratedNeeds: "A rated match needs two people or more, no coach, and the usual or competition rules and deck.",
  clock: "Clock",
  /** @param {number} seconds */
  duration: (seconds) => duration(seconds, "d"),
  /** @param {number} seconds */
  perTurn: (seconds) => (seconds ? `${duration(seconds, "d")} a turn` : "No clock"),
  deck: "Deck",
  defaultDeck: "Default",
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
    hints: { label: "Show where a card fits", values: { false: "Cards’ places not shown" } },
    fair_start: { label: "Fair start, and no passing" },
  },
  /** @param {string | null} host @param {string} game */
  invitedBy: (host, game) =>
    host ? `${host} invites you to play ${game}` : `You are invited to play ${game}`,
  /** @param {number} free */
  takeSeat: (free) => (free > 1 ? `Take one of ${free} seats` : "Take the seat"),
  codeForApp: "Playing in an app? Type this code there.",
  alreadyPlaying: "The match has already started at this table.",
  tableFull: "Every seat at this table is taken. This page will show when one is free.",
  ratedTable: "This table is rated, so it needs an account.",
  tableClosed: "This table has closed.",
  removed: "You were removed from this table.",
  /** @param {string} name */
  youRemoved: (name) => `${name} was removed, and cannot come back to this table.`,
  /** @param {Date} until */
  adminsTable: (until) =>
    `Your teacher or organiser runs this table. It is open until ${until.toLocaleString("en-GB", DATE)}.`,
  deadInvite: "This invite leads nowhere",
  deadInviteWhy: "The table has closed, or the code has a typo. Ask for a new link, or type the code again.",
  host: "Host",
  ready: "Ready",
  notReady: "Not ready",
  imReady: "I am ready",
  unready: "I am not ready",
  /** @param {string} name */
  remove: (name) => `Remove ${name}`,
  invited: "Invited: waiting for an answer",
  declined: "Declined the invitation",
  /** @param {string} name */
  uninvite: (name) => `Withdraw the invitation to ${name}`,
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
  awaitAdmin: "Waiting for your teacher or organiser to start…",
  startsWhenFull: "The match starts by itself once every seat is taken.",
  signIn: "Sign in",
  register: "Create an account",

  // Two at one screen
  together: "Two on one screen",
  /** @param {string} name */
  togetherIs: (name) => `${name} and someone else take turns on this device. There is no clock.`,
  secondPlayer: "The other player’s name",
  notForTwo: "This game cannot be played by two.",
  /** @param {string} name */
  resumeTogether: (name) => `Go on with the match against ${name}`,
  forgetCompanion: "Forget the other player",
  /** @param {string} name */
  askForgetCompanion: (name) => `Erase ${name}, who then resigns any match under way?`,
  erase: "Erase",

  // From one match to the next
  rematch: "Rematch",
  awaitRematch: "Waiting for the others…",
  backToTable: "Back to the table",
};
