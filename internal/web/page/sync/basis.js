// What a write was made under: the part of the match that its form or button showed.

/** @import { Entry } from "../contract.js" */
/** @import { Seat, Table } from "./table.js" */

/**
 * Phones hold these from one version to the next, so a field's name and meaning must last.
 * @typedef {object} Basis
 * @property {number} seq The match's.
 * @property {Seat[]} [seats] Missing if nobody noted who sat where. A player then checks the write.
 * @property {object} options
 * @property {number} round
 * @property {number[]} totals
 * @property {string} playedOn
 * @property {(number | string)[]} known The entries shown, each by its seq or, if it was unsent, its idempotency key.
 * @property {boolean} [ahead] Whether writes were unsent, so that the round and the totals were not yet known.
 * @property {Entry} [replaces] The entry to correct or void. One that is to be put back has none.
 */

/** @param {Pick<Table, "match" | "entries" | "seats">} table @param {Entry} [replaces] @returns {Basis} */
export function basisOf({ match, entries, seats }, replaces) {
  return {
    seq: match.seq,
    seats,
    options: match.options,
    round: match.sheet.round,
    totals: match.sheet.totals,
    playedOn: match.played_on,
    known: entries.map((entry) => entry.seq ?? entry.idempotency_key ?? ""),
    ahead: entries !== match.entries,
    replaces,
  };
}
