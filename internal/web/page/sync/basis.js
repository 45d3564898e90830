// What a write was made under: the part of the match that its form or button showed.

/** @import { Entry } from "../contract.js" */
/** @import { Expected, Ref, Seat } from "./table.js" */
import { refOf } from "./table.js";

/**
 * Phones hold these from one version to the next, so a field's name and meaning must last.
 * @typedef {object} Basis
 * @property {number} seq The match's, on the server.
 * @property {Seat[]} [seats] Missing if nobody noted who sat where. A player then checks the write.
 * @property {object} options
 * @property {number} round
 * @property {number[]} totals
 * @property {string} playedOn
 * @property {Ref[]} known The entries shown.
 * @property {boolean} [ahead] Whether the round and the totals were not known, or have been overtaken.
 * @property {Entry} [replaces] The entry to correct or void. One that is to be put back has none.
 */

/** @param {Expected} shown @param {Entry} [replaces] @returns {Basis} */
export function basisOf(shown, replaces) {
  const { match, seats } = shown;
  return {
    seq: shown.stored,
    seats,
    options: match.options,
    round: match.sheet.round,
    totals: match.sheet.totals,
    playedOn: match.played_on,
    known: match.entries.map((entry) => refOf(shown, entry.seq)),
    ahead: shown.behind,
    replaces,
  };
}
