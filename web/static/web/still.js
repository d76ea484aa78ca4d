/**
 * The client's drawing and wording, for other pages to use.
 *
 * @import {Frame} from "./wire.js"
 */
import { h, redraw } from "./dom.js";
import { drawingOf, DRAWINGS, loadDrawing } from "./games.js";
import { drawSeats } from "./match/seats.js";
import { learn } from "./narrate.js";
import { wording } from "./wording/index.js";

export { narrate } from "./narrate.js";

// `drawStill` draws at once, whatever the game.
await Promise.all(Object.keys(DRAWINGS).map(loadDrawing));

// `narrate` answers at once, in either language. A board is drawn even if the sentences do not come.
await Promise.allSettled(
  ["en", "fr"].map(async (language) => {
    const answer = await fetch(new URL(`/api/v1/texts?language=${language}`, import.meta.url));
    if (answer.ok) learn(await answer.json());
  }),
);

/** @type {WeakMap<Element, HTMLElement>} */
const boards = new WeakMap();

/**
 * Draw a frame, read-only, as wide as the container. Call it again to show another frame.
 * The board and its styles live in a shadow root, so they and the page leave each other alone.
 * @param {Element} container @param {Frame} frame @param {string} language `en` or `fr`
 */
export function drawStill(container, frame, language) {
  let board = boards.get(container);
  if (!board?.isConnected) {
    const host = h("div");
    const sheets = ["base", "board", "plain", ...Object.keys(DRAWINGS)].map((name) =>
      h("link", { rel: "stylesheet", href: new URL(`styles/${name}.css`, import.meta.url).href }),
    );
    board = h("div.board");
    host.attachShadow({ mode: "open" }).append(...sheets, board);
    container.replaceChildren(host);
    boards.set(container, board);
  }
  const t = wording(language);
  redraw(board, drawSeats(frame, t), drawingOf(frame.game).draw(frame, t, null));
}
