import { inMyLanguage } from "../app.js";
import { quelques, some } from "./plurals.js";

const en = {
  erased: "Your profile is erased. If you play again, it will be as a new guest.",
  tagline: "Pull up a chair",
  pitch: "Card games, against a bot or with friends. No account, nothing to install.",
  /** @param {number} min @param {number} max */
  seatRange: (min, max) => `${min} to ${max} players`,
  botLevel: "Bot’s level",
  playBot: "Play against a bot",
  playSolo: "Play solo",
  inviteFriend: "Invite a friend",
  customise: "More options",
  myMatches: "My matches",
  pastMatches: "Past matches",
  noMatches: "Your finished matches will be listed here.",
  otherTables: "My other tables",
  youAreAwaited: "Waiting for you",
  playAgain: "Play again",
  /** @param {number} count */
  showAll: (count) => `Show all ${count}`,
  openTables: "Open tables",
  noTables: "No public table has a free seat. Open one under “More options”.",
  toWatch: "Matches to watch",
  nothingToWatch: "No public match is under way.",
  showMore: "Show more",
  underWay: "Under way",
  /** @param {number} count */
  freeSeats: (count) => (count ? some(count, "free seat") : "Full"),
};

/** @type {typeof en} */
const fr = {
  erased: "Votre profil est effacé. Si vous rejouez, ce sera en nouvel invité.",
  tagline: "Prenez place",
  pitch: "Des jeux de cartes, contre un robot ou entre amis. Sans compte, sans rien installer.",
  seatRange: (min, max) => `${min} à ${max} joueurs`,
  botLevel: "Niveau du robot",
  playBot: "Jouer contre un robot",
  playSolo: "En solo",
  inviteFriend: "Inviter un ami",
  customise: "Plus d’options",
  myMatches: "Mes parties",
  pastMatches: "Parties passées",
  noMatches: "Vos parties terminées seront listées ici.",
  otherTables: "Mes autres tables",
  youAreAwaited: "Prêt ?",
  playAgain: "Rejouer",
  showAll: (count) => `Tout voir (${count})`,
  openTables: "Tables ouvertes",
  noTables: "Aucune table publique n’a de place. Ouvrez-en une dans « Plus d’options ».",
  toWatch: "Parties à regarder",
  nothingToWatch: "Aucune partie publique n’est en cours.",
  showMore: "Voir plus",
  underWay: "En cours",
  freeSeats: (count) => (count ? quelques(count, "place libre", "places libres") : "Complet"),
};

export const t = inMyLanguage(en, fr);
