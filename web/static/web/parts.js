/**
 * What pages are put together from: dialogs, forms, and what stands in for missing content.
 *
 * @import {Attributes, Children} from "./dom.js"
 */
import { explain, once, t } from "./app.js";
import { Refusal } from "./connection.js";
import { button, h, submitted } from "./dom.js";
import { shield } from "./taps.js";

/** It closes when the page is left. @param {string} title @param {(close: () => void) => HTMLElement[]} content */
export function openDialog(title, content) {
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog.panel", { "aria-label": title }));
  const close = () => dialog.close();
  dialog.append(h("h2", { tabindex: -1 }, title), ...content(close));
  dialog.onclose = () => (dialog.remove(), removeEventListener("popstate", close));
  addEventListener("popstate", close);
  document.body.append(dialog);
  dialog.showModal();
  shield(dialog);
  return close;
}

/** @param {string} question @param {string} answer @param {() => Promise<unknown>} action @param {string} [detail] */
export const confirmFirst = (question, answer, action, detail) =>
  openDialog(question, (close) => [
    ...(detail ? [h("p", {}, detail)] : []),
    h(
      "div.row",
      {},
      button(t.cancel, close, { autofocus: true }),
      button(
        answer,
        once(() => (close(), action())),
        { "data-primary": true },
      ),
    ),
  ]);

/** @param {string} label @param {string} name The API's name for it. @param {Attributes} [attributes] @param {string} [help] */
export const field = (label, name, attributes = {}, help = "") =>
  h(
    "label.field",
    {},
    label,
    h("input", { name, required: true, ...attributes }),
    !!help && h("small", {}, help),
  );

/**
 * A form that is sent once at a time. A refusal is shown in it, and the field at fault takes the focus.
 * @param {string} verb The label of its button.
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 * @param {Children} fields @param {{cancel?: () => void}} [how]
 */
export function form(verb, send, fields, { cancel } = {}) {
  /** @param {SubmitEvent} event */
  async function submit(event) {
    const element = /** @type {HTMLFormElement} */ (event.target);
    const said = /** @type {Element} */ (element.querySelector("[role=alert]"));
    said.textContent = "";
    element.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    try {
      await send(submitted(event));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const input = element.elements.namedItem(error.problem.field ?? "");
      const blamed = input instanceof HTMLElement ? input : null;
      said.textContent = explain(error, blamed?.closest(".field")?.firstChild?.textContent);
      blamed?.setAttribute("aria-invalid", "true");
      blamed?.focus();
    }
  }
  const primary = h("button.button", { "data-primary": true }, verb);
  return h(
    "form.stack",
    { "data-key": verb, onsubmit: once(submit) },
    fields,
    h("p.refusal", { role: "alert", "data-keep": true }),
    cancel ? h("div.row", {}, button(t.cancel, cancel), primary) : primary,
  );
}

/** In place of a part that is on its way. */
export const waiting = (text = t.loading) => h("p.empty", { role: "status" }, text);

/** In place of a list with nothing in it: why, and what to do next. @param {string} text @param {Children[]} actions */
export const empty = (text, ...actions) => h("div.empty", {}, h("p", {}, text), ...actions);

/** In place of a part that did not come. @param {Refusal} refusal @param {() => unknown} retry */
export const failed = (refusal, retry) =>
  h("div.empty", {}, h("p.refusal", { role: "alert" }, explain(refusal)), button(t.tryAgain, retry));

/** In place of a whole page. @param {string} title @param {string} text @param {Children[]} actions Home, if there are none. */
export const notice = (title, text, ...actions) =>
  h(
    "section.panel.notice",
    {},
    h("h1", {}, title),
    h("p", {}, text),
    ...(actions.length ? actions : [h("a.button", { href: "/", "data-primary": true }, t.backHome)]),
  );
