/** @import { Child, Fields } from "../types.js" */

const svgTags = ["svg", "path", "polyline", "circle", "text", "line"];

/**
 * Makes an element, such as h("p.hint", {}, "Hello"). Strings always become text, never markup.
 * @param {string} selector @param {Fields} [attributes] @param {...Child} children @returns {HTMLElement}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = svgTags.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(/** @type {HTMLElement} */ (element), children);
}

/** Replaces what an element holds. @param {HTMLElement} element @param {Child} children @returns {HTMLElement} */
export function fill(element, children) {
  element.replaceChildren(...flatten(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child === null || child === undefined) return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * Draws an element's content again, keeping the focus and whatever was unfolded.
 * @param {HTMLElement} element @param {() => Child} draw
 */
export function redraw(element, draw) {
  const focusable = () => [...element.querySelectorAll("a, button, input, select, summary")];
  const identity = (/** @type {Element} */ e) =>
    [
      e.getAttribute("name"),
      e.getAttribute("aria-label") ?? e.textContent,
      e.matches(":is([type=radio], [type=checkbox])") && e.getAttribute("value"),
    ].join();
  const focused = focusable().find((e) => e === document.activeElement);
  const unfolded = [...element.querySelectorAll("details[open]")].map((e) => e.id);
  fill(element, draw());
  for (const details of element.querySelectorAll("details")) details.open ||= unfolded.includes(details.id);
  const again = focused && focusable().find((e) => identity(e) === identity(focused));
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** The numbers from 1 to n. @param {number} n @returns {number[]} */
export const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

/** @param {string} link @param {boolean} [replace] leaves the present screen out of the Back button's way */
export function go(link, replace = false) {
  if (replace) location.replace(link);
  else location.assign(link);
}

/** Loads the present screen again. */
export const refresh = () => void dispatchEvent(new Event("hashchange"));
