/**
 * A table before its match: who is here, the invite, and the start.
 *
 * @import {Visit} from "../app.js"
 * @import {Lobby, Member} from "../wire.js"
 */
import { change, gameName, games, go, isGuest, me, once, toast } from "../app.js";
import { rulesButton } from "../chrome.js";
import { Refusal } from "../connection.js";
import { button, h } from "../dom.js";
import { cover } from "../covers.js";
import { watchPresence } from "../match/company.js";
import { drawAvatar } from "../match/seats.js";
import { playerCover } from "../match/sitter.js";
import { act, everyoneIsReady, followTable, isFull, leave, mySeat, wasRemoved } from "../tables.js";
import { drawSignIn } from "./rated.js";
import { t } from "../wording/play.js";

export const styles = ["pages", "board", "match", "tables"];

/** @param {Visit} visit */
export default async function (visit) {
  /** @type {Lobby | undefined} */
  let latest;
  const drawDot = watchPresence(visit, () => latest && draw(latest));
  /** @param {string} detail */
  const refuse = (detail) => visit.fail(new Refusal({ detail }));

  /** @param {Lobby} lobby */
  function draw(lobby) {
    if (lobby.status === "closed") refuse(t.tableClosed);
    else if (lobby.status === "playing") go(`/match/${lobby.match}`, { replace: true });
    else visit.show(gameName(lobby.game), drawLobby(lobby, drawDot));
  }

  /** @param {Lobby} lobby */
  async function onLobby(lobby) {
    const mayBeRemoved = !mySeat(lobby) && (!latest || mySeat(latest));
    latest = lobby;
    if (mayBeRemoved && (await wasRemoved(lobby.id))) refuse(t.removed);
    else if (!visit.signal.aborted) draw(latest);
  }

  const onLost = async () => refuse((await wasRemoved(visit.subject)) ? t.removed : t.noSuchTable);
  visit.onLeave(followTable(visit.subject, { presence: true, onLobby, onLost }));
}

/** @param {Lobby} lobby @param {ReturnType<typeof watchPresence>} drawDot */
function drawLobby(lobby, drawDot) {
  const mine = mySeat(lobby);
  const kept = lobby.invited.filter(({ status }) => status === "pending");
  const free = lobby.seats - lobby.members.length - kept.length;
  return h(
    "section.box.narrow",
    {},
    cover(lobby.game),
    h(
      "div.stack",
      {},
      h("h1", {}, gameName(lobby.game)),
      h(
        "ul.row.terms",
        {},
        terms(lobby).map((term) => h("li.tag", {}, term)),
      ),
      lobby.open_until && h("p.aside", {}, t.adminsTable(new Date(lobby.open_until))),
      h(
        "ul.chairs",
        { "aria-label": t.players, "aria-live": "polite" },
        lobby.members.map((member, index) =>
          drawMember(lobby, member, drawAvatar(member, index, t, drawDot(member.player))),
        ),
        lobby.invited.map((invitee) => drawInvitee(lobby, invitee)),
        Array.from({ length: free }, (_, index) => drawFreeChair(lobby, index === 0)),
      ),
      free > 0 && drawInvite(lobby),
      drawNextStep(lobby, mine),
      h(
        "div.row.links",
        {},
        rulesButton(lobby.game),
        mine &&
          button(
            t.leave,
            once(() => leave(lobby)),
          ),
      ),
    ),
  );
}

/** @param {Lobby} lobby */
function terms(lobby) {
  const options = Object.entries(lobby.options).flatMap(([name, value]) => {
    const { label = name, values = undefined } = t.options[name] ?? {};
    // Without hints, any card may be laid.
    if (name === "placement" && lobby.options.hints === false) return [];
    if (values) return values[String(value)] ?? [];
    return value === false ? [] : [value === true ? label : `${label} ${value}`];
  });
  const preset = games.get(lobby.game)?.presets.find(({ id }) => id === lobby.preset);
  const kind = [lobby.public ? t.public : t.private, lobby.rated && t.rated, lobby.coach && t.coached];
  return [t.perTurn(lobby.turn_seconds), ...kind, ...(preset ? [preset.name] : options)].filter(Boolean);
}

/** @param {Lobby} lobby @param {Member} member @param {HTMLElement} avatar */
function drawMember(lobby, member, avatar) {
  const host = !!member.player && member.player === lobby.host;
  const state = host ? t.host : member.ready ? t.ready : t.notReady;
  async function remove() {
    await change(`/lobbies/${lobby.id}/members/${member.id}`, {}, "DELETE");
    if (member.player) toast(t.youRemoved(member.name));
  }
  return h(
    "li.chair",
    { "data-key": member.id },
    avatar,
    h(
      "span.who",
      {},
      h("bdi", {}, member.name),
      h("small", {}, member.bot ? t.bot(t.levels[member.bot] ?? member.bot) : state),
    ),
    playerCover(member),
    lobby.host === me.id &&
      !host &&
      h("button.quiet", { type: "button", "aria-label": t.remove(member.name), onclick: once(remove) }, "✕"),
  );
}

/** @param {Lobby} lobby @param {Lobby["invited"][number]} invitee */
function drawInvitee(lobby, invitee) {
  const { player, name, status } = invitee;
  const withdraw = once(() => change(`/lobbies/${lobby.id}/invited/${player}`, {}, "DELETE"));
  return h(
    "li.chair.invited",
    { "data-key": player },
    h("span.who", {}, h("bdi", {}, name), h("small", {}, status === "pending" ? t.invited : t.declined)),
    playerCover(invitee),
    lobby.host === me.id && h("button.quiet", { type: "button", "aria-label": t.uninvite(name), onclick: withdraw }, "✕"),
  );
}

/** @param {Lobby} lobby @param {boolean} first */
function drawFreeChair(lobby, first) {
  const bots = Object.entries(t.levels).map(([level, name]) =>
    button(
      name,
      once(() => act(lobby, "bots", { level })),
      { "aria-label": t.addBot(name) },
    ),
  );
  const offer = first && lobby.host === me.id && !lobby.rated;
  return h(
    "li.chair.free",
    {},
    h("span.who", {}, offer ? t.freeChairOrBot : t.freeChair),
    offer && h("span.row.even", {}, bots),
  );
}

/** @param {Lobby} lobby */
function drawInvite({ code, invite_url: url }) {
  const link = () => /** @type {HTMLInputElement} */ (document.getElementById("invite-link"));
  async function copy() {
    link().select();
    // A page that is not served over HTTPS has no `navigator.clipboard`.
    const copied = await (navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    toast(copied ? t.copied : t.copyByHand);
  }
  return h(
    "div.stack.invitation",
    {},
    h("label.aside.centred", { for: "invite-link" }, t.sendInvite),
    h("p.code", {}, code),
    h(
      "div.row",
      {},
      h("input", { id: "invite-link", readonly: true, value: url }),
      button(t.copyLink, copy),
      "share" in navigator && button(t.share, () => navigator.share({ url }).catch(() => {})),
    ),
  );
}

/** @param {Lobby} lobby @param {Member | undefined} mine */
function drawNextStep(lobby, mine) {
  const primary = { "data-primary": true, "data-next": true };
  const join = once(() => change("/lobbies/join", { code: lobby.code }));
  if (!mine && lobby.rated && isGuest()) return drawSignIn();
  if (!mine) return !isFull(lobby) && button(t.join, join, primary);
  const start = once(() => act(lobby, "start"));
  const toggle = once(() => act(lobby, "ready", { ready: !mine.ready }));
  return [
    lobby.start_refused && h("p.refusal", { role: "alert" }, t.startRefused(lobby.start_refused)),
    lobby.host === me.id
      ? button(t.start, start, { ...primary, disabled: !everyoneIsReady(lobby) })
      : button(mine.ready ? t.unready : t.imReady, toggle, { ...primary, "data-primary": !mine.ready }),
    h("p.aside.centred", {}, awaited(lobby)),
  ];
}

/** @param {Lobby} lobby */
function awaited(lobby) {
  const allReady = lobby.members.every(({ ready }) => ready);
  if (!isFull(lobby)) return lobby.auto_start && allReady ? t.startsWhenFull : t.awaitPlayers;
  if (!everyoneIsReady(lobby)) return t.awaitReady;
  return lobby.open_until ? t.awaitAdmin : lobby.host !== me.id && t.awaitHost;
}
