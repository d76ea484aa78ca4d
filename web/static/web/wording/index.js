import { en } from "./en.js";
import { fr } from "./fr.js";

/** French has this type too, so a line that one language lacks is a type error. @typedef {typeof en} Wording */

/** @param {string} language A tag, such as `fr-CA`. @returns {Wording} */
export const wording = (language) => (language.toLowerCase().startsWith("fr") ? fr : en);
