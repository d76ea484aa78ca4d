/** @import {Friend} from "../tablee/index.js" */
import { once } from "../app.js";
import { button, h } from "../dom.js";
import { t } from "../wording/people.js";
import { befriend, part } from "./actions.js";
import { personLine } from "./control.js";

/** A friend request that waits for the player's answer. @param {Friend} request */
export const requestLine = (request) =>
  personLine(
    request,
    t.friendships.received,
    answers(
      request.name,
      () => befriend({ player: request.player }),
      () => part(request, t.declined),
    ),
  );

/** @param {string} name @param {() => Promise<unknown>} accept @param {() => Promise<unknown>} decline */
export const answers = (name, accept, decline) =>
  h(
    "div.answers",
    { role: "group", "aria-label": name },
    button(t.declineRequest, once(decline)),
    button(t.accept, once(accept), { "data-primary": true }),
  );

/** @param {{player: string, name: string}} friend */
export const challengeLink = ({ player, name }) =>
  h("a.button", { href: `/challenge/${player}`, "aria-label": t.challengeTitle(name) }, t.challenge);
