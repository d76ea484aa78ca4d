/**
 * From presses to actions. A move is tried on the board first, and only then confirmed.
 *
 * @import {Controls} from "../games.js"
 * @import {ChabyrintheView, Frame} from "../wire.js"
 * @typedef {{row: number, col: number, slot: number, degrees: number}} Draft
 */

export class Hand {
  /** @param {Frame<ChabyrintheView>} frame @param {Controls<Draft>} controls */
  constructor(frame, controls) {
    this.legal = frame.legal;
    this.controls = controls;
    this.draft = controls.draft;
    this.degrees = this.draft.degrees ?? 0;
    this.walks = controls.foreseen.filter((event) => event.type === "cat_won");
  }

  /** @param {string} type */
  may(type) {
    return this.legal.some((action) => action.type === type);
  }

  /** The legal action that the draft stands for, once it is whole. @param {Partial<Draft>} draft */
  action(draft = this.draft) {
    return this.legal.find(
      ({ row, col, slot, degrees }) =>
        row === draft.row && col === draft.col && slot === draft.slot && degrees === (draft.degrees ?? 0),
    );
  }

  /** @param {number} row @param {number} col */
  isTurning(row, col) {
    return this.draft.row === row && this.draft.col === col;
  }

  /** @param {number} row @param {number} col */
  turn(row, col) {
    const degrees = this.isTurning(row, col) ? this.degrees + 90 : 90;
    this.#try(degrees === 360 ? {} : { row, col, degrees });
  }

  turnHeld() {
    this.#try({ ...this.draft, degrees: (this.degrees + 90) % 360 });
  }

  /** @param {number} slot */
  push(slot) {
    this.#try({ slot, degrees: this.degrees });
  }

  /** @param {Partial<Draft>} draft */
  #try(draft) {
    this.controls.choose(draft);
    const action = this.action(draft);
    if (action) this.controls.preview(action);
  }
}
