/**
 * A match, live: to play in or to watch.
 *
 * @import {Visit} from "../app.js"
 * @import {Frame} from "../wire.js"
 */
import { announce, gameName, region, report, saved, tablee, toast } from "../app.js";
import { confirmFirst } from "../parts.js";
import { button, h } from "../dom.js";
import { Countdown } from "../match/clock.js";
import { Emotes, watchPresence } from "../match/company.js";
import { drawLog, LOG_LENGTH } from "../match/log.js";
import { Mover } from "../match/mover.js";
import { drawNews } from "../match/news.js";
import { drawOutcome } from "../match/outcome.js";
import { prepare } from "../match/prepare.js";
import { Rematch } from "../match/rematch.js";
import { drawScreen, watchSize } from "../match/screen.js";
import { Stage } from "../match/stage.js";
import { verdict } from "../match/verdict.js";
import { story } from "../narrate.js";
import { toJson } from "../tablee/index.js";
import { toggle } from "./fields.js";
import { t } from "../wording/play.js";

export const immersive = true;

/** @param {Visit} visit */
export default async function (visit) {
  const match = await tablee.match(visit.subject, { presence: true, signal: visit.signal, tries: Infinity });
  visit.onLeave(() => match.close());
  await prepare(toJson(match.frame).game, visit);
  /** @type {Frame} */
  const first = toJson(match.frame);
  let past = [first];
  const countdown = new Countdown(match);
  const stage = new Stage(region("main"), first, (frame) => {
    past = [...past.filter(({ version }) => version < frame.version).slice(-LOG_LENGTH), frame];
    announce(frame.outcome ? `${story(frame, t)} ${verdict(frame)}` : story(frame, t));
    draw();
    if (frame.outcome) scrollTo(0, 0);
  });
  const mover = new Mover(match, draw, (version) => (stage.drafted = version));
  const rematch = new Rematch(visit, first, draw);

  const emotes = new Emotes(visit, first, draw);
  const drawDot = watchPresence(visit, draw);
  let dropQuestion = () => {};

  function askToResign() {
    dropQuestion = confirmFirst(t.askResign, t.resign, () => match.resign());
  }

  function draw() {
    const { frame } = stage;
    const replay = h("a.button", { href: `/replay/${frame.match}` }, t.replay);
    const controls = mover.controls(frame);
    const live = (/** @type {number} */ seat) => ({
      badge: drawDot(frame.seats[seat].player),
      beside: emotes.drawBubble(seat),
    });
    const news = drawNews(past, countdown.draw());
    if (!isPlaying(frame)) dropQuestion();
    visit.show(
      frame.legal.length ? `● ${t.yourTurn}` : gameName(frame.game),
      drawScreen(frame, controls, news, live, { "aria-busy": mover.sending }),
      drawOutcome(
        frame,
        h(
          "div.stack",
          {},
          rematch.draw(frame),
          h("div.row.even", {}, replay, h("a.button", { href: "/" }, t.backHome)),
        ),
      ),
      h("aside.side", {}, drawTools(frame, draw, emotes, askToResign), drawLog(past)),
    );
  }

  draw();
  watchSize(visit, draw);
  const ticker = setInterval(() => countdown.tick(stage.root, stage.frame.legal.length > 0), 100);
  const opening = match.frame;
  match.subscribe((frame) => frame === opening || stage.push(toJson(frame)));
  match.onRewound(() => (stage.stop(), toast(t.rewound)));
  // Signing out leaves the page anyway.
  match.onChange(() => match.error && match.state !== "signed_out" && visit.fail(match.error));
  visit.onLeave(() => (clearInterval(ticker), stage.stop(), dropQuestion()));

  const after = Math.max(-1, first.version - LOG_LENGTH);
  const earlier = await visit
    .get(`/matches/${first.match}/frames?after=${after}&limit=${LOG_LENGTH}`)
    .catch(report);
  past = [
    ...(earlier?.results ?? []).filter((/** @type {Frame} */ frame) => frame.version < past[0].version),
    ...past,
  ];
  draw();
}

/** @param {Frame} frame */
const isPlaying = ({ outcome, seats, you }) => !outcome && you !== null && seats[you].status === "playing";

/** @param {Frame} frame @param {() => void} redraw @param {Emotes} emotes @param {() => void} resign */
function drawTools(frame, redraw, emotes, resign) {
  const playing = isPlaying(frame);
  /** @param {boolean} on */
  const setHints = (on) => (saved.set("hints", on ? "on" : "off"), redraw());
  return h(
    "div.row.tools",
    {},
    frame.you === null && !frame.outcome && h("span.tag", {}, t.watching),
    playing &&
      frame.options.hints !== false &&
      toggle(t.showHints, "hints", saved.get("hints") !== "off", setHints),
    emotes.drawButton(frame),
    playing && button(t.resign, resign),
  );
}
