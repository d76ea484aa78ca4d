/**
 * A table on the host's own terms. The choices come from `GET /games`.
 *
 * @import {Visit} from "../app.js"
 * @import {Listing, Options} from "../wire.js"
 */
import { go, isGuest, once } from "../app.js";
import { Refusal } from "../connection.js";
import { h, submitted } from "../dom.js";
import { cover } from "../covers.js";
import { spaced } from "../plain/words.js";
import { openTable } from "../tables.js";
import { menu, segments, toggle } from "./fields.js";
import { drawPresets, presetOf, withUsualRules } from "./presets.js";
import { t } from "../wording/play.js";

export const styles = ["pages", "tables"];

const CLOCKS = [0, 15, 30, 60, 120, 300, 86_400, 259_200];

/** @param {Visit} visit */
export default async function (visit) {
  /** @type {Listing[]} */
  const games = (await visit.get("/games")).results;
  const listed = games.find(({ id }) => id === visit.subject);
  if (!listed) throw new Refusal({ detail: t.unknownGame });
  const game = withUsualRules(listed);
  const seats = Array.from(
    { length: game.max_seats - game.min_seats + 1 },
    (_, index) => game.min_seats + index,
  );
  const clocks = [...new Set([...CLOCKS, game.turn_seconds])].sort((one, other) => one - other);
  visit.show(
    t.newTable(game.name),
    h(
      "section.box.narrow",
      {},
      cover(game.id),
      h(
        "form.stack",
        {
          onsubmit: once((/** @type {SubmitEvent} */ event) => create(game, submitted(event))),
          onchange: ({ currentTarget, target }) => (matchPreset(game, currentTarget, target), offerRating(game, currentTarget)),
        },
        h("h1", {}, t.newTable(game.name)),
        segments(
          t.players,
          "seats",
          seats.map((count) => [count, String(count)]),
          seats.find((count) => count >= 2) ?? 1,
        ),
        drawPresets(game, presetOf(game, game.options)),
        h(
          "details.fine-print",
          { open: !game.presets.length },
          h("summary", {}, t.moreOptions),
          h(
            "div.stack",
            {},
            h("div.stack", { "data-options": true }, drawOptions(game.options)),
            menu(
              t.deck,
              "deck",
              game.decks.map((deck) => [deck.id, deckName(deck)]),
              "default",
            ),
          ),
        ),
        menu(
          t.clock,
          "turn_seconds",
          clocks.map((seconds) => [seconds, t.perTurn(seconds)]),
          game.turn_seconds,
        ),
        toggle(t.withCoach, "coach", false),
        toggle(t.makePublic, "public", false),
        !isGuest()
          ? [toggle(t.makeRated, "rated", false), h("p.aside", { role: "status", "data-unrated": true })]
          : h("a.aside", { href: `/account/sign-in?next=${location.pathname}` }, t.signInToRate),
        h("button.button", { "data-primary": true }, t.openTable),
      ),
    ),
  );
}

/** The decks that ship with the server are named in English. @param {Listing["decks"][number]} deck */
function deckName({ name, stand_in }) {
  const said = name === "Default" ? t.defaultDeck : name;
  return stand_in ? t.standIn(said) : said;
}

/**
 * A preset sets the options, and the options tell which preset they are.
 * @param {Listing} game @param {HTMLFormElement} form @param {HTMLSelectElement} changed
 */
function matchPreset(game, form, changed) {
  if (changed.name === "preset") {
    const preset = game.presets.find(({ id }) => id === changed.value);
    if (preset) form.querySelector("[data-options]")?.replaceChildren(...drawOptions(preset.options));
  } else {
    const preset = presetOf(game, chosenOptions(game, answersOf(form)));
    for (const radio of form.querySelectorAll("input")) if (radio.name === "preset") radio.checked = radio.value === preset;
  }
}

/** @param {HTMLFormElement} form */
const answersOf = (form) => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

/** The server would refuse the others, but only once the whole form is filled. @param {Listing} game @param {HTMLFormElement} form */
function offerRating(game, form) {
  const why = form.querySelector("[data-unrated]");
  if (!why) return;
  const answers = answersOf(form);
  const usual = JSON.stringify(chosenOptions(game, answers)) === JSON.stringify(game.options);
  const comparable = usual || game.presets.some(({ id, rated }) => rated && id === answers.preset);
  const allowed = comparable && !answers.coach && answers.seats !== "1" && answers.deck === "default";
  Object.assign(form.rated, { disabled: !allowed, checked: allowed && form.rated.checked });
  why.textContent = allowed ? "" : t.ratedNeeds;
}

/** @param {Options} options */
const drawOptions = (options) =>
  Object.entries(options).flatMap(([name, value]) => drawOption(name, value) ?? []);

/** An option that is new to this client is typed, and the server judges it. @param {string} name @param {string | number | boolean} value */
function drawOption(name, value) {
  const { label = spaced(name), values = undefined } = t.options[name] ?? {};
  if (typeof value === "boolean") return toggle(label, `option.${name}`, value);
  if (values) return segments(label, `option.${name}`, Object.entries(values), String(value));
  if (typeof value === "object") return null;
  const digits = typeof value === "number" && { inputmode: "numeric", pattern: "-?[0-9.]+", required: true };
  return h("label.field", {}, label, h("input", { name: `option.${name}`, value, ...digits }));
}

/** @param {Listing} game @param {Record<string, string>} form */
function chosenOptions(game, form) {
  const options = Object.entries(game.options).map(([name, usual]) => {
    const chosen = form[`option.${name}`];
    if (typeof usual === "boolean") return [name, chosen !== undefined];
    return [name, typeof usual === "number" ? Number(chosen ?? usual) : (chosen ?? usual)];
  });
  return Object.fromEntries(options);
}

/** @param {Listing} game @param {Record<string, string>} form */
async function create(game, form) {
  const lobby = await openTable({
    game: game.id,
    seats: Number(form.seats),
    options: chosenOptions(game, form),
    turn_seconds: Number(form.turn_seconds),
    deck: form.deck,
    public: "public" in form,
    coach: "coach" in form,
    rated: "rated" in form,
  });
  go(`/lobby/${lobby.id}`, { replace: true });
}
