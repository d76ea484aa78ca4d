/**
 * A rematch starts once everyone has asked for it: asking is the lobby's `ready`.
 *
 * @import {Visit} from "../app.js"
 * @import {Frame, Lobby} from "../wire.js"
 */
import { api, change, go, me, once, report, t } from "../app.js";
import { button, h } from "../dom.js";
import { everyoneIsReady } from "../pages/lobby.js";

export class Rematch {
  /** @type {Lobby | null} */ #lobby = null;
  #starting = false;

  /** @param {Visit} visit @param {Frame} frame @param {() => void} onChange */
  constructor(visit, frame, onChange) {
    /** @param {Lobby | null} lobby */
    const onLobby = (lobby) => {
      const wasLatest = this.#lobby?.match === frame.match;
      this.#lobby = lobby;
      if (wasLatest && lobby && lobby.match !== frame.match)
        return go(`/match/${lobby.match}`, { replace: true });
      onChange();
      if (lobby?.status === "open" && lobby.match === frame.match) this.#startIfAgreed(lobby);
    };
    visit.onLeave(api.followLobby(frame.lobby, { onLobby, onLost: () => onLobby(null) }));
  }

  /** @param {Frame} frame */
  draw(frame) {
    const lobby = this.#lobby;
    const mine = lobby?.members.find((member) => member.player === me.id);
    if (!lobby || !mine || lobby.status === "closed") return [];
    if (lobby.match !== frame.match || lobby.members.length < lobby.seats) {
      return [h("a.button", { href: `/lobby/${lobby.id}`, "data-primary": true }, t.backToTable)];
    }
    if (lobby.status !== "open") return [];
    const keen = lobby.members.find((member) => member.ready && member.player && member !== mine);
    const ask = once(() => change(`/lobbies/${lobby.id}/ready`, { ready: !mine.ready }));
    return [
      h("p.aside", { role: "status" }, mine.ready ? t.awaitRematch : keen ? t.wantsRematch(keen.name) : ""),
      button(mine.ready ? t.cancel : t.rematch, ask, {
        "data-key": "rematch",
        "data-primary": !mine.ready,
        "data-next": true,
      }),
    ];
  }

  /** @param {Lobby} lobby */
  async #startIfAgreed(lobby) {
    const asked = lobby.members.some((member) => member.player === me.id && member.ready);
    if (this.#starting || lobby.host !== me.id || !asked || !everyoneIsReady(lobby)) return;
    this.#starting = true;
    await change(`/lobbies/${lobby.id}/start`).catch(report);
    this.#starting = false;
  }
}
