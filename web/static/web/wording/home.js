import { inMyLanguage } from "../app.js";
import { quelques, some } from "./plurals.js";

const en = {
  erased: "Your profile is erased. If you play again, it will be as a new guest.",
  tagline: "Pull up a chair",
  pitch: "Card games, against a bot or with friends. No account, nothing to install.",
  /** @param {number} min @param {number} max */
  seatRange: (min, max) => `${min} to ${max} players`,
  learn: "Learn to play in 2 minutes",
  lesson: "Lesson",
  botLevel: "Bot’s level",
  playBot: "Play against a bot",
  playSolo: "Play solo",
  together: "Two on one screen",
  inviteFriend: "Invite a friend",
  customise: "More options",
  todaysDeal: "Today’s deal",
  sameCards: "The same cards for all",
  /** @param {number} days */
  streak: (days) => `${some(days, "day")} in a row`,
  /** @type {Record<string, string>} */
  deals: { new: "To play", playing: "Continue", done: "✓ Done" },
};

/** @type {typeof en} */
const fr = {
  erased: "Votre profil est effacé. Si vous rejouez, ce sera en nouvel invité.",
  tagline: "Prenez place",
  pitch: "Des jeux de cartes, contre un robot ou entre amis. Sans compte, sans rien installer.",
  seatRange: (min, max) => `${min} à ${max} joueurs`,
  learn: "Apprendre en 2 minutes",
  lesson: "Leçon",
  botLevel: "Niveau du robot",
  playBot: "Jouer contre un robot",
  playSolo: "En solo",
  together: "À deux sur un écran",
  inviteFriend: "Inviter un ami",
  customise: "Plus d’options",
  todaysDeal: "Donne du jour",
  sameCards: "La même pour tous",
  streak: (days) => `${quelques(days, "jour")} de suite`,
  deals: { new: "À jouer", playing: "Continuer", done: "✓ Jouée" },
};

export const t = inMyLanguage(en, fr);
