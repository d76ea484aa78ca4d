/**
 * A match again, one step at a time.
 *
 * @import {Visit} from "../app.js"
 * @import {Frame} from "../wire.js"
 */
import { region } from "../app.js";
import { h, svg } from "../dom.js";
import { drawLog } from "../match/log.js";
import { mainEvents } from "../match/news.js";
import { drawOutcome } from "../match/outcome.js";
import { prepare } from "../match/prepare.js";
import { drawScreen, watchSize } from "../match/screen.js";
import { Stage } from "../match/stage.js";
import { verdict } from "../match/verdict.js";
import { ending, story } from "../narrate.js";
import { t } from "../wording/play.js";

const PAUSE = 600;
const ICONS = {
  first: "M5 5h3v14H5zM19 5v14L9 12z",
  back: "M16 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M7 4l13 8-13 8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M8 4L6 6l6 6-6 6 2 2 8-8z",
  last: "M16 5h3v14h-3zM5 5v14l10-7z",
};

export const immersive = true;

/** @param {Visit} visit */
export default async function (visit) {
  /** @type {Frame[]} */
  const frames = [];
  for (let path = `/matches/${visit.subject}/frames`; path;) {
    const page = await visit.get(path);
    frames.push(...page.results);
    path = page.next;
  }
  await prepare(frames[0].game, visit);
  const last = frames.length - 1;
  const within = (/** @type {number} */ step) => frames[Math.min(Math.max(step, 0), last)];
  const stage = new Stage(region("main"), within(Math.trunc(Number(location.hash.slice(1))) || 0), draw);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let playing;

  /** @param {number} step */
  function seek(step, playOn = false) {
    clearTimeout(playing);
    playing = playOn && step < last ? setTimeout(() => settle(step), PAUSE) : undefined;
    stage.show(within(step));
    history.replaceState(null, "", `#${stage.frame.version}`);
  }

  /** @param {number} step */
  function settle(step) {
    playing = setTimeout(() => seek(step + 1, true), stage.remaining);
  }

  function draw() {
    const { frame } = stage;
    const step = frame.version;
    /** @param {keyof typeof ICONS} name @param {() => void} onclick */
    const control = (name, onclick) =>
      h(
        "button.button",
        {
          type: "button",
          "aria-label": t.replayControls[name],
          "data-repeat": name === "back" || name === "forward",
          onclick,
        },
        svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] })),
      );
    const caption = frame.outcome
      ? `${verdict(frame)} · ${ending(frame, t)}`
      : story(frame, t, mainEvents(frame));
    const news = h(
      "section.news.player",
      { "aria-label": t.replay },
      h("p.caption", { role: "status" }, h("b", {}, `${step} / ${last}`), " ", caption),
      h("input", {
        type: "range",
        min: 0,
        max: last,
        value: step,
        "aria-label": t.step,
        onchange: ({ target }) => seek(Number(target.value)),
      }),
      h(
        "div.row.even",
        {},
        control("first", () => seek(0)),
        control("back", () => seek(step - 1)),
        playing
          ? control("pause", () => seek(step))
          : control("play", () => seek(step < last ? step + 1 : 0, true)),
        control("forward", () => seek(step + 1)),
        control("last", () => seek(last)),
      ),
    );
    visit.show(
      t.replay,
      drawScreen(frame, null, news),
      h(
        "aside.side",
        {},
        drawOutcome(frame),
        h("a.button", { href: `/match/${frame.match}` }, t.backToMatch),
        drawLog(frames.slice(0, step + 1)),
      ),
    );
    const slider = stage.root.querySelector("input");
    if (slider) slider.value = String(step);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey }) {
    if (altKey || target instanceof HTMLInputElement) return;
    if (key === "ArrowLeft") seek(stage.frame.version - 1);
    if (key === "ArrowRight") seek(stage.frame.version + 1);
  }

  draw();
  watchSize(visit, draw);
  addEventListener("keydown", onKey, { signal: visit.signal });
  visit.onLeave(() => clearTimeout(playing));
}
