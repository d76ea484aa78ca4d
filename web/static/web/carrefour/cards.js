/** @import {Attributes} from "../dom.js" */
import { image } from "../art.js";
import { h, svg } from "../dom.js";

/** @param {string} card */
export const isJoker = (card) => card === "?" || card === "*";

/** @param {string} card @param {Attributes} [attributes] @param {string} [reading] What a joker stands for. */
export function drawCard(card, attributes = {}, reading = "") {
  const joker = isJoker(card);
  const kind = joker ? "joker" : "aeiouy".includes(card.toLowerCase()) ? "vowel" : "consonant";
  const face = joker ? reading || jesterHat() : card;
  return h("span.card", { "data-kind": kind, "aria-hidden": true, ...attributes }, h("span.face", {}, face));
}

const jesterHat = () => svg("svg", { viewBox: "0 0 24 24" }, image("carrefour", "hat", 24));
