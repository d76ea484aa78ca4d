/**
 * A match, live: to play in, to share with someone at the same screen, or to watch.
 *
 * @import {Visit} from "../app.js"
 * @import {Doubt} from "../games.js"
 * @import {Frame} from "../wire.js"
 */
import { announce, gameName, go, region, report, toast } from "../app.js";
import { Refusal } from "../connection.js";
import { button, h } from "../dom.js";
import { drawingOf } from "../games.js";
import { whatNext } from "../match/after.js";
import { Countdown } from "../match/clock.js";
import { Coach } from "../match/coach.js";
import { Emotes, watchPresence } from "../match/company.js";
import { drawDoubtButton, drawGlossary } from "../match/glossary.js";
import { drawLog, LOG_LENGTH } from "../match/log.js";
import { towards } from "../match/marks.js";
import { highlights, Mover } from "../match/mover.js";
import { drawNews } from "../match/news.js";
import { NextMatch } from "../match/next.js";
import { drawOutcome } from "../match/outcome.js";
import { drawScreen, watchSize } from "../match/screen.js";
import { sitterButton } from "../match/sitter.js";
import { Source } from "../match/source.js";
import { Stage } from "../match/stage.js";
import { verdict } from "../match/verdict.js";
import { story } from "../narrate.js";
import { confirmFirst, notice } from "../parts.js";
import { t } from "../wording/play.js";
import { toggle } from "./fields.js";

export const immersive = true;

/** @param {Visit} visit */
export default async function (visit) {
  let onPresence = () => {};
  // Who is here is said once, while the board may still be loading.
  const drawDot = watchPresence(visit, () => onPresence());
  const source = await Source.open(visit, visit.subject);
  const first = source.frame();
  if (first.occasion === "lesson") return go(`/lesson/${first.game}`, { replace: true });
  const game = drawingOf(first.game);
  let past = [first];
  /** The last word that the referee turned down. @type {Doubt | null} */
  let doubt = null;
  /** Who holds a shared screen that shows secrets. @type {number | null} */
  let holder = null;
  let dropQuestion = () => {};

  const stage = new Stage(region("main"), first, (frame) => {
    const mover = past[past.length - 1].turn;
    if (source.shared || mover === frame.you) doubt = game.doubt?.(frame) ?? null;
    past = [...past.filter(({ version }) => version < frame.version).slice(-LOG_LENGTH), frame];
    announce(frame.outcome ? `${story(frame, t)} ${verdict(forOutcome(frame))}` : story(frame, t));
    draw();
    if (frame.outcome) scrollTo(0, 0);
  });
  const mover = new Mover(source, {
    onChange: draw,
    onPlay: (version) => (stage.drafted = version),
    onRefused(error, action, frame) {
      if (error instanceof Refusal) doubt = game.doubt?.(frame, { action, ...error.problem }) ?? null;
      report(error);
    },
  });
  const countdown = new Countdown(source.own);
  const coach = new Coach(visit, source, draw);
  const next = new NextMatch(visit, first, draw);
  const drawWhatNext = whatNext(visit, first, draw);
  const emotes = source.shared ? null : new Emotes(visit, first, draw);

  function askToResign() {
    const { frame } = stage;
    const question = frame.shared ? t.askResignFor(frame.seats[frame.you ?? 0].name) : t.askResign;
    dropQuestion = confirmFirst(question, t.resign, () => source.matchFor(frame).resign());
  }

  function draw() {
    const { frame } = stage;
    if (!isPlaying(frame)) dropQuestion();
    if (frame.shared && !game.forAll && !frame.outcome && holder !== frame.you) {
      const uncover = () => ((holder = frame.you), draw());
      return visit.show(gameName(frame.game), drawCurtain(frame, uncover));
    }
    const controls = mover.controls(frame);
    const advice = coach.advice(frame);
    const offers = frame.outcome ? [] : [drawDoubtButton(doubt), coach.drawButton(frame), next.draw(frame)];
    visit.show(
      frame.legal.length && !frame.shared ? `● ${t.yourTurn}` : gameName(frame.game),
      drawScreen(frame, drawNews(past, countdown.draw(), advice?.reason, offers), {
        controls,
        marks: towards(advice?.action ? [advice.action] : [], frame, controls),
        attributes: { "aria-busy": mover.sending },
        extras: (seat) => ({
          badge: !frame.shared && drawDot(frame.seats[seat].player),
          beside: [coach.drawTaken(frame, seat), sitterButton(frame, seat), emotes?.drawBubble(seat)],
        }),
      }),
      drawOutcome(forOutcome(frame), h("div.stack", {}, drawWhatNext(frame), next.draw(frame), drawWaysOut(frame))),
      h("aside.side", {}, drawTools(frame, draw, emotes, askToResign), drawGlossary(frame), drawLog(past)),
    );
  }

  draw();
  onPresence = draw;
  watchSize(visit, draw);
  const ticker = setInterval(() => countdown.tick(stage.root, stage.frame.legal.length > 0), 100);
  source.own.onRewound(() => (stage.stop(), toast(t.rewound)));
  source.subscribe(first, (frame) => stage.push(frame));
  visit.onLeave(() => (clearInterval(ticker), stage.stop(), dropQuestion()));

  const after = Math.max(-1, first.version - LOG_LENGTH);
  const earlier = await visit.get(`/matches/${first.match}/frames?after=${after}&limit=${LOG_LENGTH}`).catch(report);
  past = [...(earlier?.results ?? []).filter((/** @type {Frame} */ frame) => frame.version < past[0].version), ...past];
  draw();
}

/** @param {Frame} frame */
const isPlaying = ({ outcome, seats, you }) => !outcome && you !== null && seats[you].status === "playing";

/** On a shared screen, "You win" would not say who. @param {Frame} frame */
const forOutcome = (frame) => (frame.shared ? { ...frame, you: null } : frame);

/** @param {Frame} frame @param {() => void} uncover */
function drawCurtain({ seats, you }, uncover) {
  const { name } = seats[you ?? 0];
  const ready = button(t.iAm(name), uncover, { "data-primary": true, "data-next": true });
  return notice(t.turnOf(name), t.passTheScreen, ready);
}

/** @param {Frame} frame */
const drawWaysOut = ({ match }) =>
  h(
    "div.row.even",
    {},
    h("a.button", { href: `/replay/${match}` }, t.review),
    h("a.button", { href: "/" }, t.backHome),
  );

/** @param {Frame} frame @param {() => void} redraw @param {Emotes | null} emotes @param {() => void} resign */
function drawTools(frame, redraw, emotes, resign) {
  const playing = isPlaying(frame);
  /** @param {boolean} on */
  const setHighlights = (on) => (highlights.set(on), redraw());
  return h(
    "div.row.tools",
    {},
    frame.you === null && !frame.outcome && h("span.tag", {}, t.watching),
    frame.rated && h("span.tag", { "data-key": "rated" }, t.ratedMatch),
    playing && frame.options.hints !== false && toggle(t.showHighlights, "hints", highlights.get(), setHighlights),
    emotes?.drawButton(frame),
    playing && button(t.resign, resign),
  );
}
