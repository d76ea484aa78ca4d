import { inMyLanguage } from "../app.js";
import { lasting } from "./figures.js";
import { quelques, some } from "./plurals.js";

/** @typedef {(name: string) => string} Named */

const en = {
  showMore: "Show more",
  share: "Share",
  copyLink: "Copy link",
  copied: "Copied. You can paste it in a message.",
  copyByHand: "Copy this text",
  /** @type {Named} */
  qrOf: (url) => `QR code of ${url}`,
  game: "Game",
  register: "Create an account",

  // One player
  seeProfile: "See profile",
  thisIsYou: "This is you.",
  playerGone: "This player is no longer here.",
  online: "Online",
  away: "Offline",
  youBlocked: "You have blocked this player",
  /** @type {Record<string, string>} */
  friendships: { friend: "Your friend", sent: "Waiting for their answer", received: "Wants to be your friend" },
  /** @param {number} wins @param {number} draws @param {number} losses */
  score: (wins, draws, losses) => `${wins} won, ${draws ? `${draws} tied, ` : ""}${losses} lost`,
  /** @type {Named} */
  yourScore: (score) => `Your score: ${score}`,
  challenge: "Challenge",
  addFriend: "Add as a friend",
  acceptRequest: "Accept as a friend",
  declineRequest: "Decline",
  withdrawRequest: "Cancel the request",
  removeFriend: "Remove friend",
  needsCode: "To be friends, give them your friend code.",
  block: "Block",
  unblock: "Unblock",
  report: "Report",
  /** @type {Named} */
  nowFriends: (name) => `You and ${name} are now friends.`,
  /** @type {Named} */
  requestSent: (name) => `Request sent to ${name}.`,
  /** @type {Named} */
  declined: (name) => `You declined ${name}’s request.`,
  /** @type {Named} */
  withdrawn: (name) => `Your request to ${name} is cancelled.`,
  /** @type {Named} */
  askRemove: (name) => `Remove ${name} from your friends?`,
  notTold: "They will get no message about it.",
  /** @type {Named} */
  removed: (name) => `${name} is no longer your friend.`,
  /** @type {Named} */
  askBlock: (name) => `Block ${name}?`,
  blockMeans:
    "You will no longer be friends or start a match together, and you will not see their invitations or emotes. They will not be told. You can undo it under Friends.",
  /** @type {Named} */
  blocked: (name) => `${name} is blocked.`,
  /** @type {Named} */
  unblocked: (name) => `${name} is no longer blocked.`,
  /** @type {Named} */
  askReport: (name) => `Report ${name}`,
  whatHappened: "What is wrong?",
  reasons: {
    offensive_name: "Their name is rude",
    harassment: "They keep bothering me",
    cheating: "They cheat",
    stalling: "They make me wait on purpose",
    other: "Something else",
  },
  reportMeans: "A moderator will look into it. The player will not know who reported them.",
  reported: "Thank you. A moderator will look into it.",

  // Friends
  friends: "Friends",
  myFriends: "My friends",
  noFriends: "No friends yet. Give someone your code, or type theirs.",
  requests: "Friend requests",
  sentRequests: "Requests you sent",
  opponents: "Recent opponents",
  noOpponents: "The people you play will be listed here.",
  myCode: "My friend code",
  codeAdvice: "Give it only to people you know.",
  showQr: "QR code",
  scanMe: "Scan this to add me",
  newCode: "Change my code",
  askNewCode: "Change your friend code?",
  newCodeMeans: "The old code and its link will stop working. You keep your friends.",
  codeChanged: "You have a new friend code.",
  addByCode: "Add a friend",
  theirCode: "Their code or link",
  sendRequest: "Send a request",
  myProfile: "My profile",
  blockedPlayers: "Blocked players",
  nobodyBlocked: "You have blocked nobody. To block someone, press their name in a match or a list.",
  blockedMeans: "You are kept apart from these players. They have not been told.",
  backToFriends: "Back to Friends",
  friendLink: "Be friends?",
  friendLinkMeans: "This link is someone’s friend code. Send a request only if you know who gave it to you.",
  ownLink: "This is your own link",
  ownLinkMeans: "Send it to a friend. When they open it, they can ask to be your friend.",

  // Challenges
  /** @type {Named} */
  challengeTitle: (name) => `Challenge ${name}`,
  cannotChallenge: "You can challenge your friends, and past opponents who allow it.",
  rules: "Rules",
  pace: "Time for each turn",
  /** @param {number} seconds */
  clock: (seconds) => (seconds ? lasting(seconds) : "No clock"),
  rated: "Rated: it counts on the leaderboard",
  sendChallenge: "Send the challenge",
  /** @type {Named} */
  startsOnAccept: (name) => `The match starts as soon as ${name} accepts.`,

  // Profiles and leaderboards
  played: "Played",
  won: "Won",
  tied: "Tied",
  lostCount: "Lost",
  rating: "Rating",
  rank: "Rank",
  notPlayed: "No match finished yet.",
  notRated: "No rating yet: it comes with a first rated match.",
  /** @type {Named} */
  ratingOverTime: (game) => `Rating at ${game} over time`,
  /** @param {string} rating @param {number} matches @param {string} day */
  ratingAfter: (rating, matches, day) =>
    `${rating} after ${some(matches, "rated match", "rated matches")}, on ${day}`,
  ratingAtFirst: "Every rating starts at 0",
  leaderboard: "Leaderboard",
  among: "Among",
  everyone: "Everyone",
  /** @param {number} matches @param {number} wins */
  record: (matches, wins) => `${some(matches, "match", "matches")}, ${wins} won`,
  nobodyRated: "Nobody has played a rated match yet. Be the first!",
  noFriendRated: "Neither you nor your friends have played a rated match yet.",
  /** @param {number} rank */
  yourRank: (rank) => `You are number ${rank}.`,
  guestsUnrated: "Rated matches need an account. You keep your name and your matches.",
  howToBeRated: "To be on this list, challenge a friend to a rated match, or open a rated table.",
  openRatedTable: "Open a table",
};

/** @type {typeof en} */
const fr = {
  showMore: "Voir plus",
  share: "Partager",
  copyLink: "Copier le lien",
  copied: "Copié. Vous pouvez le coller dans un message.",
  copyByHand: "Copiez ce texte",
  qrOf: (url) => `Code QR de ${url}`,
  game: "Jeu",
  register: "Créer un compte",

  seeProfile: "Voir le profil",
  thisIsYou: "C’est vous.",
  playerGone: "Cette personne n’est plus là.",
  online: "En ligne",
  away: "Hors ligne",
  youBlocked: "Vous avez bloqué cette personne",
  friendships: { friend: "Vous êtes amis", sent: "En attente de sa réponse", received: "Vous demande en ami" },
  score: (wins, draws, losses) =>
    `${quelques(wins, "gagnée")}, ${draws ? `${quelques(draws, "nulle")}, ` : ""}${quelques(losses, "perdue")}`,
  yourScore: (score) => `Votre score : ${score}`,
  challenge: "Défier",
  addFriend: "Ajouter en ami",
  acceptRequest: "Accepter en ami",
  declineRequest: "Refuser",
  withdrawRequest: "Annuler la demande",
  removeFriend: "Retirer des amis",
  needsCode: "Pour devenir amis, donnez-lui votre code ami.",
  block: "Bloquer",
  unblock: "Débloquer",
  report: "Signaler",
  nowFriends: (name) => `${name} et vous êtes maintenant amis.`,
  requestSent: (name) => `Demande envoyée à ${name}.`,
  declined: (name) => `Demande refusée : ${name}.`,
  withdrawn: (name) => `Votre demande à ${name} est annulée.`,
  askRemove: (name) => `Retirer ${name} de vos amis ?`,
  notTold: "Aucun message ne lui sera envoyé.",
  removed: (name) => `${name} ne fait plus partie de vos amis.`,
  askBlock: (name) => `Bloquer ${name} ?`,
  blockMeans:
    "Vous ne serez plus amis, vous ne commencerez plus de partie ensemble, et vous ne verrez ni ses invitations ni ses réactions. Personne ne le lui dira. Vous pourrez annuler dans Amis.",
  blocked: (name) => `Vous avez bloqué ${name}.`,
  unblocked: (name) => `Vous avez débloqué ${name}.`,
  askReport: (name) => `Signaler ${name}`,
  whatHappened: "Que se passe-t-il ?",
  reasons: {
    offensive_name: "Son nom est grossier",
    harassment: "Cette personne m’embête",
    cheating: "Elle triche",
    stalling: "Elle fait exprès de me faire attendre",
    other: "Autre chose",
  },
  reportMeans: "Un modérateur va regarder. Cette personne ne saura pas qui l’a signalée.",
  reported: "Merci. Un modérateur va regarder.",

  friends: "Amis",
  myFriends: "Mes amis",
  noFriends: "Pas encore d’amis. Donnez votre code à quelqu’un, ou saisissez le sien.",
  requests: "Demandes d’ami",
  sentRequests: "Demandes envoyées",
  opponents: "Adversaires récents",
  noOpponents: "Les personnes avec qui vous jouez seront listées ici.",
  myCode: "Mon code ami",
  codeAdvice: "Ne le donnez qu’à des gens que vous connaissez.",
  showQr: "Code QR",
  scanMe: "Scannez pour m’ajouter",
  newCode: "Changer de code",
  askNewCode: "Changer de code ami ?",
  newCodeMeans: "L’ancien code et son lien ne marcheront plus. Vous gardez vos amis.",
  codeChanged: "Vous avez un nouveau code ami.",
  addByCode: "Ajouter un ami",
  theirCode: "Son code ou son lien",
  sendRequest: "Envoyer une demande",
  myProfile: "Mon profil",
  blockedPlayers: "Joueurs bloqués",
  nobodyBlocked:
    "Vous n’avez bloqué personne. Pour bloquer quelqu’un, touchez son nom dans une partie ou une liste.",
  blockedMeans: "Vous ne rencontrez plus ces personnes. Elles ne le savent pas.",
  backToFriends: "Retour aux amis",
  friendLink: "Devenir amis ?",
  friendLinkMeans:
    "Ce lien est le code ami de quelqu’un. N’envoyez une demande que si vous savez qui vous l’a donné.",
  ownLink: "C’est votre propre lien",
  ownLinkMeans: "Envoyez-le à un ami. En l’ouvrant, il pourra vous demander en ami.",

  challengeTitle: (name) => `Défier ${name}`,
  cannotChallenge: "Vous pouvez défier vos amis, et vos anciens adversaires qui le permettent.",
  rules: "Règles",
  pace: "Temps par tour",
  clock: (seconds) => (seconds ? lasting(seconds) : "Sans limite"),
  rated: "Partie classée : elle compte au classement",
  sendChallenge: "Envoyer le défi",
  startsOnAccept: (name) => `La partie commence dès que ${name} accepte.`,

  played: "Jouées",
  won: "Gagnées",
  tied: "Nulles",
  lostCount: "Perdues",
  rating: "Cote",
  rank: "Rang",
  notPlayed: "Aucune partie terminée pour l’instant.",
  notRated: "Pas encore de cote : elle vient avec la première partie classée.",
  ratingOverTime: (game) => `Cote à ${game} au fil du temps`,
  ratingAfter: (rating, matches, day) =>
    `${rating} après ${quelques(matches, "partie classée", "parties classées")}, le ${day}`,
  ratingAtFirst: "Toute cote commence à 0",
  leaderboard: "Classement",
  among: "Parmi",
  everyone: "Tout le monde",
  record: (matches, wins) => `${quelques(matches, "partie")}, ${quelques(wins, "gagnée")}`,
  nobodyRated: "Personne n’a encore joué de partie classée. À vous de commencer !",
  noFriendRated: "Ni vous ni vos amis n’avez encore joué de partie classée.",
  yourRank: (rank) => `Vous êtes numéro ${rank}.`,
  guestsUnrated: "Il faut un compte pour les parties classées. Vous gardez votre nom et vos parties.",
  howToBeRated: "Pour figurer ici, défiez un ami en partie classée, ou ouvrez une table classée.",
  openRatedTable: "Ouvrir une table",
};

export const t = inMyLanguage(en, fr);
