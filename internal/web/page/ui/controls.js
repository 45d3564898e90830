// Buttons, links and the plainest controls. A control that changes its field fires "input", which its form hears.

/** @import { Attributes, Child, Tag } from "../core/dom.js" */
/** @import { Field } from "./field.js" */
import { h } from "../core/dom.js";
import { inputOf } from "./field.js";

/**
 * @param {Child} label @param {(event: MouseEvent) => unknown} act @param {string} [style]
 * @param {Attributes} [attributes] @returns {Tag}
 */
export const button = (label, act, style = "", attributes = {}) =>
  h(`button.button.${style}`, { type: "button", onclick: act, ...attributes }, label);

/** @param {Child} label @param {string} href @param {string} [style] @returns {Tag} */
export const link = (label, href, style = "") => h(`a.button.${style}`, { href }, label);

/**
 * A button that changes what a form holds.
 * @param {Child} label @param {() => void} change @param {string} [style] @param {Attributes} [attributes]
 * @returns {Tag}
 */
export function editButton(label, change, style = "", attributes = {}) {
  const edit = (/** @type {Event} */ event) => {
    change();
    event.target?.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return button(label, edit, style, attributes);
}

/** @param {string} label @param {Field<string | undefined>} field @param {Attributes} [attributes] @returns {Tag} */
export function text(label, { id, value = "", set }, attributes = {}) {
  const oninput = (/** @type {Event} */ event) => set(inputOf(event).value);
  return h(
    "label.field",
    { key: id },
    h("span", {}, label),
    h("input", { type: "text", id, name: id, value, autocomplete: "off", oninput, ...attributes }),
  );
}

/** @param {string} label @param {Field<File | undefined>} field @param {Attributes} [attributes] @returns {Tag} */
export function file(label, { id, set }, attributes = {}) {
  const oninput = (/** @type {Event} */ event) => set(inputOf(event).files?.[0]);
  return h(
    "label.field",
    { key: id },
    h("span", {}, label),
    h("input", { type: "file", id, required: true, oninput, ...attributes }),
  );
}

/** @param {string} label @param {Field<boolean | undefined>} field @returns {Tag} */
export function toggle(label, { id, value, set }) {
  const oninput = (/** @type {Event} */ event) => set(inputOf(event).checked);
  return h("label.toggle", { key: id }, h("input", { type: "checkbox", id, name: id, checked: value, oninput }), label);
}

/**
 * A list that can grow and shrink.
 * @template T
 * @param {string} noun @param {T[]} list @param {{blank: () => T, least: number}} shape
 * @param {(index: number) => Child} row @returns {Tag}
 */
export function repeated(noun, list, { blank, least }, row) {
  return h(
    "div.stack",
    {},
    list.map((_, i) =>
      h(
        "div.repeated",
        {},
        h("div.stack", {}, row(i)),
        list.length > least &&
          editButton("✕", () => list.splice(i, 1), "quiet", {
            "aria-label": `Remove ${noun} ${i + 1}`,
            "data-once": true,
          }),
      ),
    ),
    editButton(`Add a ${noun}`, () => list.push(blank()), "quiet"),
  );
}

/** @param {string} title @param {Child} content @param {Attributes} [attributes] @returns {Tag} */
export const folded = (title, content, attributes = {}) =>
  h("details.folded", { key: title, ...attributes }, h("summary", {}, title), h("div.stack", {}, content));

/** @param {...Child} children @returns {Tag} */
export const hint = (...children) => h("p.hint", {}, children);

/** For `mounted`, on what appears below the fold. @param {HTMLElement} element */
export const scrollToIt = (element) => element.scrollIntoView();
