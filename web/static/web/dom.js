/**
 * Building elements, and redrawing them in place. Strings only ever become text nodes.
 *
 * @typedef {Node | string | number | null | undefined | false} Child
 * @typedef {Child | Child[] | (Child | Child[])[]} Children
 * @typedef {{[name: string]: string | number | boolean | null | undefined | ((event: any) => unknown)}} Attributes
 */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "onsubmit", "onkeydown", "onfocus", "oninput"]);

/** Containers that have had to take the focus from one of their controls. */
const resting = new WeakSet();

/**
 * `h("button.primary", {onclick}, "Play")`. An attribute named `--x` sets that CSS variable.
 * @param {string} tag @param {Attributes} [attributes] @param {Children[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return fill(document.createElement(name), classes, attributes, children);
}

/** @param {string} tag @param {Attributes} [attributes] @param {Children[]} children */
export function svg(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), classes, attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {string[]} classes @param {Attributes} attributes @param {Children[]} children
 */
function fill(element, classes, attributes, children) {
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    // A handler's result is dropped: `false` would cancel the event, be it a press on Tab.
    if (typeof value === "function")
      Object.assign(element, { [name]: (/** @type {Event} */ event) => void value(event) });
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Children[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : document.createTextNode(unbroken(String(child)))));
}

/** French puts a space inside its punctuation, where a line must not break. @param {string} text */
const unbroken = (text) => text.replace(/ [!?:;»]|« /g, (mark) => mark.replace(" ", "\u00a0"));

/**
 * Make a container hold these children, keeping the elements that are already there, so that
 * focus, typed text and a press under way survive. If the focused control goes or is disabled,
 * focus moves to the one marked `data-next`, or rests on the container until there is one.
 * An element marked `data-keep` looks after its own children.
 * @param {HTMLElement} container @param {Children[]} children
 */
export function redraw(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  patchChildren(container, nodes(children));
  if (!focused) return;
  const lost = focused !== document.activeElement || focused.matches(":disabled");
  if (!lost && !(focused === container && resting.has(container))) return;
  resting.add(container);
  const next = container.querySelector("[data-next]:enabled");
  container.tabIndex = -1;
  (next instanceof HTMLElement ? next : container).focus({ preventScroll: true });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.classList[0]} ${node.getAttribute("data-key")}`;
}

/** @param {Element} parent @param {Node[]} wanted */
function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const kept = wanted.map((node) => {
    const index = spare.findIndex((old) => identity(old) === identity(node));
    return index < 0 ? node : patch(spare.splice(index, 1)[0], node);
  });
  for (const old of spare) old.remove();
  kept.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Node} old @param {Node} fresh */
function patch(old, fresh) {
  if (!isStyled(old) || !isStyled(fresh)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name)) continue;
    // The content security policy refuses the attribute, but not the style object.
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  if (!old.hasAttribute("data-keep")) patchChildren(old, [...fresh.childNodes]);
  return old;
}

/** @param {Node} node */
function isStyled(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}

/** @param {string} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export function button(label, onclick, attributes = {}) {
  return h("button.button", { type: "button", "data-key": label, onclick: () => onclick(), ...attributes }, label);
}

/** The fields of a submitted form, which the browser is kept from sending. @param {SubmitEvent} event */
export function submitted(event) {
  event.preventDefault();
  const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
  return Object.fromEntries([...data].map(([name, value]) => [name, String(value)]));
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
