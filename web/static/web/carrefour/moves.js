/**
 * An action as someone else would show it: where to press, where it lies, and what it is called.
 *
 * @import {Game} from "../games.js"
 * @import {Action, CarrefourView, Frame} from "../wire.js"
 * @import {Draft} from "./hand.js"
 */
import { spelling } from "./crossroads.js";

/** @param {string} name */
const choice = (name) => `[data-choice="${name}"]`;
/** @param {Frame} frame @param {Action} action */
const armOf = ({ turn }, { arm }) => `[data-view="/tables/${turn}/arms/${arm}"]`;
/** @param {Action} action */
const cardOf = ({ seat, card }) => `[data-spot="corner ${seat} ${card}"], [data-spot="corner shared ${card}"]`;
/** @param {Action} action */
const pileOf = ({ pile }) => `[data-spot="pile ${pile}"]`;

/** @param {Action[]} actions @param {Frame<CarrefourView>} frame @param {Partial<Draft>} draft */
export function nextPress([action], frame, { take, arm, scrapping }) {
  const { type } = action;
  if (type === "scrap" && scrapping) return armOf(frame, action);
  if (type !== "place" && type !== "take") {
    if (take || scrapping || arm !== undefined) return choice("cancel");
    return type === "draw" ? pileOf(action) : choice(type);
  }
  const picked = type === "place" || take?.card === action.card;
  if (scrapping || (arm !== undefined && (arm !== action.arm || !picked))) return choice("cancel");
  if (!picked) return cardOf(action);
  if (arm === undefined) return armOf(frame, action);
  // A word that cannot grow is offered no way to stay open.
  return action.close ? choice("close") : `${choice("keep")}, ${choice("close")}:last-child`;
}

/** @type {NonNullable<Game["picture"]>} */
export function picture(action, frame) {
  const spots = {
    draw: [pileOf(action)],
    place: [armOf(frame, action), '[data-spot="held"]'],
    take: [armOf(frame, action), cardOf(action)],
    scrap: [armOf(frame, action)],
    discard: ['[data-spot="held"]'],
  }[action.type];
  return { frame, spots: spots ?? [`[data-view="/tables/${frame.turn}/capital"]`] };
}

/** @type {Game["describe"]} */
export function describe(action, { view, turn }, t) {
  const table = view.tables[turn ?? 0];
  const arm = "arm" in action ? spelling(table, table.arms[Number(action.arm)]) : "";
  const card = t.card(String(action.card ?? view.held));
  const way = t.arms[Number(action.arm)];
  return t.carrefourMoves[action.type]({ card, arm, way, close: !!action.close, pile: Number(action.pile) + 1 });
}

/** @type {NonNullable<Game["doubt"]>} */
export function doubt({ events, view, you }, refusal) {
  const failure = events.find((event) => event.type === "close_failed");
  const code = refusal ? refusal.code : failure?.reason;
  if (!["not_a_word", "same_family", "no_such_start"].includes(code ?? "")) return null;
  if (refusal?.words) return { word: refusal.words[0], others: refusal.words.slice(1) };
  /** @type {CarrefourView["tables"][number]} */
  const table = view.tables[(refusal ? you : failure?.seat) ?? 0];
  const laid = spelling(table, table.arms[Number(refusal ? refusal.action.arm : failure?.arm)]);
  const word = refusal ? (refusal.action.word ?? laid + (refusal.action.card ?? view.held)) : laid;
  const others = code === "same_family" ? table.arms.flatMap(({ word }) => word ?? []) : [];
  return { word: String(word).toLowerCase(), others };
}
