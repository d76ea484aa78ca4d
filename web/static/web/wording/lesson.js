/** What surrounds a lesson. Its steps are worded by the server. */
import { inMyLanguage } from "../app.js";

const en = {
  /** @param {number} part @param {number} parts */
  part: (part, parts) => `Lesson, part ${part} of ${parts}`,
  progress: "Progress of the lesson",
  followTheRing: "Press what the pink ring shows. There is no clock, and a mistake costs nothing.",
  next: "Next",
  startAgain: "Start again",
  skip: "Skip the lesson",
  ready: "You know how to play!",
  straightIn: "Ready to play?",
  realMatchIs: "Try a real match against an easy robot. There is no clock, and you may ask for a hint.",
  realMatch: "Play a real match",
  lessonAgain: "Lesson again",
};

/** @type {typeof en} */
const fr = {
  part: (part, parts) => `Leçon, étape ${part} sur ${parts}`,
  progress: "Avancée de la leçon",
  followTheRing: "Touchez ce que montre l’anneau rose. Rien ne presse, et se tromper ne coûte rien.",
  next: "Suite",
  startAgain: "Recommencer",
  skip: "Passer la leçon",
  ready: "Vous savez jouer !",
  straightIn: "On joue ?",
  realMatchIs: "Essayez une vraie partie contre un robot facile. Rien ne presse, et vous pourrez demander conseil.",
  realMatch: "Jouer une vraie partie",
  lessonAgain: "Refaire la leçon",
};

export const t = inMyLanguage(en, fr);
