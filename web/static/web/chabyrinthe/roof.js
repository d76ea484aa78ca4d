/**
 * The grid of gutters, and the cats and homes around it.
 *
 * @import {ChabyrintheView, Gutter} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @import {Draft, Hand} from "./hand.js"
 */
import { h, svg } from "../dom.js";
import { slideIn, spin, trail } from "./animate.js";
import * as art from "./art.js";
import { at, lineFrom, SIDES, sideOf, slotName, slotPoint } from "./geometry.js";

/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {ChabyrintheView} view @param {Wording} t @param {Hand | null} hand */
export function drawRoof(view, t, hand) {
  const { size } = view;
  /** @param {string} kind @param {number} slot @param {string} pointer @param {string} label @param {Element} drawing */
  const piece = (kind, slot, pointer, label, drawing) =>
    h(
      `div.piece.${kind}`,
      {
        ...{ "data-key": `${kind} ${slot}`, "data-view": pointer, role: "img", "aria-label": label },
        ...at(slotPoint(slot, size)),
      },
      art.picture(drawing),
    );
  return h(
    "div.roof",
    { "--size": size, role: "group", "aria-label": t.roof },
    view.cats.map(({ slot, value }, index) =>
      piece("stray", slot, `/cats/${index}`, t.cat(value, slotName(slot, size, t)), art.cat(value)),
    ),
    view.homes.map((slot, index) =>
      piece("home", slot, `/homes/${index}`, t.home(slotName(slot, size, t)), art.home()),
    ),
    tried(view, hand?.draft ?? {}).map((gutters, row) =>
      gutters.map((gutter, col) => drawTile(gutter, row, col, t, hand)),
    ),
    hand?.may("insert") && Array.from({ length: 4 * size }, (_, slot) => drawSlot(slot, size, t, hand)),
    svg(
      "svg.trails",
      { viewBox: `-0.5 -0.5 ${size} ${size}`, "aria-hidden": true },
      hand?.walks.slice(0, 2).map((walk) =>
        svg("polyline", {
          points: trail(walk.path)
            .map(({ x, y }) => `${x},${y}`)
            .join(" "),
        }),
      ),
    ),
    h("div.passing", { "data-keep": true, "aria-hidden": true }),
  );
}

/** @param {Gutter} gutter @param {number} degrees @returns {Gutter} */
export function turned(gutter, degrees) {
  const paths = gutter.paths.map((sides) =>
    sides.map((side) => SIDES[(SIDES.indexOf(side) + degrees / 90) % 4]),
  );
  return { ...gutter, paths, rotation: (gutter.rotation + degrees) % 360 };
}

/** @param {Gutter} gutter @param {Wording} t */
export const describe = (gutter, t) =>
  gutter.paths.map((sides) => sides.map((side) => t.sides[side]).join("–")).join(" ; ");

/** The grid as a move would leave it. @param {ChabyrintheView} view @param {Partial<Draft>} move */
export function tried({ grid, held, size }, { row, col, slot, degrees = 0 }) {
  const shown = grid.map((gutters, y) =>
    gutters.map((gutter, x) => (y === row && x === col ? turned(gutter, degrees) : gutter)),
  );
  if (held && slot !== undefined) {
    const line = lineFrom(slot, size);
    const pushed = [turned(held, degrees), ...line.map(({ x, y }) => grid[y][x])];
    line.forEach(({ x, y }, index) => (shown[y][x] = pushed[index]));
  }
  return shown;
}

/** @param {Gutter} gutter @param {number} row @param {number} col @param {Wording} t @param {Hand | null} hand */
function drawTile(gutter, row, col, t, hand) {
  const turning = hand?.isTurning(row, col) ?? false;
  // The grid is one stop for Tab; the arrow keys move inside it.
  const stop = turning || (hand?.draft.row === undefined && row === 0 && col === 0);
  return h(
    "button.piece.tile",
    {
      type: "button",
      "data-key": `${row} ${col}`,
      "data-next": stop,
      "data-repeat": true,
      "aria-label": `${t.cell(row + 1, col + 1)}, ${describe(gutter, t)}`,
      "aria-pressed": turning,
      tabindex: stop ? 0 : -1,
      disabled: !hand?.may("rotate"),
      ...at({ x: col, y: row }),
      onclick: ({ currentTarget }) => {
        hand?.turn(row, col);
        spin(currentTarget, 90);
      },
      onkeydown: (event) => {
        const step = ARROW_KEYS[event.key];
        if (!step) return;
        event.preventDefault();
        event.currentTarget.parentNode
          .querySelector(`.tile[data-key="${row + step[0]} ${col + step[1]}"]`)
          ?.focus();
      },
    },
    art.picture(art.gutter(gutter)),
  );
}

/** @param {number} slot @param {number} size @param {Wording} t @param {Hand} hand */
function drawSlot(slot, size, t, hand) {
  const chosen = hand.draft.slot === slot;
  const stop = slot === (hand.draft.slot ?? 0);
  return h(
    "button.piece.slot",
    {
      type: "button",
      "data-key": `slot ${slot}`,
      "data-next": stop,
      "data-repeat": true,
      "aria-label": t.pushFrom(slotName(slot, size, t)),
      "aria-pressed": chosen,
      tabindex: stop ? 0 : -1,
      "--facing": `${90 * SIDES.indexOf(sideOf(slot, size))}deg`,
      ...at(slotPoint(slot, size)),
      onclick: ({ currentTarget }) => {
        if (chosen) return hand.turnHeld();
        hand.push(slot);
        slideIn(currentTarget.parentNode, slot, size);
      },
      onkeydown: (event) => {
        const step = ARROW_KEYS[event.key];
        if (!step) return;
        event.preventDefault();
        const next = (slot + step[0] + step[1] + 4 * size) % (4 * size);
        event.currentTarget.parentNode.querySelector(`[data-key="slot ${next}"]`).focus();
      },
    },
    art.picture(art.arrow()),
  );
}
