// boardgame.io, serving a game with no rules but a state and a length taken from a real match.
const { Server, Origins } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const standIn = {
  name: "stand-in",
  setup: (_, { view, length }) => ({ view, left: length, last: 0 }),
  moves: {
    play: ({ G }, choice) => {
      G.last = choice;
      G.left -= 1;
    },
  },
  // Both real games take about two actions a turn.
  turn: { maxMoves: 2 },
  endIf: ({ G }) => G.left === 0 || undefined,
  // Its fastest setting: by default it would also keep and store a stack of earlier states.
  disableUndo: true,
};

const url = process.env.DATABASE_URL;
const db = url ? new PostgresStore(url, { logging: false }) : undefined;
const server = Server({ games: [standIn], db, origins: [Origins.LOCALHOST] });

server.run({ port: { host: "127.0.0.1", port: Number(process.env.PORT) } });
