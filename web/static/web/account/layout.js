/**
 * @import {Visit} from "../app.js"
 * @import {Children} from "../dom.js"
 */
import { report } from "../app.js";
import { h } from "../dom.js";
import { t } from "../wording/account.js";

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** A page under /account. @param {Visit} visit @param {string} title @param {Children[]} parts */
export const showSection = (visit, title, ...parts) =>
  visit.show(
    title,
    h("div.account", {}, h("a.up", { href: "/account" }, t.tabs.account), h("h1", {}, title), ...parts),
  );

/** @param {string} title @param {Children[]} parts */
export const panel = (title, ...parts) =>
  h("section.panel.stack", { "data-key": title }, !!title && h("h2", {}, title), ...parts);

/** A line of a list, with what can be done to it. @param {string} key @param {string} title @param {string} detail @param {Children} action */
export const entry = (key, title, detail, action) =>
  h("li", { "data-key": key }, h("span", {}, h("bdi", {}, title), h("small", {}, detail)), action);

/** @param {string} text @param {string} href */
export const linkButton = (text, href, primary = false) =>
  h("a.button", { href, "data-key": href, "data-primary": primary }, text);

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(t.locale, { dateStyle: "long" });

/**
 * A checkbox that is saved as it is pressed, and goes back if the server refuses.
 * @param {string} label @param {boolean} checked @param {(on: boolean) => Promise<unknown>} save
 */
export function setting(label, checked, save, locked = false) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const on = target.checked;
    // One at a time, so that the last press is the one that the server keeps.
    saving = saving.then(() => save(on)).catch((error) => ((target.checked = !on), report(error)));
  }
  const box = h("input", { type: "checkbox", checked, disabled: locked, onchange });
  return h("label.toggle", { "data-key": label }, box, label);
}
