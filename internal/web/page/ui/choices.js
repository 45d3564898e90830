// Controls for picking among values.

/** @import { Game } from "../contract.js" */
/** @import { Attributes, Child, Tag } from "../core/dom.js" */
/** @import { Field } from "./field.js" */
import { h } from "../core/dom.js";
import { inputOf } from "./field.js";

/** @template T @typedef {[value: T, label: Child]} Offer */

/**
 * One of some values.
 * @template T @param {string} legend @param {Field<T>} field @param {Offer<NoInfer<T>>[]} offers
 * @param {string} [style] @returns {Tag}
 */
export function choice(legend, field, offers, style = "") {
  return boxes(legend, field.id, offers, style, (value) => ({
    type: "radio",
    required: true,
    checked: value === field.value,
    oninput: () => field.set(value),
  }));
}

/**
 * Any number of some values, kept in the order in which they are offered.
 * @template T @param {string} legend @param {Field<T[]>} field @param {Offer<NoInfer<T>>[]} offers
 * @param {string} [style] @returns {Tag}
 */
export function choices(legend, field, offers, style = "") {
  const values = offers.map(([value]) => value);
  return boxes(legend, field.id, offers, style, (value) => ({
    type: "checkbox",
    checked: field.value.includes(value),
    oninput: (/** @type {Event} */ event) =>
      field.set(values.filter((each) => (each === value ? inputOf(event).checked : field.value.includes(each)))),
  }));
}

/**
 * @template T @param {string} legend @param {string} id @param {Offer<T>[]} offers @param {string} style
 * @param {(value: T) => Attributes} box @returns {Tag}
 */
function boxes(legend, id, offers, style, box) {
  return h(
    "fieldset.field",
    { key: id, id },
    h("legend", {}, legend),
    h(
      `div.picks.${style}`,
      {},
      offers.map(([value, label]) =>
        h("label.pick", { key: String(value) }, h("input", { name: id, ...box(value) }), h("span", {}, label)),
      ),
    ),
  );
}

/**
 * A menu. It is blank if its value is not on offer, so start the state with one that is: see `offered`.
 * @param {string} label @param {Field<string | undefined>} field @param {Offer<string>[]} offers @returns {Tag}
 */
export function select(label, { id, value = "", set }, offers) {
  const oninput = (/** @type {Event} */ event) => set(inputOf(event).value);
  return h(
    "label.field",
    { key: id },
    h("span", {}, label),
    h(
      "select",
      { id, name: id, value, oninput },
      offers.map(([each, title]) => h("option", { key: each, value: each }, title)),
    ),
  );
}

/**
 * @template T @param {unknown} wanted @param {Offer<T>[]} offers
 * @returns {T} that value if it is on offer, or else the first
 */
export const offered = (wanted, offers) => (offers.find(([value]) => value === wanted) ?? offers[0])[0];

/** @param {string[]} names @returns {Offer<number>[]} each side by its number */
export const sides = (names) => names.map((name, i) => [i + 1, name]);

/** @param {number[]} values @returns {Offer<number>[]} */
export const numerals = (values) => values.map((value) => [value, value]);

/** @param {{id: string, name: string}[]} items @returns {Offer<string>[]} */
export const byId = (items) => items.map((item) => [item.id, item.name]);

/** @param {Game} game @returns {Offer<string>[]} */
export const presetsOf = (game) => game.presets.map((preset) => [preset.name, preset.title]);
