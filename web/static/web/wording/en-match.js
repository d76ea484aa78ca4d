/** @import {Side} from "../wire.js" */
import { some } from "./plurals.js";

export const match = {
  // Any game
  you: "You",
  connected: "Connected",
  away: "Away",
  emote: "Say…",
  saySomething: "A word to the table",
  /** @param {string} name */
  turnOf: (name) => `${name} to play.`,
  hurry: "Five seconds left.",
  withdrawn: "Out",
  watching: "You are watching",
  more: "More",
  /** @param {string} cost */
  timeRanOut: (cost) => `Time ran out: ${cost}.`,
  turnLost: "you missed a turn",
  keepMissing: "Keep missing turns, and you are out.",
  lastChance: "Last chance: play now, or you are out of the match!",
  youAreOut: "You are out, and may watch the rest.",
  botHasYourSeat: "A bot has taken your seat. You may watch the rest.",
  showHighlights: "Light up the moves that work",
  resign: "Resign",
  askResign: "Resign this match?",
  moves: "Moves",
  paused: "The match is paused.",
  rewound: "The server lost the last moves. Play goes on from here.",
  /** @param {number} count */
  points: (count) => some(count, "point"),
  /** @param {string | null} who Null for the reader. */
  hasResigned: (who) => `${who ?? "You"} resigned.`,
  /** @param {string | null} who Null for the reader. */
  wasAbsent: (who) => `${who ?? "You"} ran out of time too many turns in a row.`,
  onlyBots: "Only bots were left.",
  review: "Replay and review",
  playAgain: "Play again",
  backToDaily: "See the day’s results",
  backToLesson: "Back to the lesson",
  backToTournament: "Back to the tournament",
  /** @param {number} count */
  nextMatch: (count) => (count > 1 ? `Next match (${count})` : "Next match"),
  ratedMatch: "Rated match",
  /** @param {string} name */
  aboutPlayer: (name) => `${name}: profile, add as a friend, block or report`,

  // The coach
  hint: "Hint",
  coachThinks: "The coach is thinking…",
  pressThis: "Press this one",
  /** @param {string} name */
  tookHint: (name) => `${name} asked for a hint.`,
  /** @param {number} count */
  hintsTaken: (count) => `${some(count, "hint")} taken`,

  // Two at one screen
  /** @param {string} name */
  askResignFor: (name) => `Does ${name} resign this match?`,
  passTheScreen: "Pass the screen, and do not look: each player has secrets.",
  /** @param {string} name */
  iAm: (name) => `I am ${name}`,

  // Words
  closedWords: "Words",
  noClosedWords: "Closed words will be listed here, with their meanings.",
  pressAWord: "Press a word for its spelling and its meaning.",
  checkAWord: "Check another word",
  dispute: "Dispute",

  // A game with no drawing of its own
  theTable: "The table",
  askAction: "Your turn: choose a move.",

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
  /** @param {string} share */
  cardsLaid: (share) => `${share} cards`,
  hints: { fits: "It fits", closes: "It can close a word", scrap: "It can be scrapped" },
  /** @param {string} card @param {number} quota */
  askCapital: (card, quota) => `Your four words will start with ${card}, and need ${quota} cards in all.`,
  keep: "Keep it",
  refuse: "Swap it",
  askDraw: "Your turn: draw, or take from a corner.",
  askTake: "Your turn: take a card from any corner, or pass.",
  askArm: "Choose the arm to lay it on.",
  askArmOrDiscard: "Lay it on an arm, or discard it.",
  /** @param {string} word */
  askClose: (word) => `“${word}”: is the word finished?`,
  /** @param {string} word */
  cannotGrow: (word) => `“${word}” cannot grow, so laying this card closes it.`,
  /** @param {string} word */
  isShort: (word) => `“${word}” is short.`,
  /** @param {number} words @param {number} cards */
  othersWouldNeed: (words, cards) =>
    `Close it, and your ${words > 1 ? `${words} other words need` : "last word needs"} ${cards} cards.`,
  /** @param {number} cards @param {number} quota */
  outOfReach: (cards, quota) => `With only ${cards} cards of ${quota}, you would have to scrap a word to win.`,
  /** @param {number} cards */
  askScrapWord: (cards) =>
    `All four words are closed, ${some(cards, "card")} short. Scrap one, and grow it longer.`,
  askDiscard: "It fits none of your words: discard it.",
  askScrap: "Choose the arm to scrap. That ends your turn.",
  closeWord: "Close it",
  closeAtOwnRisk: "If you are wrong, your turn ends.",
  keepOpen: "Keep it open",
  whichWord: "Which word? (optional)",
  discard: "Discard",
  scrap: "Scrap…",
  pass: "Pass",
  lastTurn: "Last turn!",
  lastRound: "Last round!",
  /** @param {string} card */
  cardDiscarded: (card) => `your ${card === "?" ? "joker" : card} was discarded`,
  capitalKept: "you keep your capital",
  /** @type {Record<string, (move: {card: string, arm: string, way: string, close: boolean, pile: number}) => string>} */
  carrefourMoves: {
    keep_capital: () => "Keep the capital",
    refuse_capital: () => "Swap the capital",
    draw: ({ pile }) => `Draw from pile ${pile}`,
    place: ({ card, arm, way, close }) => `Lay ${card} after “${arm}” (${way})${close ? ", and close it" : ""}`,
    take: ({ card, arm, way, close }) => `Take ${card} for “${arm}” (${way})${close ? ", and close it" : ""}`,
    discard: ({ card }) => `Discard ${card}`,
    scrap: ({ arm, way }) => `Scrap “${arm}” (${way})`,
    pass: () => "Pass",
  },

  // Chabyrinthe
  /** @param {string} cell @param {number} quarters */
  rotateMove: (cell, quarters) => `Turn the gutter in ${cell}, ${["once", "twice", "three times"][quarters - 1]}`,
  /** @param {string} where @param {string} sides */
  insertMove: (where, sides) => `Slide it in ${where}, joining ${sides}`,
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
  /** @param {number} value @param {string} where */
  cat: (value, where) => `Cat worth ${value}, ${where}`,
  /** @param {string} where */
  home: (where) => `Home, ${where}`,
  /** @param {string} where */
  pushFrom: (where) => `Slide it in, ${where}`,
  /** @param {string} paths */
  turnHeld: (paths) => `Turn the gutter in hand: ${paths}`,
  /** @param {number} count */
  catsWon: (count) => some(count, "cat"),
  /** @param {number} count @returns {string} */
  actionsLeft: (count) => (count === 1 ? "action left" : "actions left"),
  /** @param {number} count @returns {string} */
  catsLeft: (count) => (count === 1 ? "cat to come" : "cats to come"),
  round: "round",
  askTurnOrDraw: "Join a cat to a home: tap a gutter to turn it, or draw a new one.",
  askTurn: "Join a cat to a home: tap a gutter to turn it.",
  askChange: "Your turn must change a path. Turn it further, or choose another gutter.",
  shortFirstTurn: "Fair start: the first turn has only one action.",
  askConfirm: "Tap it again to turn it further, or confirm.",
  askSlot: "Join a cat to a home: tap an arrow to slide it in, and again to turn it.",
  /** @param {number} count */
  wouldWin: (count) => (count > 1 ? `That brings ${count} cats home!` : "That brings a cat home!"),
  confirm: "Confirm",
  drawGutter: "Draw a gutter",
  gutterLost: "your gutter went under the pile",
};
