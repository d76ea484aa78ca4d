/**
 * The front page's lists of open tables, and of matches to watch. No feed tells of them.
 *
 * @import {Visit} from "../app.js"
 * @import {Lobby} from "../wire.js"
 */
import { isGuest, report } from "../app.js";
import { Refusal } from "../connection.js";
import { empty, failed, waiting } from "../parts.js";
import { panel } from "../people/layout.js";
import { Paged } from "../people/paged.js";
import { t } from "../wording/lists.js";
import { drawLines, lobbyLine } from "./lines.js";

const REFRESH_EVERY = 10_000;

/** @param {Visit} visit @param {() => void} redraw */
export function watchPublic(visit, redraw) {
  /** @type {Paged<Lobby>} */
  const open = new Paged(
    visit,
    `/lobbies?free_seat=true&attended=true&limit=6${isGuest() ? "&rated=false" : ""}`,
  );
  /** @type {Paged<Lobby>} */
  const playing = new Paged(visit, "/lobbies?playing=true&limit=6");
  /** @type {"waiting" | "read" | Refusal} */
  let state = "waiting";

  async function read() {
    try {
      await Promise.all([open.read(), playing.read()]);
      state = "read";
    } catch (error) {
      if (!(error instanceof Refusal)) return report(error);
      state = error;
    }
    redraw();
  }

  /** @param {string} title @param {string} none @param {Paged<Lobby>} list */
  function drawList(title, none, list) {
    if (state !== "read") return panel(title, state === "waiting" ? waiting() : failed(state, read));
    return panel(
      title,
      list.rows.length ? drawLines(list.rows.map(lobbyLine)) : empty(none),
      list.moreButton(redraw),
    );
  }

  read();
  const timer = setInterval(() => document.hidden || read(), REFRESH_EVERY);
  visit.onLeave(() => clearInterval(timer));
  return () => [drawList(t.openTables, t.noTables, open), drawList(t.toWatch, t.nothingToWatch, playing)];
}
