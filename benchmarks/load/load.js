// The load generator. It reads one order a line, as JSON, and answers each with a line.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { rushes } from "./rushes.js";
import { PeerTable, TableeTable } from "./tables.js";

const GRACE_MS = 1000;
const PATIENCE_MS = 300_000;

let tables = [];
const lateness = [];
let steady = null;

function centiles(values) {
  values.sort((a, b) => a - b);
  const at = (share) => values[Math.min(values.length - 1, Math.floor(share * values.length))];
  return { count: values.length, p50: at(0.5), p99: at(0.99), most: at(1) };
}

async function timed(work) {
  const [waits, began] = [[], performance.now()];
  await work(waits);
  return { seconds: (performance.now() - began) / 1000, ...centiles(waits) };
}

/** If `patient`, a move for which no table is free waits for one, and that wait counts too. */
function paced(rate, goesOn, patient = false) {
  return timed(async (waits) => {
    const [began, idle, moves] = [performance.now(), tables.filter((table) => !table.over), []];
    for (let sent = 0; goesOn(sent); sent++) {
      const due = began + (1000 * sent) / rate;
      if (due > performance.now()) await sleep(due - performance.now());
      let held = 0;
      while (patient && !idle.length) held = await sleep(5).then(() => performance.now() - due);
      const table = idle.shift();
      if (!table) throw new Error("Every table is waiting for an answer, or is over.");
      const back = (wait) => waits.push(held + wait) && !table.over && idle.push(table);
      moves.push(table.move().then(back));
    }
    await Promise.all(moves);
  });
}

const orders = {
  ...rushes,

  async deal({ url, peer, rest, matches }) {
    tables = [];
    for (const match of matches) {
      const table = await (peer ? PeerTable : TableeTable).deal(url, match, rest);
      tables.push(Object.assign(table, { length: match.length }));
    }
  },

  async join({ url, matches, rest }) {
    tables = [];
    for (let at = 0; at < matches.length; at += 25) {
      const some = matches.slice(at, at + 25);
      tables.push(...(await Promise.all(some.map((match) => TableeTable.join(url, match, rest)))));
    }
  },

  async challenge({ url, matches }) {
    tables = await Promise.all(matches.map((match) => TableeTable.challenge(url, match)));
  },

  progress: () => ({ versions: tables.reduce((sum, table) => sum + table.version, 0) }),

  async watch({ spectators }) {
    for (let added = 0; added < spectators; added++) await tables[0].addSpectator();
  },

  /** Play each match out, to learn its length and its view halfway through. */
  async rehearse() {
    const rehearsed = tables.map(async (table) => {
      const views = [];
      table.onFrame = (frame) => views.push(frame.view);
      while (!table.over) await table.move();
      return { length: table.version, view: views[views.length >> 1] };
    });
    return { matches: await Promise.all(rehearsed) };
  },

  /** Every table moves as fast as it is answered, for `moves` or until `leave` are left. */
  play({ moves = Infinity, leave = 0, between = [] }) {
    return timed((waits) => {
      const playing = tables.slice(...between).map(async (table) => {
        const last = Math.min(table.version + moves, (table.length ?? Infinity) - leave);
        while (!table.over && table.version < last) waits.push(await table.move());
      });
      return Promise.all(playing);
    });
  },

  /** One move at a time, with a rest after each: the wait on a server with nothing else to do. */
  stroll({ moves }) {
    return timed(async (waits) => {
      for (let sent = 0; sent < moves; sent++) {
        waits.push(await tables[sent % tables.length].move());
        await sleep(10);
      }
    });
  },

  /** Moves leave on schedule, however slow the answers, so that a stall shows in the waits. */
  pace: ({ rate, seconds }) => paced(rate, (sent) => sent < rate * seconds),

  /** The same, until `halt`. A move that is refused with a 503 is counted, and sent again. */
  carry_on({ rate }) {
    const run = (steady = { going: true, refused: 0 });
    for (const table of tables) table.onRefusal = () => run.refused++;
    run.report = paced(rate, () => run.going, true);
  },

  async halt() {
    steady.going = false;
    return { ...(await steady.report), refused: steady.refused };
  },

  /** Deal matches that nobody plays, and note how late each of their time-outs is pushed. */
  async neglect({ url, count }) {
    tables = [];
    for (let dealt = 0; dealt < count; dealt++) {
      const terms = { game: "chabyrinthe", seed: String(dealt), turn_seconds: 5 };
      const table = await TableeTable.deal(url, terms);
      tables.push(table);
      let deadline = null;
      table.onFrame = (frame) => {
        if (deadline) lateness.push(Date.now() - deadline - GRACE_MS);
        deadline = frame.deadline && Date.parse(frame.deadline);
      };
    }
  },

  async resign() {
    for (const table of tables) await table.resign();
  },

  lateness: () => centiles(lateness.splice(0)),
};

for await (const line of createInterface(process.stdin)) {
  const { order, ...details } = JSON.parse(line);
  const stuck = setTimeout(() => {
    throw new Error(`"${order}" has not ended within ${PATIENCE_MS / 1000} s.`);
  }, PATIENCE_MS);
  console.log(JSON.stringify((await orders[order](details)) ?? {}));
  clearTimeout(stuck);
}
process.exit();
