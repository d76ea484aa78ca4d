/**
 * A rematch starts once everyone has asked for it: asking is the lobby's `ready`.
 *
 * @import {Visit} from "../app.js"
 * @import {Frame, Lobby} from "../wire.js"
 */
import { go, once } from "../app.js";
import { button, h } from "../dom.js";
import { act, followTable, isFull, leave, mySeat, waitingForMe } from "../tables.js";
import { t } from "../wording/play.js";

export class Rematch {
  /** @type {Lobby | null} */ #lobby = null;

  /** @param {Visit} visit @param {Frame} frame @param {() => void} onChange */
  constructor(visit, frame, onChange) {
    /** @param {Lobby | null} lobby */
    const onLobby = (lobby) => {
      const wasLatest = this.#lobby?.match === frame.match;
      this.#lobby = lobby;
      if (wasLatest && lobby && lobby.match !== frame.match) go(`/match/${lobby.match}`, { replace: true });
      else onChange();
    };
    visit.onLeave(followTable(frame.lobby, { onLobby, onLost: () => onLobby(null) }));
  }

  /** @param {Frame} frame */
  draw(frame) {
    const lobby = this.#lobby;
    const mine = lobby && mySeat(lobby);
    if (!lobby || !mine || lobby.status === "closed") return [];
    const back = h("a.button", { href: `/lobby/${lobby.id}`, "data-primary": true }, t.backToTable);
    if (lobby.status !== "open") return lobby.match === frame.match ? [] : [back];
    const away = button(
      t.leave,
      once(() => leave(lobby)),
    );
    if (lobby.match !== frame.match || !isFull(lobby)) return [h("div.row.even", {}, back, away)];
    const ask = once(() => act(lobby, "ready", { ready: !mine.ready }));
    const rematch = button(mine.ready ? t.cancel : t.rematch, ask, {
      "data-key": "rematch",
      "data-primary": !mine.ready,
      "data-next": true,
    });
    return [h("p.aside", { role: "status" }, progress(lobby)), h("div.row.even", {}, rematch, away)];
  }
}

/** @param {Lobby} lobby */
function progress(lobby) {
  if (lobby.start_refused) return t.startRefused(lobby.start_refused);
  if (lobby.open_until && lobby.members.every(({ ready }) => ready)) return t.awaitAdmin;
  if (mySeat(lobby)?.ready) return t.awaitRematch;
  const keen = waitingForMe(lobby);
  return keen ? t.wantsRematch(keen.name) : "";
}
