/** The words that every page loads. */
import { quelques, some } from "./plurals.js";

export const en = {
  language: "en",
  loading: "Laying the table…",
  oneMoment: "One moment…",
  offline: "No connection. Trying again…",
  unreachable: "The server cannot be reached. Try again in a moment.",
  sorry: "Nothing to play here",
  unknownGame: "This server does not offer that game.",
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
  guest: "Guest",
  anonymous: "Anonymous",
  /** What the screens call the API's fields. Each starts a sentence. @type {Record<string, string>} */
  fields: { name: "Your name", code: "This code", deck: "The deck", seats: "The number of players" },
  /** @param {string} label @param {string} cause */
  aboutField: (label, cause) => `“${label}” ${cause}.`,
  thisChoice: "One of your choices",
  deleteAccount: "Delete an account",
  forgetMe: "Erase my guest profile",
  /** @type {Record<string, string>} */
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  quickMatch: "Quick match",
  haveCode: "Got an invite code?",
  join: "Join",
  watch: "Watch",
  noSuchTable: "This table does not exist, or you have no seat at it.",
  /** @param {string} game */
  removedFrom: (game) => `You were removed from a table of ${game}.`,
  /** @param {string} code @returns {string} */
  startRefused: (code) =>
    code === "forbidden"
      ? "These players cannot play together. One of them must leave first."
      : "The match could not be dealt with this table’s deck. Try again later, or open another table.",
  startedElsewhere: "Your match has started: go to it",
  yourTurnElsewhere: "It is your turn in another match",
  /** @param {string} name */
  wantsRematch: (name) => `${name} wants a rematch.`,
  /** @param {string} name */
  waitsAtTable: (name) => `${name} is waiting at your table.`,
  accept: "Accept",
  notNow: "Not now",
  goToTable: "Go there",
  yourTurn: "Your turn",
  matchOver: "The match is over.",
  youWin: "You win!",
  /** @param {string} name */
  wins: (name) => `${name} wins`,
  tie: "It is a tie",
  lost: "Match lost",
  stopped: "Match stopped",
  /** By game. @type {Record<string, (turns: number) => string>} */
  soloDone: { chabyrinthe: (turns) => `All home in ${some(turns, "turn")}!` },
  /** By game. @type {Record<string, string>} */
  blurbs: {
    carrefour:
      "Grow four French words from one capital, a letter at a time. What you throw away, your rivals can use.",
    chabyrinthe:
      "Stray cats wait on the rooftops. Turn and slide the gutters until one can walk all the way home.",
  },
  tryAgain: "Try again",
  newRelease: "Tablée has a new version.",
  reload: "Load it",
  signOut: "Sign out",
  signedOut: "You were signed out. Sign in again",
  notLoaded: "This page could not be loaded. We keep trying.",
  failed: "That did not work",
  close: "Close",
  sections: "Sections",
  tabs: { play: "Play", friends: "Friends", tournaments: "Tournaments", leaders: "Leaders", account: "Account" },
};

/** @type {typeof en} */
export const fr = {
  language: "fr",
  loading: "On met la table…",
  oneMoment: "Un instant…",
  offline: "Pas de connexion. On réessaie…",
  unreachable: "Le serveur est injoignable. Réessayez dans un instant.",
  sorry: "Rien à jouer ici",
  unknownGame: "Ce serveur ne propose pas ce jeu.",
  backHome: "Accueil",
  cancel: "Annuler",
  save: "Enregistrer",
  gotIt: "Compris",
  howToPlay: "Règles",
  yourName: "Votre nom",
  changeName: "Comment vous appeler ?",
  rename: (name) => `${name} : changer de nom`,
  apiDocs: "Créez votre appli : l’API",
  guest: "Invité",
  anonymous: "Anonyme",
  fields: { name: "Votre nom", code: "Ce code", deck: "Le jeu de cartes", seats: "Le nombre de joueurs" },
  aboutField: (label, cause) => `« ${label} » ${cause}.`,
  thisChoice: "Un de vos choix",
  deleteAccount: "Supprimer un compte",
  forgetMe: "Effacer mon profil d’invité",
  levels: { easy: "Facile", medium: "Moyen", hard: "Difficile", expert: "Expert" },
  quickMatch: "Partie rapide",
  haveCode: "Un code d’invitation ?",
  join: "Rejoindre",
  watch: "Regarder",
  noSuchTable: "Cette table n’existe pas, ou vous n’y avez pas de place.",
  removedFrom: (game) => `On vous a retiré d’une table de ${game}.`,
  startRefused: (code) =>
    code === "forbidden"
      ? "Ces joueurs ne peuvent pas jouer ensemble. L’un d’eux doit d’abord partir."
      : "Le jeu de cartes de cette table ne permet pas de distribuer. Réessayez plus tard, ou ouvrez une autre table.",
  startedElsewhere: "Votre partie a commencé : y aller",
  yourTurnElsewhere: "C’est à vous dans une autre partie",
  wantsRematch: (name) => `${name} veut une revanche.`,
  waitsAtTable: (name) => `${name} vous attend à votre table.`,
  accept: "Accepter",
  notNow: "Pas maintenant",
  goToTable: "Y aller",
  yourTurn: "À vous",
  matchOver: "La partie est terminée.",
  youWin: "Vous gagnez !",
  wins: (name) => `${name} gagne`,
  tie: "Égalité",
  lost: "Partie perdue",
  stopped: "Partie arrêtée",
  soloDone: { chabyrinthe: (turns) => `Tous rentrés en ${quelques(turns, "tour")} !` },
  blurbs: {
    carrefour:
      "Faites pousser quatre mots autour d’une majuscule, lettre après lettre. Ce que vous jetez peut servir aux autres.",
    chabyrinthe:
      "Des chats errants attendent sur les toits. Tournez et poussez les gouttières pour les ramener à la maison.",
  },
  tryAgain: "Réessayer",
  newRelease: "Tablée a une nouvelle version.",
  reload: "La charger",
  signOut: "Se déconnecter",
  signedOut: "Votre session a pris fin. Se reconnecter",
  notLoaded: "Cette page n’a pas pu être chargée. On réessaie.",
  failed: "Cela n’a pas marché",
  close: "Fermer",
  sections: "Rubriques",
  tabs: { play: "Jouer", friends: "Amis", tournaments: "Tournois", leaders: "Classement", account: "Compte" },
};
