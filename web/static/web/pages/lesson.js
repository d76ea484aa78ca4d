/**
 * A first match that teaches. The server has the deals, the words and the right moves.
 *
 * @import {Visit} from "../app.js"
 * @import {Frame, Lesson, Listing} from "../wire.js"
 */
import { announce, change, explain, games, go, once, region, report, saved } from "../app.js";
import { Refusal } from "../connection.js";
import { cover } from "../covers.js";
import { button, h } from "../dom.js";
import { drawingOf } from "../games.js";
import { lookAt, towards } from "../match/marks.js";
import { Mover } from "../match/mover.js";
import { drawConfetti } from "../match/outcome.js";
import { drawScreen, watchSize } from "../match/screen.js";
import { Source } from "../match/source.js";
import { Stage } from "../match/stage.js";
import { t } from "../wording/lesson.js";
import { t as play } from "../wording/play.js";

export const immersive = true;
export const styles = ["pages", "board", "match", "lesson"];

// Time for a child to read what the robot does, since it plays at once.
const READING = 1500;

/** @param {Visit} visit */
export default async function (visit) {
  const game = games.get(visit.subject);
  if (!game) throw new Refusal({ detail: t.unknownGame });
  if (location.hash === "#done") return visit.show(t.ready, drawOffer(game));
  /** @type {Lesson} */
  const lesson = await change(`/lessons/${game.id}`);
  const source = await Source.open(visit, lesson.frame.match);
  const first = source.frame();
  const isLast = lesson.chapter + 1 === lesson.chapters;
  let nudge = "";

  const stage = new Stage(region("main"), first, (frame) => {
    nudge = "";
    if (isLast && frame.version >= lesson.steps.length) {
      saved.set(`learnt.${game.id}`, "yes");
      history.replaceState(null, "", "#done");
    }
    draw();
    speak(frame);
  });
  const mover = new Mover(source, {
    onChange: draw,
    onPlay: (version) => (stage.drafted = version),
    onRefused(error) {
      if (!(error instanceof Refusal) || error.problem.status !== 422) return report(error);
      announce((nudge = explain(error)));
      mover.choose({});
    },
  });

  /** A screen reader gets the move in words too, since it cannot follow the ring. @param {Frame} frame */
  function speak(frame) {
    const { say = lesson.ending, actions = [] } = lesson.steps[frame.version] ?? {};
    announce(actions.length ? `${say} ${drawingOf(frame.game).describe(actions[0], frame, play)}.` : say);
  }

  function draw() {
    const { frame } = stage;
    const step = lesson.steps[frame.version];
    const controls = step ? mover.controls(frame) : null;
    const onward = isLast ? () => go(`${location.pathname}#done`, { replace: true }) : () => deal(visit.subject, lesson.chapter + 1);
    const tutor = h(
      "div.news.tutor",
      { "data-nudge": !!nudge },
      h("progress", {
        max: lesson.chapters,
        value: lesson.chapter + Math.min(1, frame.version / lesson.steps.length),
        "aria-label": t.progress,
      }),
      h("p.said", { "data-key": `${frame.version} ${nudge}` }, nudge || (step?.say ?? lesson.ending)),
      !step && button(t.next, once(async () => onward()), { "data-primary": true, "data-next": true }),
    );
    visit.show(
      lesson.title,
      drawScreen(frame, tutor, {
        controls,
        marks: step ? [...lookAt(step.point_at), ...towards(step.actions, frame, controls)] : [],
        attributes: { "aria-busy": mover.sending, "data-done": !step },
      }),
      drawSide(lesson),
    );
  }

  draw();
  speak(first);
  watchSize(visit, draw);
  let shown = Promise.resolve();
  source.subscribe(first, (frame) => {
    const pause = lesson.steps[frame.version]?.actions.length === 0 ? READING : 0;
    shown = shown.then(() => {
      if (!visit.signal.aborted) stage.push(frame);
      return new Promise((done) => setTimeout(done, pause && pause + stage.remaining));
    });
  });
  source.own.onRewound(() => go(location.pathname, { replace: true }));
  visit.onLeave(() => stage.stop());
}

/** The page then finds it under way, as a reload would. @param {string} game @param {number} chapter */
async function deal(game, chapter) {
  await change(`/lessons/${game}`, { chapter });
  go(`/lesson/${game}`, { replace: true });
}

/** @param {Lesson} lesson */
const drawSide = ({ chapter, chapters, title, frame }) =>
  h(
    "aside.side",
    {},
    h(
      "section.panel.stack",
      {},
      h("p.aside", {}, t.part(chapter + 1, chapters)),
      h("h2", {}, title),
      h("p", {}, t.followTheRing),
      button(
        t.startAgain,
        once(() => deal(frame.game, 0)),
      ),
      h("a.button", { href: `/lesson/${frame.game}#done` }, t.skip),
    ),
  );

/** @param {Listing} game */
function drawOffer(game) {
  const learnt = !!saved.get(`learnt.${game.id}`);
  return h(
    "section.box.narrow.graduation",
    {},
    cover(game.id),
    learnt && drawConfetti(),
    h(
      "div.stack",
      {},
      h("h1", {}, learnt ? t.ready : t.straightIn),
      h("p", {}, t.realMatchIs),
      button(
        t.realMatch,
        once(() => playForReal(game)),
        { "data-primary": true },
      ),
      h(
        "div.row.even",
        {},
        button(
          t.lessonAgain,
          once(() => deal(game.id, 0)),
        ),
        h("a.button", { href: "/" }, t.backHome),
      ),
    ),
  );
}

/** @param {Listing} game */
async function playForReal({ id, min_seats, max_seats, presets }) {
  const seats = Math.min(Math.max(2, min_seats), max_seats);
  const preset = presets.find((one) => one.id === "beginner")?.id;
  let lobby = await change("/lobbies", { game: id, seats, preset, turn_seconds: 0, coach: true, auto_start: true });
  while (lobby.members.length < seats) lobby = await change(`/lobbies/${lobby.id}/bots`, { level: "easy" });
  go(`/lobby/${lobby.id}`, { replace: true });
}
