// Shows a refusal at the controls that it is about.

/** @import { Child, Tag } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { update } from "../core/view.js";
import { field } from "./field.js";

/** @typedef {Record<string, unknown>} Holder an object or a list in a form's state */

/** @param {unknown} value @returns {value is Holder} */
const isHolder = (value) => value instanceof Object;

/** @param {Child} child @returns {Tag[]} its outermost tags */
function tagsOf(child) {
  if (Array.isArray(child)) return child.flatMap(tagsOf);
  return child instanceof Object ? [child] : [];
}

/** A control's key is its field's id. @param {Child} child @returns {string[]} every key, at any depth */
const keysIn = (child) => tagsOf(child).flatMap((tag) => [String(tag.attributes.key), ...keysIn(tag.children)]);

/** @param {unknown} value @returns {Holder[]} the value and every holder inside it, the outermost first */
function holdersIn(value) {
  const found = new Set([value].filter(isHolder));
  for (const holder of found) for (const inner of Object.values(holder).filter(isHolder)) found.add(inner);
  return [...found];
}

/** @param {unknown} value @param {string[]} drawn @returns {string[]} the drawn fields that are inside it */
function fieldsIn(value, drawn) {
  const prefixes = holdersIn(value).map((holder) => field(holder, "").id);
  return drawn.filter((id) => prefixes.some((prefix) => id.startsWith(prefix)));
}

/**
 * The items of a list that a request would have had: it leaves out those that are blank or not on screen.
 * @param {Holder} list @param {string[]} drawn @returns {string[]} their indexes
 */
const sentItems = (list, drawn) =>
  Object.keys(list).filter(
    (i) => list[i] !== "" && (drawn.includes(field(list, i).id) || fieldsIn(list[i], drawn).length > 0),
  );

/** @param {unknown} value @param {string[]} steps @param {string[]} drawn @returns {string[]} */
function follow(value, [step, ...rest], drawn) {
  if (!isHolder(value)) return [];
  const name = Array.isArray(value) ? sentItems(value, drawn)[Number(step)] : step;
  const { id } = field(value, name);
  if (drawn.includes(id)) return [id];
  return rest.length > 0 ? follow(value[name], rest, drawn) : fieldsIn(value[name], drawn);
}

/**
 * Finds the controls that a JSON pointer names. The request may have been made from any part of the state.
 * @param {string} pointer @param {object} state @param {Child} fields @returns {string[]} their fields' ids
 */
export function fieldsAt(pointer, state, fields) {
  const steps = pointer.split("/").slice(1);
  if (steps.length === 0) return [];
  const drawn = keysIn(fields);
  const found = holdersIn(state).map((holder) => follow(holder, steps, drawn));
  return found.find((ids) => ids.length > 0) ?? [];
}

/** @param {Child} child @param {string[]} ids @returns {boolean} */
export const holdsAll = (child, ids) => ids.length > 0 && ids.every((id) => keysIn(child).includes(id));

/** @param {Child} child @param {(tag: Tag) => Tag} change @returns {Child} */
function eachTag(child, change) {
  if (Array.isArray(child)) return child.map((each) => eachTag(each, change));
  return child instanceof Object ? change(child) : child;
}

/**
 * Adds a message to the smallest element that holds all the controls at fault. It goes last, so that no element
 * changes its place and loses the focus.
 * @param {Child} content @param {{id: string, message: string, fields: string[]}} refusal @returns {Child}
 */
export function withRefusal(content, refusal) {
  const { id, message, fields } = refusal;
  return eachTag(content, (tag) => {
    if (!holdsAll(tag, fields)) return tag;
    const children = /** @type {Child[]} */ (tag.children);
    if (tagsOf(children).some((inner) => holdsAll(inner, fields)))
      return { ...tag, children: withRefusal(children, refusal) };
    const notice = h("strong.notice.bad.refusal", { key: id, id, role: "alert", mounted: leadTo }, message);
    return markedAt({ ...tag, children: [...children, notice] }, fields, id);
  });
}

/** @param {Tag} tag @param {string[]} fields @param {string} reason the id of the message @returns {Tag} */
function markedAt(tag, fields, reason) {
  if (fields.includes(String(tag.attributes.key))) return { ...tag, children: markedInvalid(tag.children, reason) };
  return { ...tag, children: eachTag(tag.children, (inner) => markedAt(inner, fields, reason)) };
}

/** @param {Child} content @param {string} reason @returns {Child} */
const markedInvalid = (content, reason) =>
  eachTag(content, (tag) =>
    tag.name === "input" || tag.name === "select"
      ? { ...tag, attributes: { ...tag.attributes, "aria-invalid": "true", "aria-describedby": reason } }
      : { ...tag, children: markedInvalid(tag.children, reason) },
  );

/** Says whether a refusal is shown at a control. @param {string} id the refusal's @param {Element} control */
export const isBeside = (id, control) => Boolean(document.getElementById(id)?.parentElement?.contains(control));

/** Opens every fold around an element. @param {Element} element */
export function unfold(element) {
  for (const details of document.querySelectorAll("details")) details.open ||= details.contains(element);
}

/** @param {HTMLElement} notice */
async function leadTo(notice) {
  unfold(notice);
  const control = notice.parentElement?.querySelector("[aria-invalid]");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  await update(); // the focus may open a keypad, which moves the message
  notice.scrollIntoView({ block: "center" });
}
