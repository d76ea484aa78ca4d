import { DATE, duration } from "./duration.js";
import { match } from "./fr-match.js";
import { fr as site } from "./site.js";

/** @type {import("./index.js").Wording} */
export const fr = {
  ...site,
  ...match,

  // The front page
  bot: (level) => `Robot : ${level}`,
  searching: "On vous cherche un adversaire…",
  botIfNobody: "Si personne ne vient, un robot prendra la place.",
  waitForPeople: "Attendre quelqu’un : pas de robot",
  keepThisOpen: "Gardez cette page ouverte. La partie commencera dès que quelqu’un viendra.",
  searchOver: "La recherche s’est arrêtée. Relancez-la depuis l’accueil.",

  // Tables
  newTable: (game) => `Une table de ${game}`,
  players: "Joueurs",
  preset: "Règles",
  ownPreset: "À ma façon",
  clock: "Chronomètre",
  duration: (seconds) => duration(seconds, "j"),
  perTurn: (seconds) => (seconds ? `${duration(seconds, "j")} par tour` : "Sans chronomètre"),
  deck: "Jeu de cartes",
  defaultDeck: "Par défaut",
  standIn: (name) => `${name} (notre répartition)`,
  makePublic: "Publique : chacun peut s’asseoir ou regarder",
  openTable: "Ouvrir la table",
  public: "Publique",
  private: "Privée",
  options: {
    short: { label: "Partie courte" },
    play_on: { label: "Continuer pour classer tout le monde" },
    placement: {
      label: "Pose d’une carte",
      values: { checked: "Doit mener à un mot", free: "Jugée à la clôture" },
    },
    hard_capitals: { label: "Distribuer aussi K, Q, W, X, Y et Z" },
    size: { label: "Toit", values: { 3: "3 × 3, Chatons", 4: "4 × 4" } },
    must_rotate: { label: "Au moins une rotation par tour" },
    hints: { label: "Montrer où une carte convient", values: { false: "Sans aide" } },
    fair_start: { label: "Départ équitable, sans passer son tour" },
  },
  invitedBy: (host, game) =>
    host ? `${host} vous invite à jouer à ${game}` : `On vous invite à jouer à ${game}`,
  takeSeat: (free) => (free > 1 ? `Prendre une des ${free} places` : "Prendre la place"),
  codeForApp: "Vous jouez dans une appli ? Saisissez-y ce code.",
  alreadyPlaying: "La partie a déjà commencé à cette table.",
  tableFull: "Toutes les places de cette table sont prises. Cette page vous dira si l’une se libère.",
  ratedTable: "Cette table est classée : rejoignez-la depuis une appli, avec un compte.",
  tableClosed: "Cette table est fermée.",
  removed: "On vous a retiré de cette table.",
  youRemoved: (name) => `${name} ne pourra pas revenir à cette table.`,
  adminsTable: (until) =>
    `Votre enseignant ou organisateur tient cette table. Elle est ouverte jusqu’au ${until.toLocaleString("fr", DATE)}.`,
  deadInvite: "Cette invitation ne mène nulle part",
  deadInviteWhy:
    "La table est fermée, ou le code est mal recopié. Demandez un nouveau lien, ou saisissez le code.",
  host: "Hôte",
  ready: "Prêt",
  notReady: "Pas prêt",
  imReady: "Je suis prêt",
  unready: "Je ne suis pas prêt",
  remove: (name) => `Retirer ${name}`,
  freeChair: "Place libre",
  freeChairOrBot: "Place libre. Pour un robot ?",
  addBot: (level) => `Ajouter un robot : ${level}`,
  sendInvite: "Envoyez le lien, ou dictez le code",
  copyLink: "Copier le lien",
  share: "Partager",
  copied: "Le lien est copié.",
  copyByHand: "Le lien est sélectionné : copiez-le.",
  start: "Lancer la partie",
  leave: "Quitter la table",
  awaitPlayers: "En attente de joueurs…",
  awaitReady: "On attend que tout le monde soit prêt…",
  awaitHost: "On attend que l’hôte lance la partie…",
  awaitAdmin: "On attend que votre enseignant ou organisateur lance la partie…",
  startsWhenFull: "La partie commencera d’elle-même quand toutes les places seront prises.",

  // From one match to the next
  rematch: "Revanche",
  awaitRematch: "On attend les autres…",
  backToTable: "Retour à la table",
};
