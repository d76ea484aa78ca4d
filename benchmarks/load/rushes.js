// Crowds that arrive all at once. Like the client libraries, they come back when told to wait.
import { randomUUID } from "node:crypto";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

/** Each on a connection of its own, as from so many phones. */
function ask(method, url, body, token, key) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  return new Promise((resolve, reject) => {
    request(url, { method, headers, agent: false }, async (answer) => {
      const text = Buffer.concat(await answer.toArray()).toString();
      const { statusCode: status, headers } = answer;
      if (status >= 300 && status !== 503) reject(new Error(`${url}: ${text}`));
      else resolve({ refused: status === 503, wait: headers["retry-after"], ...JSON.parse(text) });
    })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

/** Resolves to true once the socket has its match's frame, or to false if it is turned away. */
function resume(url, token, match) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws/v1`, { perMessageDeflate: false });
    socket.on("open", () => socket.send(JSON.stringify({ type: "auth", token })));
    socket.on("message", (data) => {
      const { type } = JSON.parse(data);
      if (type === "ready") socket.send(JSON.stringify({ type: "subscribe", match }));
      if (type === "frame") resolve(true);
      if (type === "error") socket.close();
    });
    socket.on("error", () => resolve(false));
    socket.on("close", () => resolve(false));
  });
}

export const rushes = {
  /** It ends once every ticket is seated. */
  async tickets({ url, tokens }) {
    let refused = 0;
    async function insist(...question) {
      for (;;) {
        const answer = await ask(...question);
        if (!answer.refused) return answer;
        refused++;
        await sleep(1000 * answer.wait);
      }
    }
    const route = `${url}/api/v1/matchmaking`;
    const wish = { game: "carrefour", turn_seconds: 3600 };
    const taken = tokens.map((token) => insist("POST", route, wish, token, randomUUID()));
    // An app would hear of its match on its socket.
    const seated = (await Promise.all(taken)).map(async (ticket, at) => {
      await sleep(4 * at);
      while (ticket.status === "waiting") {
        ticket = await insist("GET", `${route}/${ticket.id}`, null, tokens[at]);
        if (ticket.status === "waiting") await sleep(500);
      }
      return ticket.status === "matched";
    });
    return { done: (await Promise.all(seated)).filter(Boolean).length, refused };
  },

  /** These do not come back: a core takes over a minute to check so many passwords. */
  async logins({ url, count, credentials }) {
    const one = () => ask("POST", `${url}/api/v1/auth/login`, credentials);
    const answers = await Promise.all(Array.from({ length: count }, one));
    const refused = answers.filter((answer) => answer.refused).length;
    return { done: count - refused, refused };
  },

  /** The first tries are spread over a second, as the libraries' are. */
  async reconnect({ url, matches }) {
    let refused = 0;
    const back = matches.flatMap(({ match, tokens }) =>
      tokens.map(async (token) => {
        await sleep(1000 * Math.random());
        while (!(await resume(url, token, match))) {
          refused++;
          await sleep(1000 + 2000 * Math.random());
        }
      }),
    );
    return { done: (await Promise.all(back)).length, refused };
  },
};
