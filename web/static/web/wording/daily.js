import { inMyLanguage } from "../app.js";
import { quelques, some } from "./plurals.js";

const en = {
  todaysDeal: "Today’s deal",
  pastDeal: "A past deal",
  oneAttempt: "Everyone gets the same cards today, and one try.",
  unranked: "Play it as often as you like. It is not ranked.",
  alone: "You play alone.",
  /** @param {string} level */
  againstBot: (level) => `You play against a bot (${level.toLowerCase()}).`,
  play: "Play today’s deal",
  resume: "Continue",
  practise: "Play this deal",
  playAgain: "Play it again",
  stillSealed: "Someone is still finishing this deal. Come back in an hour.",
  streak: "Days in a row",
  bestStreak: "Best",
  /** @param {string} time */
  nextDeal: (time) => `Next deal in ${time}.`,
  replay: "Watch my match again",
  analysisLater: "Its analysis opens once the day is over.",
  points: "Points",
  rounds: "Rounds",
  copyResult: "Copy my result",
  /** @param {string} result */
  lastPractice: (result) => `Your last try: ${result}`,
  /** @type {Record<string, string>} */
  verdicts: {
    won: "Well done!",
    drawn: "It is a tie",
    lost: "Not this time",
    resigned: "You gave up this deal",
    expired: "The day ended first",
    aborted: "This match was stopped",
  },
  /** @type {Record<string, string>} */
  outcomes: {
    won: "Won",
    drawn: "Tied",
    lost: "Lost",
    resigned: "Gave up",
    expired: "Unfinished",
    aborted: "Stopped",
  },
  /** @param {number} rounds */
  inRounds: (rounds) => some(rounds, "round"),
  /** @param {number} points */
  pts: (points) => some(points, "pt"),
  /** @param {string} level */
  theBot: (level) => `Bot (${level.toLowerCase()})`,
  nobodyYet: "Nobody is ranked for this day yet.",
  noFriendYet: "Neither you nor your friends are ranked for this day yet.",
  registeredOnly:
    "Someone could peek at the cards with a second account, so this list ranks registered players only. Guests are ranked among friends.",
  pastDays: "Other days",
  pastDaysMean: "See a day’s results, or play its deal for practice.",
};

/** @type {typeof en} */
const fr = {
  todaysDeal: "Donne du jour",
  pastDeal: "Une donne passée",
  oneAttempt: "Aujourd’hui, tout le monde a les mêmes cartes, et un seul essai.",
  unranked: "Jouez-la autant que vous voulez. Elle n’est pas classée.",
  alone: "Vous jouez en solo.",
  againstBot: (level) => `Vous jouez contre un robot (${level.toLowerCase()}).`,
  play: "Jouer la donne du jour",
  resume: "Continuer",
  practise: "Jouer cette donne",
  playAgain: "La rejouer",
  stillSealed: "Quelqu’un termine encore cette donne. Revenez dans une heure.",
  streak: "Jours de suite",
  bestStreak: "Record",
  nextDeal: (time) => `Prochaine donne dans ${time}.`,
  replay: "Revoir ma partie",
  analysisLater: "Son analyse sera prête une fois la journée finie.",
  points: "Points",
  rounds: "Tours",
  copyResult: "Copier mon résultat",
  lastPractice: (result) => `Votre dernier essai : ${result}`,
  verdicts: {
    won: "Bravo !",
    drawn: "Égalité",
    lost: "Pas cette fois",
    resigned: "Vous avez abandonné",
    expired: "La journée a fini avant",
    aborted: "Cette partie a été arrêtée",
  },
  outcomes: {
    won: "Gagné",
    drawn: "Égalité",
    lost: "Perdu",
    resigned: "Abandon",
    expired: "Inachevée",
    aborted: "Arrêtée",
  },
  inRounds: (rounds) => quelques(rounds, "tour"),
  pts: (points) => quelques(points, "pt"),
  theBot: (level) => `Robot (${level.toLowerCase()})`,
  nobodyYet: "Personne n’est encore classé ce jour-là.",
  noFriendYet: "Ni vous ni vos amis n’êtes encore classés ce jour-là.",
  registeredOnly:
    "On pourrait regarder les cartes avec un second compte : cette liste ne classe donc que les joueurs inscrits. Les invités sont classés entre amis.",
  pastDays: "Autres jours",
  pastDaysMean: "Voyez les résultats d’un jour, ou jouez sa donne pour vous entraîner.",
};

export const t = inMyLanguage(en, fr);
