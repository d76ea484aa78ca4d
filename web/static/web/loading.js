/** Code and styles that are fetched when a page first needs them. */
import { h } from "./dom.js";

/** The network is down, or the server has moved on to another release. */
export class NotLoaded extends Error {}

/** Wrap every `import()` in it. @template M @param {Promise<M>} importing */
export const loaded = (importing) =>
  importing.catch((cause) => {
    // A module that cannot be fetched gives a TypeError.
    throw cause instanceof TypeError ? new NotLoaded(cause.message, { cause }) : cause;
  });

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** A sheet stays for as long as the tab does. @param {string[]} names Files of styles/, without `.css`. */
export const loadStyles = (...names) => Promise.all(names.map((name) => sheets.get(name) ?? addSheet(name)));

/** @param {string} name */
function addSheet(name) {
  const link = h("link", { rel: "stylesheet", href: new URL(`styles/${name}.css`, import.meta.url).href });
  const added = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => (sheets.delete(name), link.remove(), reject(new NotLoaded(name)));
  });
  sheets.set(name, added);
  document.head.append(link);
  return added;
}
