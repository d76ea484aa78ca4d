/** The replay's words, and the review's. The coach's own sentences come from the server. */
import { inMyLanguage } from "../app.js";

/** @param {string} language */
function figures(language) {
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  const signed = new Intl.NumberFormat(language, { style: "percent", signDisplay: "exceptZero" });
  return { percent: percent.format, change: (/** @type {number} */ by) => signed.format(by).replace("-", "−") };
}

const en = {
  ...figures("en"),
  replay: "Replay",
  backToMatch: "Back to the match",
  step: "Step",
  /** @param {number} step @param {number} last */
  stepOf: (step, last) => `Step ${step} of ${last}`,
  controls: {
    first: "First step",
    back: "Previous step",
    play: "Play",
    pause: "Pause",
    forward: "Next step",
    last: "Last step",
  },
  review: "The coach’s review",
  reviewing: "The coach is reviewing the match…",
  reviewingWhy: "The coach is going over every move. Meanwhile, you can step through the match.",
  chances: "Chances of winning",
  /** @param {string} goal */
  chartShows: (goal) => `The chart under the board: ${goal[0].toLowerCase()}${goal.slice(1)}.`,
  moments: "Moments that mattered",
  noMoments: "Nobody made a big mistake. Well played!",
  luckyCards: "The luck of the cards",
  player: "Player",
  luck: "Luck",
  mistakes: "Mistakes",
  hints: "Hints",
  unit: "Each figure adds up the chances gained or lost over the whole match.",
  asTable: "The chart as a table",
  sides: { played: "Played:", better: "Better:" },
  show: { played: "Played", better: "Better" },
  nextMoment: "Next",
  backToReplay: "Back to the replay",
  whatWasBetter: "See better",
};

/** @type {typeof en} */
const fr = {
  ...figures("fr"),
  replay: "Revoir",
  backToMatch: "Retour à la partie",
  step: "Étape",
  stepOf: (step, last) => `Étape ${step} sur ${last}`,
  controls: {
    first: "Première étape",
    back: "Étape précédente",
    play: "Lecture",
    pause: "Pause",
    forward: "Étape suivante",
    last: "Dernière étape",
  },
  review: "L’analyse du coach",
  reviewing: "Le coach analyse la partie…",
  reviewingWhy: "Le coach revoit chaque coup. En attendant, vous pouvez parcourir la partie.",
  chances: "Chances de gagner",
  chartShows: (goal) => `La courbe sous le plateau : ${goal[0].toLowerCase()}${goal.slice(1)}.`,
  moments: "Les moments clés",
  noMoments: "Personne n’a fait de grosse erreur. Bien joué !",
  luckyCards: "Le hasard des cartes",
  player: "Joueur",
  luck: "Hasard",
  mistakes: "Erreurs",
  hints: "Conseils",
  unit: "Chaque nombre additionne les chances gagnées ou perdues sur toute la partie.",
  asTable: "La courbe en tableau",
  sides: { played: "Joué :", better: "Mieux :" },
  show: { played: "Joué", better: "Mieux" },
  nextMoment: "Suivant",
  backToReplay: "Retour au déroulé",
  whatWasBetter: "Voir mieux",
};

export const t = inMyLanguage(en, fr);
