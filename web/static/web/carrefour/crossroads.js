/**
 * One seat's table: the capital in the middle, four arms, and unused cards in the corners.
 *
 * @import {Arm, CarrefourView, Frame, Table} from "../wire.js"
 * @import {Wording} from "../wording/index.js"
 * @import {Hand} from "./hand.js"
 */
import { h } from "../dom.js";
import { drawCard } from "./cards.js";

const WAYS = ["east", "south", "west", "north"];
const CORNERS = ["nw", "ne", "sw", "se"];

/** @param {Table} table */
export const laidCards = (table) => table.arms.reduce((sum, arm) => sum + arm.cards.length, 0);

/** An arm as it is read, from the capital outwards. @param {Table} table @param {Arm} arm */
export function spelling(table, arm) {
  return arm.word
    ? arm.word[0].toUpperCase() + arm.word.slice(1)
    : table.capital.replace("*", "?") + arm.cards;
}

/**
 * A seat's name and words, over whatever else is shown of its table.
 * @param {Frame<CarrefourView>} frame @param {number} seat @param {Wording} t
 * @param {((word: string) => void) | undefined} onWord @param {HTMLElement | false} crossroads
 */
export function drawWords(frame, seat, t, onWord, crossroads) {
  const table = frame.view.tables[seat];
  const { name } = frame.seats[seat];
  const mine = seat === frame.you;
  /** @param {Arm} arm */
  function drawWord(arm) {
    const { word } = arm;
    const attributes = { type: "button", "aria-haspopup": "dialog", onclick: () => word && onWord?.(word) };
    const spelt = spelling(table, arm);
    return h("li", { "data-closed": !!word, lang: "fr" }, word && onWord ? h("button", attributes, spelt) : spelt);
  }
  return h(
    "section.table",
    {
      "data-key": seat,
      "data-seat": seat,
      "data-mine": mine,
      "aria-label": t.crossroadsOf(name, t.card(table.capital)),
    },
    h(
      "header",
      {},
      h("bdi.owner", {}, mine && !frame.shared ? t.you : name),
      h("ul.words", {}, table.arms.map(drawWord)),
    ),
    crossroads,
  );
}

/**
 * @param {Frame<CarrefourView>} frame @param {number} seat @param {Wording} t @param {Hand | null} hand
 * @param {boolean} alone It is the only one on show, so its corners hold everyone's unused cards.
 */
export function drawCrossroads(frame, seat, t, hand, alone = false) {
  const { tables } = frame.view;
  const table = tables[seat];
  // The longer arm of a road gets more of it, so that long words stay readable.
  const shares = table.arms.map((arm, index) => [
    `--${WAYS[index]}`,
    `${Math.min(Math.max(arm.cards.length + 1, 6), 10)}fr`,
  ]);
  const owners = alone ? [...tables.keys()] : [seat];
  const unused = [...new Set(owners.flatMap((owner) => Object.keys(tables[owner].corner)))].sort();
  const perCorner = Math.ceil(unused.length / CORNERS.length);
  return h(
    "div.crossroads",
    Object.fromEntries(shares),
    h("div.roundabout", { "data-spot": `capital ${seat}`, "data-view": `/tables/${seat}/capital` }, drawCard(table.capital)),
    table.arms.map((_, index) => drawArm(table, seat, index, t, seat === frame.you ? hand : null, alone)),
    CORNERS.map((corner, index) =>
      h(
        "div.corner",
        { "data-key": corner, "data-corner": corner },
        unused
          .slice(index * perCorner, (index + 1) * perCorner)
          .map((card) => drawUnused(frame, owners, card, t, hand)),
      ),
    ),
  );
}

/**
 * @param {Table} table @param {number} seat @param {number} index @param {Wording} t
 * @param {Hand | null} hand @param {boolean} small
 */
function drawArm(table, seat, index, t, hand, small) {
  const arm = table.arms[index];
  const open = hand?.mayAim(index, !arm.word) ?? false;
  const hint = hand?.hint(index);
  const aimed = hand?.draft.arm === index;
  const coming = (open || aimed) && !hand?.draft.scrapping ? hand?.card : null;
  const laid = arm.word ?? [...spelling(table, arm)].join(" ");
  // The card about to be laid is drawn on the button, so it belongs in the button's name too.
  const label = t.arm(t.arms[index], coming ? `${laid} + ${t.card(coming)}` : laid, !!arm.word);
  return h(
    "button.arm",
    {
      type: "button",
      "data-key": index,
      "data-view": `/tables/${seat}/arms/${index}`,
      "data-way": WAYS[index],
      "data-hint": hint,
      "data-aimed": aimed,
      "data-staggered": arm.cards.length > (small ? 7 : 10) && ["north", "south"].includes(WAYS[index]),
      "data-closed": !!arm.word,
      "data-next": open && (!!hint || !hand?.controls.hints),
      "--cards": Math.max(1, arm.cards.length + (coming ? 1 : 0)),
      disabled: !open,
      onclick: () => hand?.aim(index),
    },
    [...arm.cards].map((card, position) =>
      drawCard(
        card,
        {
          "data-spot": `arm ${seat} ${index} ${position}`,
          "--at": position,
          "data-turned": !!arm.word && position === arm.cards.length - 1,
        },
        arm.word?.[position + 1],
      ),
    ),
    coming && drawCard(coming, { "data-key": "coming", "data-coming": true, "--at": arm.cards.length }),
    h("span.spoken", {}, hint ? `${label}. ${t.hints[hint]}` : label),
  );
}

/**
 * @param {Frame<CarrefourView>} frame @param {number[]} among The seats whose cards lie here.
 * @param {string} card @param {Wording} t @param {Hand | null} hand
 */
function drawUnused({ view, seats }, among, card, t, hand) {
  const owners = among.filter((owner) => view.tables[owner].corner[card]);
  const count = owners.reduce((sum, owner) => sum + view.tables[owner].corner[card], 0);
  const [seat] = owners;
  const fits = !!hand?.controls.hints && hand.may({ type: "take", seat, card });
  const label = t.unused(t.card(card), count, owners.map((owner) => seats[owner].name).join(", "));
  return h(
    "button.unused",
    {
      type: "button",
      "data-key": card,
      "data-spot": `corner ${among.length > 1 ? "shared" : seat} ${card}`,
      "data-hint": fits && "fits",
      "aria-pressed": hand?.isPicked(seat, card) ?? false,
      "--tilt": `${((card.charCodeAt(0) * 7) % 13) - 6}deg`,
      disabled: !hand?.mayTake,
      onclick: () => hand?.pick(seat, card),
    },
    drawCard(card),
    count > 1 && h("span.count", { "aria-hidden": true }, count),
    h("span.spoken", {}, fits ? `${label}. ${t.hints.fits}` : label),
  );
}
