/**
 * The second player of a shared screen: a guest of their own, whose token this browser keeps.
 *
 * @import {Visit} from "../app.js"
 * @import {Frame} from "../wire.js"
 */
import { me, saved, t } from "../app.js";
import { Tablee } from "../tablee/index.js";

/** Each account of this browser has its own. @param {string} name */
const key = (name) => `companion.${me.id}.${name}`;

/** What is kept of them: `id`, `name`, and their latest `match` of each game. */
export const companion = {
  /** @param {string} name */
  get: (name) => saved.get(key(name)) ?? "",
  /** @param {string} name @param {string} value */
  set: (name, value) => saved.set(key(name), value),
};

const newClient = () =>
  new Tablee({
    url: location.origin,
    language: t.language,
    store: { getItem: companion.get, setItem: companion.set, removeItem: (name) => companion.set(name, "") },
  });

/** It lasts as long as the visit. @param {Visit} visit */
export function companionClient(visit) {
  const client = newClient();
  visit.onLeave(() => client.close());
  return client;
}

/** Null unless they have a seat in this match. @param {Visit} visit @param {Frame} frame */
export async function companionAt(visit, { seats, you }) {
  const id = companion.get("id");
  if (you === null || !seats.some(({ player, bot }) => !bot && player === id)) return null;
  const client = companionClient(visit);
  return (await client.restore({ signal: visit.signal, tries: Infinity })) && client;
}

/** Delete their account, if they have one. */
export async function eraseCompanion() {
  const client = newClient();
  try {
    if (await client.restore()) await client.api.deleteMe();
  } finally {
    client.close();
  }
  for (const name of ["id", "name"]) companion.set(name, "");
}
