// Rewrites an entry for the same people, once they sit at other sides.

/** @import { Entry } from "../contract.js" */
/** @import { Seat } from "./table.js" */
import { samePeople } from "./table.js";

/** The fields, of any game's entries, that hold a side or a list of sides. */
const sideFields = ["side", "out", "winners", "left", "buyer", "seller", "dealer", "prisoners"];
/** The lists that have an item for each side, in order, unless the items name their sides. */
const listsBySide = ["totals", "hands"];

/**
 * @param {Entry} entry @param {Seat[]} before @param {Seat[]} now
 * @returns {Entry | undefined} nothing if someone in it has no seat
 */
export function renumber(entry, before, now) {
  let complete = true;
  /** @param {Seat | undefined} seat @param {Seat[]} seats @returns {number} */
  const find = (seat, seats) => {
    const index = seats.findIndex((other) => seat && samePeople(seat, other));
    complete &&= index >= 0;
    return index;
  };
  /** @param {unknown} value @param {string} name @returns {unknown} */
  const rewrite = (value, name) => {
    if (typeof value === "number") return value && sideFields.includes(name) ? find(before[value - 1], now) + 1 : value;
    if (Array.isArray(value)) {
      const isBySide = listsBySide.includes(name) && !value.some((item) => item?.side);
      return isBySide ? now.map((seat) => value[find(seat, before)]) : value.map((item) => rewrite(item, name));
    }
    if (!(value instanceof Object)) return value;
    return Object.fromEntries(Object.entries(value).map(([field, part]) => [field, rewrite(part, field)]));
  };
  const rewritten = /** @type {Entry} */ (rewrite(entry, ""));
  return complete ? rewritten : undefined;
}
