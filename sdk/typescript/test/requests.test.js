import assert from "node:assert/strict";
import { test } from "node:test";
import { Tablee, TableeError, toJson } from "tablee";
import { MOMENTS } from "../generated/samples.js";
import { QUICK, slowStore, until } from "./helpers.js";

/** A client whose requests `answer` deals with, and whose socket never opens. */
function scripted(t, answer, options = {}) {
  const sent = [];
  const fetch = async (url, init) => {
    sent.push({ url, ...init });
    const [status, body, headers] = await answer(url.replace("http://t/api/v1", ""), init);
    return Response.json(body, { status, headers });
  };
  const sockets = [];
  class WebSocket {
    said = [];
    constructor() {
      sockets.push(this);
    }
    send(text) {
      this.said.push(JSON.parse(text));
    }
    close() {}
    hear(message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
  }
  const store = slowStore({ "tablee.token": "mine" });
  const timing = { ...QUICK, answerWithin: 600_000 };
  const tablee = new Tablee({ url: "http://t/", store, timing, fetch, WebSocket, ...options });
  t.after(() => tablee.close());
  return { tablee, sent, sockets, stored: store.values };
}

const problem = (status, code, more) => [status, { status, code, detail: "No.", ...more }];

test("the stored token is used, once the store can be read", async (t) => {
  const open = slowStore({ "tablee.token": "mine" });
  let locked = true;
  const getItem = (key) => (locked ? Promise.reject(new Error("Locked")) : open.getItem(key));
  const { tablee, sent } = scripted(t, () => [200, { id: "zoe" }], { store: { ...open, getItem } });
  await assert.rejects(tablee.signInAsGuest(), /Locked/);
  locked = false;
  assert.equal((await tablee.signInAsGuest()).id, "zoe");
  assert.deepEqual(
    sent.map(({ url, headers }) => [url, headers.Authorization]),
    [["http://t/api/v1/me", "Bearer mine"]],
  );
});

test("paths and queries are escaped, and a route gets only the headers that it takes", async (t) => {
  const { tablee, sent } = scripted(t, () => [200, {}], { appId: "matou", appVersion: "1.10" });
  await tablee.api.getFamily("a/b?", "œ");
  await tablee.api.listMatches({
    status: ["playing", "paused"],
    my_turn: false,
    cursor: "a&b",
    limit: undefined,
  });
  await tablee.api.checkAlive();
  await tablee.api.setReady("l");
  assert.deepEqual(
    sent.map(({ url, headers }) => [url, headers.Authorization, "Idempotency-Key" in headers]),
    [
      ["http://t/api/v1/words/a%2Fb%3F/%C5%93", undefined, false],
      [
        "http://t/api/v1/matches?status=playing&status=paused&my_turn=false&cursor=a%26b",
        "Bearer mine",
        false,
      ],
      ["http://t/healthz", undefined, false],
      ["http://t/api/v1/lobbies/l/ready", "Bearer mine", true],
    ],
  );
  for (const { headers } of sent)
    assert.deepEqual([headers["App-Id"], headers["App-Version"]], ["matou", "1.10"]);
});

test("an old build is refused, keeps its token, and tries again on waking", async (t) => {
  const { tablee, sockets, stored } = scripted(t, assert.fail, { appId: "matou", appVersion: "1" });
  await tablee.isSignedIn();
  sockets[0].onopen();
  assert.deepEqual(sockets[0].said, [
    { type: "auth", token: "mine", language: "en", app: "matou", app_version: "1" },
  ]);
  sockets[0].hear({ type: "error", code: "upgrade_required", detail: "Old.", store_url: "https://get" });
  assert.deepEqual([tablee.state, tablee.error.problem.store_url], ["refused", "https://get"]);
  assert.equal(stored["tablee.token"], "mine");
  tablee.wake();
  await new Promise(setImmediate);
  sockets[1].hear({ type: "ready" });
  assert.deepEqual([tablee.state, tablee.error], ["online", null]);
});

test("a call gives up after five tries under one key", async (t) => {
  const { tablee, sent } = scripted(t, () => Promise.reject(new TypeError()));
  await assert.rejects(
    tablee.api.startMatch("l"),
    (error) => TableeError.is(error, "unreachable") && !!error.message,
  );
  assert.equal(sent.length, 5);
  assert.equal(new Set(sent.map(({ headers }) => headers["Idempotency-Key"])).size, 1);
});

test("a 401 about something other than the token does not sign out", async (t) => {
  const { tablee, stored } = scripted(t, (path) =>
    path === "/me" ? [200, {}] : problem(401, "unauthenticated"),
  );
  await assert.rejects(tablee.api.logIn({ username: "a", password: "b" }), { code: "unauthenticated" });
  await assert.rejects(tablee.api.register({ username: "a", password: "b" }), { code: "unauthenticated" });
  assert.deepEqual([await tablee.isSignedIn(), stored["tablee.token"]], [true, "mine"]);
});

test("a dead token gives way to one new guest, and no answer gives none", async (t) => {
  let up = false;
  const { tablee, sent, stored } = scripted(t, (path) => {
    if (!up) throw new TypeError();
    return path === "/me" ? problem(401, "unauthenticated") : [201, { token: "new", player: { id: "p" } }];
  });
  await assert.rejects(tablee.signInAsGuest(), { code: "unreachable" });
  assert.equal(stored["tablee.token"], "mine");
  up = true;
  await Promise.all([tablee.signInAsGuest(), tablee.signInAsGuest()]);
  assert.equal(sent.filter(({ url }) => url.endsWith("/auth/guest")).length, 1);
  assert.equal(stored["tablee.token"], "new");
});

test("a session that was asked for with another bearer is not this client's", async (t) => {
  const { tablee, sent, stored } = scripted(t, () => [201, { token: "theirs" }]);
  await tablee.apiWith({ token: "server key" }).register({ username: "a", password: "b" });
  assert.deepEqual([sent[0].headers.Authorization, stored["tablee.token"]], ["Bearer server key", "mine"]);
});

test("a proxy's 401 does not cost a guest their token", async (t) => {
  const { tablee, stored } = scripted(t, () => [401, { error: "Sign in to this network" }]);
  await assert.rejects(tablee.signInAsGuest(), { code: "unreachable" });
  assert.deepEqual([await tablee.isSignedIn(), stored["tablee.token"]], [true, "mine"]);
});

const corners = MOMENTS.corners[0].frame;
const bearers = (sent) =>
  sent.filter(({ url }) => url.endsWith("/moves")).map(({ headers }) => headers.Authorization);

for (const [id, same] of [
  [corners.seats[0].player, true],
  ["somebody else", false],
]) {
  test(`a move takes a new token only if it is its own player's (${same})`, async (t) => {
    let loggedIn = false;
    const { tablee, sent, stored } = scripted(t, (path, { headers }) => {
      if (path === "/auth/login") return [200, { token: "next", player: { id } }];
      if (!path.endsWith("/moves") || headers.Authorization === "Bearer next") return [200, corners];
      return loggedIn ? problem(401, "unauthenticated") : [200, { hotel: "wifi" }];
    });
    const match = await tablee.match(corners.match);
    const tap = match.play(match.frame.legal[0]).catch(({ code }) => code);
    await until(() => bearers(sent).length > 1);
    await tablee.api.logIn({ username: "a", password: "b" });
    loggedIn = true;
    assert.equal(await tap, same ? undefined : "unauthenticated");
    assert.deepEqual([bearers(sent).includes("Bearer next"), stored], [same, { "tablee.token": "next" }]);
  });

  test(`a stored move takes a given token only if it is its own player's (${same})`, async (t) => {
    const move = { key: "k", player: corners.seats[0].player, match: "m", version: 0, action: {} };
    const store = slowStore({ "tablee.token": "old", "tablee.moves": JSON.stringify([move]) });
    const { sent } = scripted(t, (path) => [200, path === "/me" ? { id } : corners], { store, token: "next" });
    await until(() => !store.values["tablee.moves"]);
    assert.deepEqual(bearers(sent), same ? ["Bearer next"] : []);
  });
}

test("a 5xx with a later release's code does not end a polled match", async (t) => {
  const answer = (path) => (path.includes("/frames") ? problem(503, "moving_house") : [200, corners]);
  const { tablee, sent } = scripted(t, answer, { WebSocket: null });
  const match = await tablee.match(corners.match);
  await until(() => match.closed || sent.filter(({ url }) => url.includes("/frames")).length > 1);
  assert.equal(match.error, null);
});

test("a revoked token ends the loop over a match", async (t) => {
  const { tablee } = scripted(t, (path) => (path === "/me" ? problem(401, "unauthenticated") : [200, corners]));
  const match = await tablee.match(corners.match);
  const loop = async () => {
    for await (const _ of match) await tablee.restore();
  };
  await assert.rejects(loop, { code: "unauthenticated" });
});

test("the next page is decoded, and asked of this server whatever host it names", async (t) => {
  const pages = [
    { results: [], next: "http://inner:8000/api/v1/lobbies?cursor=c" },
    { results: [{ game: "go" }], next: null },
  ];
  const { tablee, sent } = scripted(t, () => [200, pages.shift()]);
  const second = await tablee.nextPage(await tablee.api.listLobbies());
  assert.deepEqual([sent[1].url, second.results[0].game], ["http://t/api/v1/lobbies?cursor=c", "unknown"]);
  assert.equal(await tablee.nextPage(second), null);
});

test("a game from a later release keeps its JSON, and can be played", async (t) => {
  const events = [
    { type: "timed_out", seat: 0 },
    { type: "stone_laid", at: [3, 4] },
  ];
  const frame = { ...MOMENTS.corners[0].frame, game: "go", events, legal: [{ type: "lay", at: [1, 1] }] };
  const { tablee, sent } = scripted(t, () => [200, frame]);
  const match = await tablee.match(frame.match);
  assert.deepEqual([match.frame.game, match.frame.json], ["unknown", frame]);
  assert.deepEqual(
    match.frame.events.map(({ type }) => type),
    ["timed_out", "unknown"],
  );
  assert.deepEqual(toJson(match.frame), frame);
  await match.play(match.frame.legal[0]);
  assert.deepEqual(JSON.parse(sent[1].body).action, frame.legal[0]);
});

test("the server's time survives a change of the device's clock", async (t) => {
  let [device, trip] = [0, 2];
  const noon = Date.parse("2026-01-01T12:00:00Z");
  const answer = () => ((device += trip), [200, {}, { "Server-Time": new Date(noon).toISOString() }]);
  const { tablee } = scripted(t, answer, { now: () => device });
  await tablee.api.getMe();
  assert.equal(tablee.now(), noon + 1);
  [device, trip] = [3_600_000, 200];
  await tablee.api.getMe();
  assert.equal(tablee.now(), noon + 100);
});

test("a hint is asked for the frame on the screen, and an analysis until it is ready", async (t) => {
  const frame = corners;
  const statuses = ["pending", "pending", "ready"];
  const { tablee, sent } = scripted(t, (path) => {
    if (path.endsWith("/hint")) return [200, { reason: "Because." }];
    if (path.endsWith("/analysis")) return [statuses.length > 1 ? 202 : 200, { status: statuses.shift() }];
    return [200, frame];
  });
  const match = await tablee.match(frame.match);
  assert.equal((await match.hint()).reason, "Because.");
  assert.deepEqual(JSON.parse(sent.at(-1).body), { version: frame.version, stamp: frame.stamp });
  assert.equal((await tablee.analysis(frame.match)).status, "ready");
  assert.deepEqual(statuses, []);
});
