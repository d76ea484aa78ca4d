/**
 * The organiser's controls. What each does comes back on the tournament's feed.
 *
 * @import {TournamentStanding, TournamentView} from "../tablee/index.js"
 */
import { me, once, tablee } from "../app.js";
import { button, h } from "../dom.js";
import { confirmFirst } from "../parts.js";
import { panel } from "../people/layout.js";
import { t } from "../wording/tournaments.js";

const calls = () => tablee.apiWith({ tries: 3 });

/** @param {TournamentView} tournament */
export const isMine = ({ organiser, status }) => organiser?.player === me.id && status !== "finished";

/** @param {TournamentView} tournament */
export const startButton = ({ id }) =>
  button(
    t.start,
    once(() => calls().startTournament(id)),
    { "data-primary": true },
  );

/** @param {TournamentView} tournament */
export function drawControls(tournament) {
  const { id, code, status, round, playing, you } = tournament;
  const endRound = () => calls().endTournamentRound(id, { round });
  const endBreak = () => calls().endTournamentBreak(id, { round });
  /** @param {{label: string, question: string, detail: string}} words @param {() => Promise<unknown>} action */
  const asking = ({ label, question, detail }, action) =>
    button(label, () => confirmFirst(question, label, action, detail));
  return panel(
    t.organise,
    status === "open" && startButton(tournament),
    status === "playing" && (playing ? asking(t.endRound, endRound) : button(t.skipBreak, once(endBreak))),
    h("a.button", { href: `/projector/${id}` }, t.projector),
    h(
      "div.row.links",
      {},
      status === "open" &&
        !you &&
        button(
          t.playToo,
          once(() => calls().joinTournament({ code })),
        ),
      status === "playing" && asking(t.finish, () => calls().finishTournament(id)),
      asking(t.callOff, () => calls().cancelTournament(id)),
    ),
  );
}

/** @param {TournamentView} tournament @param {TournamentStanding} entrant */
export function removeButton({ id }, { player, name, status }) {
  if (!player || player === me.id || status === "removed") return null;
  const ask = () =>
    confirmFirst(t.askRemove(name), t.remove, () => calls().removeEntrant(id, player), t.removeMeans);
  return h("button.quiet", { type: "button", "aria-label": t.removeName(name), onclick: ask }, "✕");
}
