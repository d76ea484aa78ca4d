/**
 * An action as someone else would show it: where to press, where it lies, and what it is called.
 *
 * @import {Game} from "../games.js"
 * @import {Action, Frame} from "../wire.js"
 * @import {Draft} from "./hand.js"
 */
import { lineFrom, slotName } from "./geometry.js";
import { describe as sidesOf, tried, turned } from "./roof.js";

/** @param {unknown} row @param {unknown} col */
const tile = (row, col) => `.tile[data-key="${row} ${col}"]`;

/** @param {Action[]} actions @param {Frame} _frame @param {Partial<Draft>} draft */
export function nextPress(actions, _frame, draft) {
  const [{ type, row, col, slot }] = actions;
  if (type === "draw_gutter") return `[data-choice="${draft.row === undefined ? type : "cancel"}"]`;
  const fields = /** @type {const} */ (["row", "col", "slot", "degrees"]);
  if (actions.some((action) => fields.every((name) => action[name] === draft[name]))) return '[data-choice="confirm"]';
  return type === "rotate" ? tile(row, col) : `[data-key="slot ${slot}"]`;
}

/** @type {NonNullable<Game["picture"]>} */
export function picture(action, frame) {
  const { view } = frame;
  if (action.type === "draw_gutter") return { frame, spots: [".face-down"] };
  const cells = action.type === "insert" ? lineFrom(Number(action.slot), view.size) : [{ x: action.col, y: action.row }];
  return {
    frame: { ...frame, view: { ...view, grid: tried(view, /** @type {Partial<Draft>} */ (action)), held: null } },
    spots: cells.map(({ x, y }) => tile(y, x)),
  };
}

/** @type {Game["describe"]} */
export function describe({ type, row, col, slot, degrees }, { view }, t) {
  if (type === "draw_gutter") return t.drawGutter;
  if (type === "rotate") return t.rotateMove(t.cell(Number(row) + 1, Number(col) + 1), Number(degrees) / 90);
  return t.insertMove(slotName(Number(slot), view.size, t), sidesOf(turned(view.held, Number(degrees)), t));
}
