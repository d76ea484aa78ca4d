// Two players at one match, on either service. Both kinds speak over the same WebSocket library.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import WebSocket from "ws";

const agent = new Agent({ keepAlive: true });

export function post(url, body, token) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": randomUUID() };
  if (token) headers.Authorization = `Bearer ${token}`;
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers }, (answer) => {
      const chunks = [];
      answer.on("data", (chunk) => chunks.push(chunk));
      answer.on("end", () => {
        const text = Buffer.concat(chunks).toString();
        answer.statusCode < 300 ? resolve(JSON.parse(text)) : reject(new Error(`${url}: ${text}`));
      });
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

async function connect(url, hear) {
  const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
  socket.on("message", (data) => hear(data.toString(), socket));
  // A dropped socket would flatter every figure.
  socket.on("close", (code) => {
    throw new Error(`${url} closed a socket with ${code}`);
  });
  await once(socket, "open");
  return socket;
}

class Table {
  version = -1;
  turn = 0;
  over = false;
  #heard = [];
  #waiting = null;

  /** Resolves to when each listener was pushed the version. */
  pushed(version, listeners = this.listeners) {
    return new Promise((resolve) => {
      this.#waiting = { version, resolve, left: listeners };
    });
  }

  hear(listener, version) {
    const waiting = this.#waiting;
    if (!waiting || version < waiting.version) return;
    this.#heard[listener] = performance.now();
    if (--waiting.left) return;
    this.#waiting = null;
    this.version = version;
    waiting.resolve(this.#heard);
  }

  /** Resolves to the milliseconds from sending a move to the rival's push. */
  async move() {
    const [rival, pushed, sent] = [1 - this.turn, this.pushed(this.version + 1), performance.now()];
    const [heard] = await Promise.all([pushed, this.send()]);
    return heard[rival] - sent;
  }
}

export class TableeTable extends Table {
  listeners = 2;
  sockets = [];
  #luck = 1;
  #acknowledge = null;
  #sendAgain = null;

  static async deal(url, { game, seed, turn_seconds = 3600 }, rest = false) {
    const api = `${url}/api/v1`;
    const tokens = [];
    for (const _ of [0, 1]) tokens.push((await post(`${api}/auth/guest`, {})).token);
    const terms = { game, turn_seconds, public: true, sandbox: { seed } };
    const lobby = await post(`${api}/lobbies`, terms, tokens[0]);
    await post(`${api}/lobbies/join`, { code: lobby.code }, tokens[1]);
    const { match } = await post(`${api}/lobbies/${lobby.id}/start`, {}, tokens[0]);
    return TableeTable.join(url, { match, tokens }, rest);
  }

  /** One player, who answers at once, against three hard bots. */
  static async challenge(url, { game, seed }) {
    const api = `${url}/api/v1`;
    const { token } = await post(`${api}/auth/guest`, {});
    const lobby = await post(`${api}/lobbies`, { game, seats: 4, sandbox: { seed } }, token);
    const path = `${api}/lobbies/${lobby.id}`;
    for (const _ of [1, 2, 3]) await post(`${path}/bots`, { level: "hard" }, token);
    const { match } = await post(`${path}/start`, {}, token);
    const table = Object.assign(new TableeTable(), { url, match });
    table.onFrame = (frame) => {
      Object.assign(table, { version: frame.version, turn: 0 });
      if (frame.legal.length) table.send();
    };
    await table.#listen(token, 0);
    return table;
  }

  static async join(url, { match, tokens }, rest = false) {
    const table = Object.assign(new TableeTable(), { url, match, tokens, rest });
    await Promise.all([table.pushed(0), ...tokens.map((token, seat) => table.#listen(token, seat))]);
    return table;
  }

  async addSpectator() {
    const { token } = await post(`${this.url}/api/v1/auth/guest`, {});
    await Promise.all([this.pushed(this.version, 1), this.#listen(token, this.listeners++)]);
  }

  async #listen(token, listener) {
    const socket = await connect(`${this.url}/ws/v1`, (text) => {
      const message = JSON.parse(text);
      if (message.code === "unavailable" && this.onRefusal) {
        this.onRefusal();
        setTimeout(this.#sendAgain, 100);
      } else if (message.type === "error") throw new Error(text);
      if (message.type === "ack") this.#acknowledge();
      if (message.type !== "frame") return;
      const { frame } = message;
      if (frame.legal.length) this.legal = frame.legal;
      if (listener === 0) this.onFrame?.(frame);
      Object.assign(this, { turn: frame.turn, over: frame.outcome !== null });
      this.hear(listener, frame.version);
    });
    socket.send(JSON.stringify({ type: "auth", token }));
    socket.send(JSON.stringify({ type: "subscribe", match: this.match }));
    this.sockets[listener] = socket;
  }

  send() {
    const move = { version: this.version, action: this.#choose() };
    if (this.rest) {
      return post(`${this.url}/api/v1/matches/${this.match}/moves`, move, this.tokens[this.turn]);
    }
    const message = { type: "move", id: randomUUID(), match: this.match, ...move };
    const socket = this.sockets[this.turn];
    this.#sendAgain = () => socket.send(JSON.stringify(message));
    this.#sendAgain();
    return new Promise((resolve) => (this.#acknowledge = resolve));
  }

  resign() {
    return post(`${this.url}/api/v1/matches/${this.match}/resign`, {}, this.tokens[0]);
  }

  // Seeded, so that a deal gives the same match every time. Laying before drawing makes words grow.
  #choose() {
    const liked = ["place", "draw", "pass"].map((type) => this.legal.filter((a) => a.type === type));
    const actions = liked.find((some) => some.length) ?? this.legal;
    this.#luck = (this.#luck * 48271) % 2147483647;
    return actions[this.#luck % actions.length];
  }
}

// socket.io's framing: "0" opens, "40" joins a namespace, "42" is an event, "2" and "3" keep alive.
export class PeerTable extends Table {
  listeners = 2;
  sockets = [];
  credentials = [];

  static async deal(url, { view, length }) {
    const games = `${url}/games/stand-in`;
    const created = await post(`${games}/create`, { numPlayers: 2, setupData: { view, length } });
    const table = Object.assign(new PeerTable(), { match: created.matchID });
    for (const seat of [0, 1]) {
      const player = { playerID: String(seat), playerName: `Guest ${seat}` };
      const joined = await post(`${games}/${table.match}/join`, player);
      table.credentials.push(joined.playerCredentials);
    }
    // Only now: a socket's arrival rewrites the list of players, and can undo a join made meanwhile.
    for (const seat of [0, 1]) await Promise.all([table.pushed(0, 1), table.#listen(url, seat)]);
    return table;
  }

  async #listen(url, seat) {
    this.sockets[seat] = await connect(`${url}/socket.io/?EIO=4&transport=websocket`, (text, socket) => {
      if (text[0] === "0") socket.send("40/stand-in,");
      else if (text === "2") socket.send("3");
      else if (text.startsWith("40")) {
        emit(socket, "sync", this.match, String(seat), this.credentials[seat], 2);
      } else if (text.startsWith("42")) {
        const [name, , payload] = JSON.parse(text.slice(text.indexOf(",") + 1));
        if (name !== "sync" && name !== "update") return;
        const { ctx, _stateID } = payload.state ?? payload;
        Object.assign(this, { turn: Number(ctx.currentPlayer), over: ctx.gameover !== undefined });
        this.hear(seat, _stateID);
      }
    });
  }

  send() {
    const [playerID, credentials] = [String(this.turn), this.credentials[this.turn]];
    const payload = { type: "play", args: [this.version], playerID, credentials };
    const action = { type: "MAKE_MOVE", payload };
    emit(this.sockets[this.turn], "update", action, this.version, this.match, playerID);
  }
}

function emit(socket, ...event) {
  socket.send(`42/stand-in,${JSON.stringify(event)}`);
}
