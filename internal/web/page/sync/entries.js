// Comparing entries.

/** @import { Entry } from "../contract.js" */

/** An entry without what the server lists beside it. @param {Entry} entry @returns {Entry} */
export function bodyOf(entry) {
  const { seq: _seq, idempotency_key: _key, voided: _voided, ...body } = entry;
  return body;
}

/** Says whether two entries say the same, or are both missing. @param {Entry} [a] @param {Entry} [b] @returns {boolean} */
export const saySame = (a, b) => JSON.stringify(a && plain(bodyOf(a))) === JSON.stringify(b && plain(bodyOf(b)));

/** Fields for which "no" or "none" is an answer, and being left out means that nobody gave one. */
const emptyIsAnAnswer = ["accepted", "text", "pictures", "shapes"];

/** @param {string} name @param {unknown} value @returns {boolean} */
function saysSomething(name, value) {
  if (emptyIsAnAnswer.includes(name)) return value !== undefined && value !== null;
  return Boolean(Array.isArray(value) ? value.length : value);
}

/**
 * A value without the differences between how it is typed and how it is listed: cards as text or as a list, capitals,
 * the order of fields, and fields that say nothing.
 * @param {unknown} value @returns {unknown}
 */
function plain(value) {
  if (typeof value === "string") {
    const words = value.toLowerCase().match(/[^\s,]+/g) ?? [];
    return words.length === 1 ? words[0] : words;
  }
  if (Array.isArray(value)) return value.length === 1 ? plain(value[0]) : value.map(plain);
  if (!(value instanceof Object)) return value;
  return Object.entries(value)
    .map(([name, part]) => [name, plain(part)])
    .filter(([name, part]) => saysSomething(String(name), part))
    .sort(([a], [b]) => (String(a) < String(b) ? -1 : 1));
}

/**
 * Says whether two entries score the same round, for the same side if each side has its own.
 * @param {Entry} a @param {Entry} b @returns {boolean}
 */
export function scoreSameRound(a, b) {
  const sideOf = (/** @type {Entry} */ entry) => ("side" in entry ? entry.side : 0);
  return a.kind === b.kind && "round" in a && "round" in b && a.round === b.round && sideOf(a) === sideOf(b);
}
