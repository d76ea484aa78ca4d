import { inMyLanguage } from "../app.js";
import { number } from "./figures.js";
import { quelques, some } from "./plurals.js";

const MOST_WINNERS = 3;
const CUT_SHORT =
  "The matches under way stop and count as draws, whoever is ahead. A player who has had a turn and never moved loses.";
const ECOURTEES =
  "Les parties en cours s’arrêtent et comptent comme nulles, même si quelqu’un mène. Qui a eu la main sans jamais jouer perd.";

const en = {
  tournaments: "Tournaments",
  myTournaments: "My tournaments",
  noTournaments: "The tournaments that you join or organise will be listed here.",
  joinOne: "Join a tournament",
  code: "The organiser’s code",
  makeOne: "Organise one",
  makeWhy: "For a class, a club or a few friends. Rounds are paired and dealt by themselves.",

  // Making one
  newTournament: "New tournament",
  nameLabel: "Tournament’s name",
  nameExample: "The Friday Cup",
  format: "Who plays whom",
  /** @type {Record<string, string>} */
  formats: { swiss: "Swiss", round_robin: "All play all" },
  /** @type {Record<string, string>} */
  formatsMean: {
    swiss:
      "In each round, you meet someone with about as many points. Nobody is knocked out. Best for a class.",
    round_robin: "Everyone meets everyone once. Best for a small group.",
  },
  rounds: "Rounds",
  asNeeded: "Automatic",
  pause: "Break between",
  noPause: "None",
  iPlayToo: "I play too",
  create: "Create the tournament",

  // Joining
  organisedBy: "Organised by",
  by: "by",
  enter: "Join the tournament",
  lateEntry: "It has started. You will play from the next round.",
  over: "This tournament is over.",
  closed: "This tournament takes no more players.",
  deadCode: "No tournament has this code",
  deadCodeWhy: "The link may be cut short, or the code may have a typo.",
  typeCode: "Type a code",
  notYours:
    "This tournament does not exist, or you are not in it. To join one, ask its organiser for the code.",

  // Following
  /** @param {number} count */
  entered: (count) => (count ? `${some(count, "player has", "players have")} joined.` : "Waiting for players."),
  /** @param {number} count */
  stillPlaying: (count) => `${some(count, "match is", "matches are")} under way.`,
  /** @param {string} time */
  nextRoundIn: (time) => `Next round in ${time}.`,
  dealing: "The next round is being dealt…",
  wasCancelled: "It was cancelled, and has no winner.",
  /** @param {string[]} names */
  winners: (names) =>
    names.length > MOST_WINNERS
      ? `${names.length} players share first place!`
      : `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 ? "win" : "wins"}!`,
  codeToJoin: "Code to join",
  scanToJoin: "Scan this to join",
  entrants: "Players",
  nobodyYet: "Nobody has joined yet. Give them the code.",
  standings: "Standings",
  /** @type {Record<string, string>} */
  scoring: {
    swiss: "A win is 1 point, and a draw is half. The tie-break adds up the points of your opponents.",
    round_robin:
      "A win is 1 point, and a draw is half. The tie-break adds up the points of those you beat, and half for a draw.",
  },
  /** @param {string} value */
  tieBreak: (value) => `tie-break ${value}`,
  /** @param {number} rounds */
  byes: (rounds) => `${rounds} with no opponent`,
  /** @type {Record<string, string>} */
  absences: { withdrawn: "Has left", removed: "Removed" },
  /** @param {number} round */
  tablesOf: (round) => `Matches of round ${round}`,
  /** @param {number} round */
  round: (round) => `Round ${round}`,
  underWay: "Playing",
  noOpponent: "No opponent",
  /** @type {Record<string, string>} */
  results: { forfeit: "forfeit", unplayed: "not played" },
  /** @param {number} points */
  pointsWon: (points) => `${number(points)} pt`,
  myPart: "My tournament",
  rank: "Rank",
  points: "Points",
  playMyMatch: "Play my match",
  youAreIn: "You are in! Your first match will open when the organiser starts.",
  betweenMatches: "Nothing to play just now. If you have another match, it will open by itself.",
  playToo: "Play too",
  withdraw: "Leave the tournament",
  askWithdraw: "Leave the tournament?",
  withdrawMeans: "You lose a match that is under way. Your earlier results stay.",
  youWithdrew: "You are no longer being paired.",
  comeBack: "Come back",

  // Organising
  organise: "Organise",
  start: "Start the tournament",
  projector: "Show on a big screen",
  skipBreak: "Start the next round now",
  endRound: {
    label: "End the round",
    question: "End this round now?",
    detail: CUT_SHORT,
  },
  finish: {
    label: "Finish now",
    question: "Finish the tournament now?",
    detail: `${CUT_SHORT} A round that has only just begun does not count.`,
  },
  callOff: {
    label: "Call it off",
    question: "Call off the tournament?",
    detail: "Its matches stop, and nobody wins. This cannot be undone.",
  },
  remove: "Remove",
  /** @param {string} name */
  removeName: (name) => `Remove ${name}`,
  /** @param {string} name */
  askRemove: (name) => `Remove ${name} from the tournament?`,
  removeMeans: "They lose a match that is under way, and cannot come back.",

  // The projector
  goTo: "To join, go to",
  leaveProjector: "Back",
  fullScreen: "Full screen",
  previous: "Previous players",
  next: "Next players",
  hold: "Hold",
  turnPages: "Turn pages",
  /** @param {number} first @param {number} last @param {number} all */
  shownOf: (first, last, all) => `${first}–${last} of ${all}`,
};

/** @type {typeof en} */
const fr = {
  tournaments: "Tournois",
  myTournaments: "Mes tournois",
  noTournaments: "Les tournois que vous rejoignez ou organisez seront listés ici.",
  joinOne: "Rejoindre un tournoi",
  code: "Le code de l’organisateur",
  makeOne: "En organiser un",
  makeWhy: "Pour une classe, un club ou quelques amis. Les rondes s’enchaînent toutes seules.",

  newTournament: "Nouveau tournoi",
  nameLabel: "Nom du tournoi",
  nameExample: "La coupe du vendredi",
  format: "Qui joue contre qui",
  formats: { swiss: "Système suisse", round_robin: "Tous contre tous" },
  formatsMean: {
    swiss:
      "À chaque ronde, on affronte quelqu’un qui a à peu près autant de points. Personne n’est éliminé. Idéal pour une classe.",
    round_robin: "Chacun affronte tous les autres, une fois. Idéal pour un petit groupe.",
  },
  rounds: "Rondes",
  asNeeded: "Auto",
  pause: "Pause entre deux",
  noPause: "Aucune",
  iPlayToo: "Je joue aussi",
  create: "Créer le tournoi",

  organisedBy: "Organisé par",
  by: "par",
  enter: "Rejoindre le tournoi",
  lateEntry: "Il a commencé. Vous jouerez à partir de la prochaine ronde.",
  over: "Ce tournoi est terminé.",
  closed: "Ce tournoi n’accepte plus de joueurs.",
  deadCode: "Aucun tournoi n’a ce code",
  deadCodeWhy: "Le lien est peut-être coupé, ou le code mal recopié.",
  typeCode: "Saisir un code",
  notYours:
    "Ce tournoi n’existe pas, ou vous n’en faites pas partie. Pour en rejoindre un, demandez son code à l’organisateur.",

  entered: (count) =>
    count ? `${quelques(count, "joueur inscrit", "joueurs inscrits")}.` : "On attend les joueurs.",
  stillPlaying: (count) => `${quelques(count, "partie")} en cours.`,
  nextRoundIn: (time) => `Prochaine ronde dans ${time}.`,
  dealing: "On distribue la prochaine ronde…",
  wasCancelled: "Il a été annulé, et n’a pas de vainqueur.",
  winners: (names) =>
    names.length > MOST_WINNERS
      ? `${names.length} joueurs se partagent la première place !`
      : `${new Intl.ListFormat("fr").format(names)} ${names.length > 1 ? "gagnent" : "gagne"} !`,
  codeToJoin: "Code pour rejoindre",
  scanToJoin: "Scannez pour rejoindre",
  entrants: "Joueurs",
  nobodyYet: "Personne n’est encore inscrit. Donnez-leur le code.",
  standings: "Classement",
  scoring: {
    swiss:
      "Une victoire vaut 1 point, une nulle un demi. Le départage additionne les points de vos adversaires.",
    round_robin:
      "Une victoire vaut 1 point, une nulle un demi. Le départage additionne les points de ceux que vous avez battus, et la moitié pour une nulle.",
  },
  tieBreak: (value) => `départage ${value}`,
  byes: (rounds) => `${rounds} sans adversaire`,
  absences: { withdrawn: "A quitté le tournoi", removed: "Hors tournoi" },
  tablesOf: (round) => `Parties de la ronde ${round}`,
  round: (round) => `Ronde ${round}`,
  underWay: "En cours",
  noOpponent: "Sans adversaire",
  results: { forfeit: "forfait", unplayed: "non jouée" },
  pointsWon: (points) => `${number(points)} pt`,
  myPart: "Mon tournoi",
  rank: "Rang",
  points: "Points",
  playMyMatch: "Jouer ma partie",
  youAreIn: "Vous y êtes ! Votre première partie s’ouvrira quand l’organisateur lancera le tournoi.",
  betweenMatches: "Rien à jouer pour l’instant. S’il vous reste une partie, elle s’ouvrira toute seule.",
  playToo: "Jouer aussi",
  withdraw: "Quitter le tournoi",
  askWithdraw: "Quitter le tournoi ?",
  withdrawMeans: "Vous perdez une partie en cours. Vos résultats passés restent.",
  youWithdrew: "On ne vous donne plus d’adversaire.",
  comeBack: "Revenir",

  organise: "Organiser",
  start: "Lancer le tournoi",
  projector: "Afficher sur grand écran",
  skipBreak: "Lancer la ronde suivante",
  endRound: {
    label: "Arrêter la ronde",
    question: "Arrêter cette ronde maintenant ?",
    detail: ECOURTEES,
  },
  finish: {
    label: "Terminer",
    question: "Terminer le tournoi maintenant ?",
    detail: `${ECOURTEES} Une ronde à peine commencée ne compte pas.`,
  },
  callOff: {
    label: "Tout annuler",
    question: "Annuler tout le tournoi ?",
    detail: "Ses parties s’arrêtent, et personne ne gagne. C’est définitif.",
  },
  remove: "Exclure",
  removeName: (name) => `Exclure ${name}`,
  askRemove: (name) => `Exclure ${name} du tournoi ?`,
  removeMeans: "Cette personne perd sa partie en cours, et ne peut pas revenir.",

  goTo: "Pour participer, allez sur",
  leaveProjector: "Retour",
  fullScreen: "Plein écran",
  previous: "Joueurs précédents",
  next: "Joueurs suivants",
  hold: "Figer",
  turnPages: "Faire défiler",
  shownOf: (first, last, all) => `${first}–${last} sur ${all}`,
};

export const t = inMyLanguage(en, fr);
