/**
 * How each game is drawn.
 *
 * @import {Action, Frame, GameEvent} from "./wire.js"
 * @import {Wording} from "./wording/index.js"
 */
import { plain } from "./plain/index.js";

/**
 * What a board is given when its viewer may move.
 * @template Draft
 * @typedef {object} Controls
 * @property {Partial<Draft>} draft The move being put together. Each new frame empties it.
 * @property {(draft: Partial<Draft>) => void} choose Replace the draft, and redraw.
 * @property {(action: Action) => void} play
 * @property {(action: Action) => void} preview Ask what an action would do, into `foreseen`.
 * @property {GameEvent[]} foreseen
 * @property {boolean} hints
 */

/**
 * The board was redrawn before its animation starts, so it can be played on all the while.
 * @typedef {object} Scene
 * @property {HTMLElement} root
 * @property {Frame} frame
 * @property {Frame} previous
 * @property {Map<string, DOMRect>} places Where each `data-spot` was before the redraw.
 * @property {boolean} drafted The viewer's own move, which the board was already showing.
 */

/**
 * @typedef {object} Layout
 * @property {boolean} [compact] The screen is small.
 * @property {number} [focus] The seat to show in full when there is room for only one.
 * @property {Action} [pictured] The move that `picture` was asked for.
 * @property {(word: string) => void} [onWord] Opens the dictionary.
 */

/**
 * A word that the referee turned down, and the closed words that it may have clashed with.
 * @typedef {{word: string, others: string[]}} Doubt
 */

/**
 * @typedef {object} Game
 * @property {(frame: Frame, t: Wording, controls: Controls<any> | null, layout?: Layout) => HTMLElement} draw
 *   Its children are a `.centre`, a `.tray` and perhaps `.rivals`, which the page lays out.
 *   A part that a lesson may point at has its JSON Pointer in `data-view`.
 * @property {(actions: Action[], frame: Frame, draft: any) => string} nextPress
 *   A selector for the control that leads on to one of these actions.
 * @property {(action: Action, frame: Frame, t: Wording) => string} describe
 * @property {(action: Action, frame: Frame) => {frame: Frame, spots: string[]}} [picture]
 *   A move that was not played, as a frame to draw and selectors to mark.
 * @property {(frame: Frame) => Frame} [forAll] Without its seat's secrets. If it is missing, players
 *   who share a screen take turns to look.
 * @property {(frame: Frame) => {seat: number, word: string}[]} [words] Those that are closed.
 * @property {(frame: Frame, refusal?: {action: Action, code?: string, words?: string[]}) => Doubt | null} [doubt]
 * @property {(scene: Scene) => void} [animate]
 * @property {(frame: Frame, seat: number, t: Wording, brief: boolean) => string} [score]
 * @property {(frame: Frame, t: Wording) => string | false} [warning] What nobody should miss just now.
 * @property {(events: GameEvent[], t: Wording) => string | undefined} [timeOut] What it cost the player.
 * @property {string[]} [notable] Events that stay in the news while the rivals play on.
 * @property {string[]} [minor] Events that are left to the log.
 */

/** @type {Record<string, () => Promise<Game>>} */
export const DRAWINGS = {
  carrefour: async () => (await import("./carrefour/index.js")).carrefour,
  chabyrinthe: async () => (await import("./chabyrinthe/index.js")).chabyrinthe,
};

/** @type {Map<string, Game>} */
const loaded = new Map();

/** @param {string} game Its id. */
export const isDrawn = (game) => Object.hasOwn(DRAWINGS, game);

/** @param {string} game Its id. */
export async function loadDrawing(game) {
  if (isDrawn(game)) loaded.set(game, await DRAWINGS[game]());
}

/** Call `loadDrawing` first. @param {string} game Its id. */
export const drawingOf = (game) => loaded.get(game) ?? plain;
