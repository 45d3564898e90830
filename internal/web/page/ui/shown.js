// What is on screen is what is sent: a form's state, less whatever it remembers but does not show.

/** @import { Child, Tag } from "../core/dom.js" */
import { idOf } from "./field.js";

/**
 * The part of some state that its controls show. A value is left out if no control is drawn for it, if its control
 * is in a fold, or if it is not among the choices on offer. So is a list or an object of which nothing shows.
 * @template {object} S @param {S} state @param {Child} fields as drawn for that state @returns {Partial<S>}
 */
export function shownOf(state, fields) {
  const controls = new Map(tagsIn(fields).map((tag) => [String(tag.attributes.id), tag]));
  return shownPart(state, controls) ?? {};
}

/** @param {Child} child @returns {Tag[]} */
function tagsIn(child) {
  if (Array.isArray(child)) return child.flatMap(tagsIn);
  if (!child || typeof child !== "object" || child.name === "details") return [];
  return [child, ...tagsIn(child.children)];
}

/** @param {unknown} state @param {Map<string, Tag>} controls by their fields' ids @returns {object | undefined} */
function shownPart(state, controls) {
  if (!state || typeof state !== "object") return undefined;
  const prefix = `${idOf(state)}-`;
  const entries = Object.entries(state).flatMap(([key, value]) => {
    const control = controls.get(prefix + key);
    const shown = control ? shownBy(control, value) : shownPart(value, controls);
    return shown === undefined ? [] : [[key, shown]];
  });
  const hasControls = [...controls.keys()].some((id) => id.startsWith(prefix));
  if (entries.length === 0 && !hasControls) return undefined;
  return Array.isArray(state) ? entries.map(([, shown]) => shown) : Object.fromEntries(entries);
}

/** @param {Tag} control @param {unknown} value @returns {unknown} */
function shownBy(control, value) {
  if (control.name !== "fieldset") return value;
  const offers = tagsIn(control.children).map((tag) => tag.attributes.key);
  const isOffered = (/** @type {unknown} */ each) => offers.includes(String(each));
  if (Array.isArray(value)) return value.filter(isOffered);
  return isOffered(value) ? value : undefined;
}
