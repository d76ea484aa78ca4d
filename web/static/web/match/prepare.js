/** @import {Visit} from "../app.js" */
import { api } from "../app.js";
import { isDrawn, loadDrawing } from "../games.js";
import { loaded, loadStyles } from "../loading.js";
import { learn } from "../narrate.js";

/** @type {Promise<unknown> | undefined} */
let sentences;

/** Load what it takes to draw and narrate a game. It throws if the page is left meanwhile. @param {string} game @param {Visit} visit */
export async function prepare(game, visit) {
  sentences ??= api.request("GET", "/texts").then(learn, (error) => {
    sentences = undefined;
    throw error;
  });
  const sheets = loadStyles(isDrawn(game) ? game : "plain", "board", "match");
  await Promise.all([loaded(loadDrawing(game)), sheets, sentences]);
  visit.signal.throwIfAborted();
}
