// Describes elements, and makes the document match a description.

/** @typedef {Tag | string | number | false | null | undefined | Children} Child */
/** @typedef {Array<Child>} Children */
/** @typedef {{name: string, attributes: Attributes, children: Child}} Tag */

/**
 * An element's attributes, and its handlers, such as `onclick`. Two more never reach the document:
 * `key` says what the element is about, and `mounted` is called with it once it is first in place.
 * @typedef {{[name: string]: unknown, key?: string | number, mounted?: (element: HTMLElement) => void}} Attributes
 */

/**
 * Describes an element, such as h("p.hint", {}, "Hello"). Strings always become text, never markup.
 * @param {string} selector @param {Attributes} [attributes] @param {...Child} children @returns {Tag}
 */
export function h(selector, attributes = {}, ...children) {
  const [name, ...classes] = selector.split(".");
  return { name, attributes: { class: classes.filter(Boolean).join(" ") || undefined, ...attributes }, children };
}

/** What each node was last drawn as. @type {WeakMap<Node, {place: string, attributes: Attributes}>} */
const drawn = new WeakMap();

/** @typedef {{handled: () => void, mounts: (() => void)[]}} Pass */

/**
 * Changes what an element holds, as little as it can.
 * @param {Element} root @param {Child} content @param {() => void} handled is called after any handler has run
 */
export function patch(root, content, handled) {
  const focused = document.activeElement;
  /** @type {Pass} */
  const pass = { handled, mounts: [] };
  patchChildren(root, content, pass);
  // Moving an element takes the focus from it.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  for (const mount of pass.mounts) mount();
}

/**
 * Lists children with their places. A place is a path through the nested lists, in which what is left out still
 * counts, so a child that comes or goes never shifts the others. A key stands in for the last step of the path.
 * @param {Child} child @param {string} list @param {number} index @returns {{place: string, tag: Tag | string}[]}
 */
function placed(child, list, index) {
  if (Array.isArray(child)) return child.flatMap((each, i) => placed(each, `${list}${index}/`, i));
  if (!child && child !== 0) return [];
  if (typeof child !== "object") return [{ place: `${list}${index}`, tag: String(child) }];
  const { key } = child.attributes;
  return [{ place: `${list}${key === undefined ? index : `#${key}`} ${child.name}`, tag: child }];
}

/** @param {Element} parent @param {Child} content @param {Pass} pass */
function patchChildren(parent, content, pass) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.place, node]));
  const wanted = placed(content, "", 0).map(({ place, tag }) => {
    const node = old.get(place) ?? create(parent, tag);
    old.delete(place);
    return { place, tag, node };
  });
  const kept = new Set(wanted.map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();

  let next = parent.firstChild;
  for (const { place, tag, node } of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof tag !== "string") patchElement(/** @type {HTMLElement} */ (node), tag, pass);
    else if (node.nodeValue !== tag) node.nodeValue = tag;
    drawn.set(node, { place, attributes: typeof tag === "string" ? {} : tag.attributes });
  }
}

/** @param {Element} parent @param {Tag | string} tag @returns {ChildNode} */
function create(parent, tag) {
  if (typeof tag === "string") return document.createTextNode(tag);
  const isSvg = tag.name === "svg" || parent instanceof SVGElement;
  return isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag.name) : document.createElement(tag.name);
}

const notAttributes = ["key", "mounted", "value", "checked"];

/** @param {HTMLElement} element @param {Tag} tag @param {Pass} pass */
function patchElement(element, { attributes, children }, pass) {
  const before = drawn.get(element)?.attributes;
  // An attribute is touched only when its description changes, so a fold that someone opened stays open.
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (value === before?.[name] || notAttributes.includes(name)) continue;
    if (name.startsWith("on")) listen(element, name.slice(2), pass.handled);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  patchChildren(element, children, pass);

  // These are held against the control itself, so that it always shows the state. An equal value keeps its caret.
  const control = /** @type {HTMLInputElement} */ (element);
  if ("value" in attributes && control.value !== String(attributes.value)) control.value = String(attributes.value);
  if ("checked" in attributes) control.checked = Boolean(attributes.checked);
  if (!before) pass.mounts.push(() => attributes.mounted?.(element));
}

/** The events that each element listens for. @type {WeakMap<Element, string[]>} */
const listening = new WeakMap();

/**
 * Sends an event to whichever handler was drawn last.
 * @param {Element} element @param {string} type @param {() => void} handled
 */
function listen(element, type, handled) {
  const types = listening.get(element) ?? [];
  if (types.includes(type)) return;
  listening.set(element, [...types, type]);
  element.addEventListener(type, (event) => {
    const handler = drawn.get(element)?.attributes[`on${type}`];
    if (typeof handler !== "function") return;
    const result = handler(event);
    handled();
    if (result instanceof Promise) result.finally(handled);
  });
}
