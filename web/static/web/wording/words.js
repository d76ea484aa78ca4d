/** The dictionary's words. */
import { inMyLanguage } from "../app.js";

const en = {
  dictionary: "Dictionary",
  frenchWord: "A French word",
  lettersOnly: "Letters only, with no space or hyphen",
  lookUp: "Look up",
  lookingUp: "Turning the pages…",
  notAWord: "This word is not in the game’s dictionary. Names, abbreviations and words with a hyphen do not count.",
  noDefinition: "This word may be played, but we have no definition for it.",
  /** @param {string} source */
  definitionsFrom: (source) => `Definitions in French, from the ${source}.`,
  /** @param {string} reason */
  sameFamily: (reason) => `These words are of one family: ${reason}.`,
  disagree: "I disagree…",
  disputeHow: "Someone will read your objection. It can change later matches, but not one that has begun.",
  claimValid: "Send: this is a real word",
  claimInvalid: "Send: this word should not count",
  claimUnrelated: "Send: they are of different families",
  disputeSent: "Thank you. Your objection has been sent.",
  alreadyCorrected: "You are right, and it is already corrected for new matches.",
};

/** @type {typeof en} */
const fr = {
  dictionary: "Dictionnaire",
  frenchWord: "Un mot",
  lettersOnly: "Des lettres seulement, sans espace ni trait d’union",
  lookUp: "Chercher",
  lookingUp: "On tourne les pages…",
  notAWord:
    "Ce mot n’est pas dans le dictionnaire du jeu. Les noms propres, les abréviations et les mots à trait d’union ne comptent pas.",
  noDefinition: "Ce mot peut se jouer, mais nous n’en avons pas la définition.",
  definitionsFrom: (source) => `Définitions du ${source}.`,
  sameFamily: (reason) => `Ces mots sont de la même famille : ${reason}.`,
  disagree: "Je ne suis pas d’accord…",
  disputeHow: "Quelqu’un lira votre objection. Elle peut changer les parties à venir, pas une partie commencée.",
  claimValid: "Envoyer : ce mot existe",
  claimInvalid: "Envoyer : ce mot ne devrait pas compter",
  claimUnrelated: "Envoyer : leurs familles diffèrent",
  disputeSent: "Merci. Votre objection est envoyée.",
  alreadyCorrected: "Vous avez raison, et c’est déjà corrigé pour les nouvelles parties.",
};

export const t = inMyLanguage(en, fr);
