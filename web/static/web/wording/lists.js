import { inMyLanguage } from "../app.js";
import { lasting } from "./figures.js";
import { quelques, some } from "./plurals.js";

const en = {
  myMatches: "My matches",
  invitations: "Invitations",
  tournaments: "Tournaments",
  friendsHere: "Friends online",
  pastMatches: "Past matches",
  otherTables: "My other tables",
  youAreAwaited: "Waiting for you",
  playAgain: "Play again",
  theirTurn: "Their turn",
  paused: "Paused",
  invited: "Invited",
  declined: "Declined",
  seeking: "Looking for a rival",
  notifyMe: "Tell me when it is my turn",
  rated: "rated",
  /** @type {Record<string, string>} */
  occasions: { daily: "Daily deal", tournament: "Tournament" },
  /** @param {string} time */
  timeLeft: (time) => `${time} left`,
  /** @param {string} game */
  invitesYou: (game) => `Challenges you at ${game}`,
  /** @param {number} seconds */
  perTurn: (seconds) => (seconds ? `${lasting(seconds)} a turn` : "no clock"),
  /** @param {number} count */
  showAll: (count) => `Show all ${count}`,
  openTables: "Open tables",
  noTables: "No public table has a free seat. Open one under “More options”.",
  toWatch: "Matches to watch",
  nothingToWatch: "No public match is under way.",
  /** @param {number} count */
  freeSeats: (count) => (count ? some(count, "free seat") : "Full"),
  notStarted: "Not started",
  /** @param {number} round @param {number | null} rounds */
  roundOf: (round, rounds) => `Round ${round} of ${rounds}`,
  cancelled: "Cancelled",
  finished: "Finished",
  /** @param {number} rank */
  ranked: (rank) => `Rank ${rank}`,
  youOrganise: "you organise it",
};

/** @type {typeof en} */
const fr = {
  myMatches: "Mes parties",
  invitations: "Invitations",
  tournaments: "Tournois",
  friendsHere: "Amis en ligne",
  pastMatches: "Parties passées",
  otherTables: "Mes autres tables",
  youAreAwaited: "On vous attend",
  playAgain: "Rejouer",
  theirTurn: "À son tour",
  paused: "En pause",
  invited: "Défi envoyé",
  declined: "Refusé",
  seeking: "Recherche d’adversaire",
  notifyMe: "Me prévenir quand c’est à moi",
  rated: "classée",
  occasions: { daily: "Donne du jour", tournament: "Tournoi" },
  timeLeft: (time) => `encore ${time}`,
  invitesYou: (game) => `Vous défie à ${game}`,
  perTurn: (seconds) => (seconds ? `${lasting(seconds)} par tour` : "sans limite de temps"),
  showAll: (count) => `Tout voir (${count})`,
  openTables: "Tables ouvertes",
  noTables: "Aucune table publique n’a de place. Ouvrez-en une dans « Plus d’options ».",
  toWatch: "Parties à regarder",
  nothingToWatch: "Aucune partie publique n’est en cours.",
  freeSeats: (count) => (count ? quelques(count, "place libre", "places libres") : "Complet"),
  notStarted: "À venir",
  roundOf: (round, rounds) => `Ronde ${round} sur ${rounds}`,
  cancelled: "Annulé",
  finished: "Terminé",
  ranked: (rank) => `Rang ${rank}`,
  youOrganise: "vous l’organisez",
};

export const t = inMyLanguage(en, fr);
