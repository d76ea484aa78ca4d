// Drives the library for the conformance suite, through its public API: see sdk/conformance.md.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Tablee, TableeError, toJson } from "tablee";

const write = (line) => console.log(JSON.stringify(toJson(line)));
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

const storeIn = (folder) => ({
  getItem: (key) => (existsSync(join(folder, key)) ? readFileSync(join(folder, key), "utf8") : null),
  setItem(key, value) {
    writeFileSync(join(folder, "new"), value);
    renameSync(join(folder, "new"), join(folder, key));
  },
  removeItem: (key) => rmSync(join(folder, key), { force: true }),
});

let tablee;
const matches = new Map();
let tournament;

async function relay(id, live, describe) {
  try {
    for await (const value of live) write(describe(value));
  } catch (error) {
    if (!TableeError.is(error)) throw error;
    write({ event: "lost", id, code: error.json.code });
  }
}

const commands = {
  async open({ origin, store, language, skew = 0, timing = {} }) {
    tablee = new Tablee({
      url: origin,
      store: storeIn(store),
      language,
      now: () => Date.now() + skew * 1000,
      timing: Object.fromEntries(Object.entries(timing).map(([name, wait]) => [camel(name), wait])),
    });
    const signedIn = await tablee.isSignedIn();
    tablee.onState((status) => write({ event: "status", status }));
    return { signed_in: signedIn };
  },
  sign_in: ({ name }) => tablee.api.createGuest({ name }),
  log_in: ({ username, password }) => tablee.api.logIn({ username, password }),
  get_me: () => tablee.api.getMe(),
  create_lobby: ({ body }) => tablee.api.createLobby(body),
  add_bot: ({ lobby, body }) => tablee.api.addBot(lobby, body),
  start_match: ({ lobby }) => tablee.api.startMatch(lobby),
  async follow_match({ match }) {
    matches.set(match, await tablee.match(match));
    relay(match, matches.get(match), (frame) => ({
      event: "frame",
      frame,
      unknown: frame.events.filter(({ type }) => type === "unknown").map(({ json }) => json.type),
    }));
  },
  async follow_lobby({ lobby: id }) {
    relay(id, await tablee.lobby(id), (lobby) => ({ event: "lobby", lobby }));
  },
  async follow_tournament({ tournament: id }) {
    tournament = await tablee.tournament(id);
    relay(id, tournament, (value) => ({ event: "tournament", tournament: value }));
  },
  next_match: async () => (await tournament.match())?.frame.match,
  async follow_home() {
    relay("home", await tablee.home(), (home) => ({ event: "home", home }));
  },
  close_match: ({ match }) => matches.get(match).close(),
  play: ({ match, index, action }) =>
    matches.get(match).play(action ?? matches.get(match).frame.legal[index]),
  time_left({ match }) {
    const left = matches.get(match).timeLeft();
    return left === null ? null : left / 1000;
  },
  async words({ frame }) {
    const texts = await tablee.texts();
    return frame.events.map((event) => texts.event(event, frame));
  },
  sleep: () => tablee.sleep(),
  wake: () => tablee.wake(),
};

async function obey({ id, do: name, ...given }) {
  try {
    write({ id, ok: (await commands[name](given)) ?? null });
  } catch (error) {
    if (!TableeError.is(error)) throw error;
    write({ id, error: { code: error.json.code, known: error.code !== "unknown", detail: error.message } });
  }
}

for await (const line of createInterface({ input: process.stdin })) obey(JSON.parse(line));
process.exit();
