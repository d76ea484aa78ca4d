/**
 * A match again, one step at a time, with the coach's review of it.
 *
 * @import {Visit} from "../app.js"
 * @import {Side} from "../review/moments.js"
 * @import {Frame} from "../wire.js"
 */
import { region, report } from "../app.js";
import { button, h } from "../dom.js";
import { drawingOf } from "../games.js";
import { drawGlossary } from "../match/glossary.js";
import { icon } from "../match/icons.js";
import { drawLog } from "../match/log.js";
import { mainEvents } from "../match/news.js";
import { drawOutcome } from "../match/outcome.js";
import { prepare } from "../match/prepare.js";
import { drawScreen, scrollToPart, watchSize } from "../match/screen.js";
import { sitterButton } from "../match/sitter.js";
import { Stage } from "../match/stage.js";
import { verdict } from "../match/verdict.js";
import { ending, story } from "../narrate.js";
import { Review } from "../review/analysis.js";
import { drawLegend, drawTimeline } from "../review/chart.js";
import { drawComparison, drawReview } from "../review/moments.js";
import { t as play } from "../wording/play.js";
import { t } from "../wording/review.js";

export const immersive = true;
export const styles = ["board", "match", "review"];

const PAUSE = 600;

/** @param {Visit} visit */
export default async function (visit) {
  /** @type {Frame[]} */
  const frames = [];
  for (let path = `/matches/${visit.subject}/frames`; path; ) {
    const page = await visit.get(path);
    frames.push(...page.results);
    path = page.next;
  }
  await prepare(frames[0].game, visit);
  const last = frames.length - 1;
  const within = (/** @type {number} */ step) => frames[Math.min(Math.max(step, 0), last)];
  const [start, sideNamed] = location.hash.slice(1).split("-");
  const stage = new Stage(region("main"), within(Math.trunc(Number(start)) || 0), draw);
  const review = new Review(visit, draw);
  /** Which move of the step's moment is on the board, in place of the step itself. @type {Side | undefined} */
  let side = sideNamed === "played" || sideNamed === "better" ? sideNamed : undefined;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let playing;

  /** @param {number} step @param {{playOn?: boolean, dragging?: boolean, compare?: Side}} [how] */
  function seek(step, { playOn, dragging, compare } = {}) {
    clearTimeout(playing);
    playing = playOn && step < last ? setTimeout(() => settle(step), PAUSE) : undefined;
    side = compare;
    stage.show(within(step), !dragging && !compare);
    // Safari allows only so many changes of address a minute.
    if (!dragging) history.replaceState(null, "", `#${stage.frame.version}${side ? `-${side}` : ""}`);
  }

  /** @param {number} step */
  function settle(step) {
    playing = setTimeout(() => seek(step + 1, { playOn: true }), stage.remaining);
  }

  /** @param {number} step @param {Side} [compare] */
  function show(step, compare) {
    const fromTheList = document.activeElement?.closest(".side");
    seek(step, { compare });
    if (!fromTheList) return;
    /** @type {HTMLElement | null} */ (stage.root.querySelector(".news [data-next]"))?.focus({ preventScroll: true });
    scrollToPart("body");
  }

  function drawPlayer() {
    const { frame } = stage;
    const step = frame.version;
    /** @param {keyof typeof t.controls} name @param {() => void} onclick */
    const control = (name, onclick) =>
      h(
        "button.button",
        {
          type: "button",
          "aria-label": t.controls[name],
          "data-repeat": name === "back" || name === "forward",
          "data-next": name === "forward",
          onclick,
        },
        icon(name),
      );
    const caption = frame.outcome ? `${verdict(frame)} · ${ending(frame, play)}` : story(frame, play, mainEvents(frame));
    return h(
      "section.news.player",
      { "aria-label": t.replay },
      h(
        "div.said",
        {},
        h("p.caption", { role: "status" }, h("b", {}, `${step} / ${last}`), " ", caption),
        review.momentAt(step) && button(t.whatWasBetter, () => show(step, "better")),
      ),
      drawLegend(frame, review),
      drawTimeline(frame, last, review, (version, dragging) => seek(version, { dragging })),
      h(
        "div.row.even",
        {},
        control("first", () => seek(0)),
        control("back", () => seek(step - 1)),
        playing ? control("pause", () => seek(step)) : control("play", () => seek(step < last ? step + 1 : 0, { playOn: true })),
        control("forward", () => seek(step + 1)),
        control("last", () => seek(last)),
      ),
    );
  }

  function drawBoard() {
    const { frame } = stage;
    const parts = { extras: (/** @type {number} */ seat) => ({ beside: sitterButton(frame, seat) }) };
    const moment = review.momentAt(frame.version);
    if (!side || !moment || !review.analysis) return drawScreen(frame, drawPlayer(), parts);
    const before = frames[frame.version - 1];
    const kind = side;
    const picture = drawingOf(frame.game).picture?.(moment[kind], before) ?? { frame: before, spots: [] };
    return drawScreen(picture.frame, drawComparison(review.analysis.moments, moment, kind, before, show), {
      ...parts,
      focus: moment.seat,
      pictured: moment[kind],
      marks: picture.spots.map((selector) => ({ selector, kind })),
    });
  }

  function draw() {
    const { frame } = stage;
    visit.show(
      t.replay,
      drawBoard(),
      h(
        "aside.side",
        {},
        drawReview(review, frame, show),
        drawOutcome(frame),
        h("a.button", { href: `/match/${frame.match}` }, t.backToMatch),
        drawGlossary(frame),
        drawLog(frames.slice(0, frame.version + 1)),
      ),
    );
    const slider = stage.root.querySelector("input");
    if (slider) slider.value = String(frame.version);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey }) {
    if (altKey || target instanceof HTMLInputElement || document.querySelector("dialog[open]")) return;
    if (key === "ArrowLeft") seek(stage.frame.version - 1);
    if (key === "ArrowRight") seek(stage.frame.version + 1);
    if (key === "Escape" && side) seek(stage.frame.version);
  }

  watchSize(visit, draw);
  addEventListener("keydown", onKey, { signal: visit.signal });
  visit.onLeave(() => clearTimeout(playing));
  await review.fetch().catch(report);
}
