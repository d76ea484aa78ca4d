/**
 * Where an invite link leads.
 *
 * @import {Visit} from "../app.js"
 * @import {Invite} from "../wire.js"
 */
import { change, gameName, go, isGuest, me, once, report } from "../app.js";
import { nameField, rename, rulesButton } from "../chrome.js";
import { Refusal } from "../connection.js";
import { h, submitted } from "../dom.js";
import { cover } from "../covers.js";
import { loadMyTables, myTables } from "../tables.js";
import { codeForm } from "./by-code.js";
import { drawSignIn } from "./rated.js";
import { t } from "../wording/play.js";

export const styles = ["pages"];

// Only its members can follow a private table on the socket.
const POLL_EVERY = 3000;

/** @param {Visit} visit */
export default async function (visit) {
  /** @returns {Promise<Invite | null>} */
  const read = () =>
    visit.get(`/invites/${visit.subject}`).catch((error) => {
      if (error instanceof Refusal && error.code === "not_found") return null;
      throw error;
    });
  let [invite] = await Promise.all([read(), loadMyTables()]);
  const seated = [...myTables.values()].find(({ code }) => code === invite?.code);
  if (seated && !visit.signal.aborted) return go(`/lobby/${seated.id}`, { replace: true });

  const draw = () => (invite ? showInvite(visit, invite) : showDeadInvite(visit));
  addEventListener("renamed", draw, { signal: visit.signal });
  draw();
  while (invite && !visit.signal.aborted) {
    await new Promise((done) => setTimeout(done, POLL_EVERY));
    if (!document.hidden) await read().then((latest) => ((invite = latest), draw()), report);
  }
}

/** @param {Visit} visit */
function showDeadInvite(visit) {
  const home = h("a.button", { href: "/", "data-primary": true }, t.backHome);
  visit.show(
    t.deadInvite,
    h("section.panel.notice", {}, h("h1", {}, t.deadInvite), h("p", {}, t.deadInviteWhy), codeForm(), home),
  );
}

/** @param {Visit} visit @param {Invite} invite */
function showInvite(visit, invite) {
  /** @param {SubmitEvent} event */
  async function join(event) {
    const { name } = submitted(event);
    if (name !== me.name) await rename(name);
    go(`/lobby/${(await change("/lobbies/join", { code: invite.code })).id}`, { replace: true });
  }

  const title = t.invitedBy(invite.host_name, gameName(invite.game));
  // The visitor may be the one for whom a seat is kept.
  const empty = invite.free_seats + invite.kept_seats;
  const tags = [invite.rated && t.rated, invite.coach && t.coached].filter(Boolean);
  const obstacle =
    (invite.status === "playing" && t.alreadyPlaying) ||
    (!empty && t.tableFull);
  visit.show(
    title,
    h(
      "section.box.narrow",
      {},
      cover(invite.game),
      h(
        "form.stack",
        { onsubmit: once(join) },
        h("h1", {}, title),
        h("p", {}, t.blurbs[invite.game]),
        tags.length > 0 && h("ul.row.terms", {}, tags.map((tag) => h("li.tag", {}, tag))),
        !obstacle
          ? invite.rated && isGuest()
            ? drawSignIn()
            : [nameField(), h("button.button", { "data-primary": true }, t.takeSeat(empty))]
          : [
              h("p.refusal", { role: "status" }, obstacle),
              invite.match &&
                h("a.button", { href: `/match/${invite.match}`, "data-primary": true }, t.watch),
              h("a.button", { href: "/", "data-key": "home" }, t.backHome),
            ],
        h("p.aside.centred", {}, t.codeForApp),
        h("p.code", {}, invite.code),
        h("div.row.links", {}, rulesButton(invite.game)),
      ),
    ),
  );
}
