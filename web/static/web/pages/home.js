/**
 * The front page: what waits for the player, and a match in one press.
 *
 * @import {Visit} from "../app.js"
 * @import {Home, HomeDaily} from "../tablee/index.js"
 * @import {Listing} from "../wire.js"
 */
import { gameName, games, once, report, saved, tablee } from "../app.js";
import { rulesButton } from "../chrome.js";
import { cover } from "../covers.js";
import { button, h } from "../dom.js";
import { loaded, loadStyles, NotLoaded } from "../loading.js";
import { empty, waiting } from "../parts.js";
import { toJson } from "../tablee/index.js";
import { t } from "../wording/home.js";
import { codeForm } from "./by-code.js";
import { segments } from "./fields.js";

export const styles = ["home"];

const starting = () => loaded(import("../home/starting.js"));

/** A newcomer's screen loads none of the code for lists. @param {Visit} visit */
export default async function (visit) {
  const erased = location.search === "?erased";
  if (erased) history.replaceState(null, "", "/");
  const live = await tablee.home({ signal: visit.signal });
  visit.onLeave(() => live.close());
  /** @type {ReturnType<typeof import("../home/mine.js").watchMine> | undefined} */
  let mine;
  /** @type {ReturnType<typeof import("../home/public.js").watchPublic> | undefined} */
  let others;
  /** @type {Promise<unknown> | undefined} */
  let loading;

  /** @template M @param {Promise<M>} importing */
  const lists = async (importing) => (await Promise.all([loaded(importing), loadStyles("people", "lists")]))[0];

  async function update() {
    if (Object.entries(live.home).some(([name, list]) => name !== "daily" && list.length))
      await (loading ??= lists(import("../home/mine.js")).then(
        (module) => (mine = module.watchMine(visit, draw)),
      ));
    draw();
  }

  function draw() {
    /** @type {Home} */
    const home = toJson(live.home);
    const { pressing, company, past } = mine?.(home) ?? {};
    const played = [...home.my_turn, ...home.waiting, ...home.finished].map(({ game }) => game);
    const daily = drawDaily(home.daily);
    visit.show(
      t.tagline,
      erased && h("p.panel.narrow", { role: "status" }, t.erased),
      h(mine ? "header.unseen" : "header.hero", {}, h("h1", {}, t.tagline), !mine && h("p", {}, t.pitch)),
      mine && h("div.dashboard", {}, pressing, h("div.side", {}, company, daily)),
      h(
        "div.boxes",
        {},
        [...games.values()].map((game) => drawBox(game, !played.includes(game.id))),
      ),
      !mine && daily,
      codeForm(),
      h("div.lists", {}, past, others?.() ?? waiting()),
    );
  }

  // Before anything shows, or the lists would push the buttons away from under a finger.
  await update();
  visit.onLeave(live.onChange(() => update().catch(report)));
  if (!mine) await scrolledTo(".lists", visit);
  try {
    const { watchPublic } = await lists(import("../home/public.js"));
    others = watchPublic(visit, draw);
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    others = () => [
      empty(
        t.notLoaded,
        button(t.tryAgain, () => location.reload()),
      ),
    ];
  }
  draw();
}

/** @param {string} selector @param {Visit} visit */
function scrolledTo(selector, visit) {
  return new Promise((seen) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((one) => one.isIntersecting) && seen(true),
    );
    for (const part of document.querySelectorAll(selector)) observer.observe(part);
    visit.onLeave(() => observer.disconnect());
  });
}

/** @param {HomeDaily[]} deals */
const drawDaily = (deals) =>
  h(
    "section.panel.deals",
    { "aria-label": t.todaysDeal },
    h("h2", {}, t.todaysDeal),
    deals.map(({ game, status, streak }) =>
      h(
        "a",
        { href: `/daily/${game}` },
        cover(game),
        h("span.who", {}, h("b", {}, gameName(game)), h("small", {}, streak ? t.streak(streak) : t.sameCards)),
        h("span.tag", { "data-urgent": status === "playing" }, t.deals[status]),
      ),
    ),
  );

/** @param {Listing} game @param {boolean} unplayed */
function drawBox({ id, name, min_seats, max_seats, lesson_chapters }, unplayed) {
  const level = () => saved.get(`level.${id}`) ?? "easy";
  const seats = Math.min(Math.max(2, min_seats), max_seats);
  /** @param {number} bots */
  const play = (bots) => once(async () => (await starting()).playAtOnce(id, Array(bots).fill(level())));
  const novice = lesson_chapters > 0 && unplayed && !saved.get(`learnt.${id}`);
  /** @param {string} page @param {string} label */
  const link = (page, label) => h("a.button", { href: `/${page}/${id}`, "data-key": page }, label);
  return h(
    "section.box",
    { "aria-label": name },
    cover(id),
    h(
      "div.stack",
      {},
      h("div.title", {}, h("h2", {}, name), h("span.tag", {}, t.seatRange(min_seats, max_seats))),
      unplayed && h("p.blurb", {}, t.blurbs[id]),
      novice && link("lesson", t.learn),
      button(t.playBot, play(seats - 1), { "data-primary": true }),
      segments(t.botLevel, `level-${id}`, Object.entries(t.levels), level(), (chosen) =>
        saved.set(`level.${id}`, chosen),
      ),
      h(
        "div.row.even",
        {},
        button(
          t.inviteFriend,
          once(async () => (await starting()).invite(id, seats)),
        ),
        link("quick", t.quickMatch),
      ),
      h(
        "div.row.links",
        {},
        min_seats === 1 && button(t.playSolo, play(0)),
        seats === 2 && link("together", t.together),
        link("new", t.customise),
        lesson_chapters > 0 && !novice && link("lesson", t.lesson),
        rulesButton(id),
      ),
    ),
  );
}
