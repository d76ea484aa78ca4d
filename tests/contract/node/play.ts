// Two guests play a whole match through the generated client: play.js URL GAME
import { Configuration, LobbiesApi, MatchesApi, PlayersApi, type Frame } from "./client";

declare const process: { argv: [string, string, string, "carrefour" | "chabyrinthe"] };
const [, , basePath, game] = process.argv;

async function guest(name: string) {
  const players = new PlayersApi(new Configuration({ basePath }));
  const { token } = await players.createGuest({ newGuest: { name } });
  const signedIn = new Configuration({ basePath, accessToken: token });
  return { lobbies: new LobbiesApi(signedIn), matches: new MatchesApi(signedIn) };
}

// Compiles only if `game` narrows the frame to one game's view.
function cardsLeft(frame: Frame): number {
  return frame.game === "carrefour"
    ? frame.view.piles.reduce((sum, pile) => sum + pile)
    : frame.view.catsLeft;
}

async function play() {
  const seats = [await guest("Zoé"), await guest("Léo")];
  const newLobby = { game, turnSeconds: 0, sandbox: { seed: "typescript" } };
  const lobby = await seats[0].lobbies.createLobby({ newLobby });
  await seats[1].lobbies.joinLobby({ joining: { code: lobby.code } });
  let frame = await seats[0].lobbies.startMatch({ lobbyId: lobby.id });
  const matchId = frame.match;
  while (frame.turn !== null) {
    const { matches } = seats[frame.turn];
    if (frame.you !== frame.turn) frame = await matches.getFrame({ matchId });
    const moveRequest = { version: frame.version, action: frame.legal[0] };
    frame = await matches.playMove({ matchId, moveRequest, idempotencyKey: crypto.randomUUID() });
  }
  const { status, version, outcome } = frame;
  console.log(JSON.stringify({ status, version, outcome, cardsLeft: cardsLeft(frame) }));
}

void play();
