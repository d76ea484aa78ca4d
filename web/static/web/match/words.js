/**
 * What the dictionary says of a word, and disputing it.
 *
 * @import {Children} from "../dom.js"
 * @import {Doubt} from "../games.js"
 * @import {FamilyRuling, WordRuling} from "../tablee/index.js"
 */
import { api, change, once } from "../app.js";
import { Refusal } from "../connection.js";
import { button, h, redraw, submitted } from "../dom.js";
import { failed, openDialog, waiting } from "../parts.js";
import { t } from "../wording/words.js";

/** @param {string[]} words One, or a pair. */
const ask = (...words) =>
  api.request("GET", `/words/${words.map(encodeURIComponent).join("/")}`, undefined, { tries: 3 });

/** A word that was closed. @param {string} word */
export const showWord = (word) => openDictionary(word, false, (show) => show(() => drawWord(word)));

/** The player types the word. */
export const lookUp = () => openDictionary("", true, () => {});

/** A word that the referee has turned down. With a joker in it, the player must spell it out. @param {Doubt} doubt */
export function showDoubt({ word, others }) {
  const spelt = !word.includes("?");
  const draw = () => (others.length ? drawFamily(word, others) : drawWord(word));
  openDictionary(word, !spelt || !others.length, (show) => spelt && show(draw), others);
}

/**
 * @param {string} word @param {boolean} typed
 * @param {(show: (draw: () => Promise<Children>) => void) => unknown} begin @param {string[]} [others]
 */
function openDictionary(word, typed, begin, others = []) {
  const entry = h("div.stack.entry", { "aria-live": "polite" });
  let latest = {};

  /** @param {() => Promise<Children>} draw */
  async function show(draw) {
    const mine = (latest = {});
    redraw(entry, waiting(t.lookingUp));
    const shown = await draw().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return failed(error, () => show(draw));
    });
    if (mine === latest) redraw(entry, shown);
  }

  /** @param {SubmitEvent} event */
  function search(event) {
    const wanted = submitted(event).word.trim();
    show(() => (others.length ? drawFamily(wanted, others) : drawWord(wanted)));
  }

  const input = h("input", {
    ...{ name: "word", value: word, required: true, maxlength: 40, pattern: " *\\p{L}+ *", title: t.lettersOnly },
    ...{ lang: "fr", autocomplete: "off", autocapitalize: "none", autofocus: !word, "aria-label": t.frenchWord },
    placeholder: t.frenchWord,
  });
  const form = h("form.look-up", { onsubmit: search }, input, h("button.button", {}, t.lookUp));
  openDialog(t.dictionary, (close) => [
    ...(typed ? [form] : []),
    entry,
    h("div.row", {}, button(t.close, close, { "data-primary": true })),
  ]);
  begin(show);
}

/** @param {string} typed */
async function drawWord(typed) {
  /** @type {WordRuling} */
  const { word, valid, spellings, definitions, credit } = await ask(typed);
  /** @param {string} href @param {string} text */
  const link = (href, text) => h("a", { href, target: "_blank", rel: "noopener noreferrer" }, text);
  return [
    h("p.headword", { lang: "fr" }, spellings.join(", ") || typed),
    !valid && h("p", {}, t.notAWord),
    valid && !definitions.length && h("p", {}, t.noDefinition),
    definitions.length > 0 &&
      h(
        "ul.senses",
        { lang: "fr" },
        definitions.map(({ lemma, text, url }, index) =>
          h("li", {}, lemma !== definitions[index - 1]?.lemma && [link(url, lemma), " : "], text),
        ),
      ),
    credit && h("p.aside", {}, t.definitionsFrom(credit.source), " ", link(credit.licence_url, credit.licence)),
    drawDispute(valid ? t.claimInvalid : t.claimValid, { word, claim: valid ? "invalid" : "valid" }),
  ];
}

/** @param {string} typed @param {string[]} others The closed words that it may have clashed with. */
async function drawFamily(typed, others) {
  /** @type {FamilyRuling[]} */
  const rulings = await Promise.all(others.map((other) => ask(typed, other)));
  const ruling = rulings.find(({ related }) => related);
  if (!ruling) return drawWord(typed);
  const [word, other] = ruling.words.map(({ word }) => word);
  return [
    h("p.headword", { lang: "fr" }, ruling.words.map(({ word, spellings }) => spellings[0] ?? word).join(" · ")),
    h("p", {}, t.sameFamily(ruling.reason ?? "")),
    word !== other && drawDispute(t.claimUnrelated, { word, other, claim: "unrelated" }),
  ];
}

/** @param {string} claim In words. @param {object} dispute */
function drawDispute(claim, dispute) {
  const place = h("div.stack.dispute", { "data-key": JSON.stringify(dispute) });
  async function send() {
    const { status } = await change("/disputes", dispute);
    redraw(place, h("p", { role: "status" }, status === "upheld" ? t.alreadyCorrected : t.disputeSent));
  }
  function confirm() {
    redraw(place, h("p", {}, t.disputeHow), button(claim, once(send), { "data-next": true }));
    place.scrollIntoView({ block: "nearest" });
  }
  place.append(h("div.row.links", {}, button(t.disagree, confirm)));
  return place;
}
