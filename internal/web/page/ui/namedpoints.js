// Points under names of the table's own.

/** @import { Tag } from "../core/dom.js" */
/** @import { Figures } from "../core/options.js" */
/** @import { Field } from "./field.js" */
import { h } from "../core/dom.js";
import { repeated, text } from "./controls.js";
import { field } from "./field.js";
import { matchesNothing, points } from "./points.js";

/** @typedef {{name?: string, points?: number}} Row */

/**
 * The rows that each value was typed in, since a value cannot hold a blank name, or the same one twice.
 * @type {WeakMap<Figures, {fixed: Row[], own: Row[]}>}
 */
const typing = new WeakMap();

/** @param {Row} row @returns {string} */
const nameOf = ({ name = "" }) => name.trim();

/**
 * @param {Field<Figures>} field
 * @param {Figures} usual the preset's, whose names stay: the server lays a table's own over them
 * @returns {Tag}
 */
export function namedPoints({ id, value, set }, usual) {
  const given = Object.entries(value).map(([name, points]) => ({ name, points }));
  const rows = typing.get(value) ?? {
    fixed: given.filter(({ name }) => Object.hasOwn(usual, name)),
    own: given.filter(({ name }) => !Object.hasOwn(usual, name)),
  };
  typing.set(value, rows);
  const all = () => [...rows.fixed, ...rows.own];
  const oninput = () => {
    const next = Object.fromEntries(all().flatMap((row) => (nameOf(row) ? [[nameOf(row), row.points]] : [])));
    typing.set(next, rows);
    set(next);
  };
  const worth = (/** @type {string} */ label, /** @type {Row} */ row) =>
    points(label, field(row, "points"), { required: true, signed: true });
  return h(
    "div.stack",
    { key: id, oninput },
    rows.fixed.map((row) => worth(nameOf(row), row)),
    repeated("bonus", rows.own, { blank: () => ({}), least: 0 }, (i) => {
      const row = rows.own[i];
      const isTaken = all().find((other) => nameOf(other).toLowerCase() === nameOf(row).toLowerCase()) !== row;
      const check = isTaken
        ? { pattern: matchesNothing, title: "Another bonus has this name." }
        : { pattern: ".*\\S.*" };
      return h(
        "div.named-points",
        {},
        text(`Bonus ${i + 1}`, field(row, "name"), { required: true, maxlength: 80, ...check }),
        worth(`Points for ${i + 1}`, row),
      );
    }),
  );
}
