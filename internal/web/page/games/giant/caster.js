// Whose cast is next. Casts go round the table, unless the banker picks someone or a cast is taken back.

/** @import { CastEntry, RolesEntry } from "../../contract.js" */
/** @import { Table } from "../../sync/livematch.js" */
import { keep, load } from "../../sync/storage.js";

/**
 * Who cast, or was picked to, after each turn of the match last seen. When a cast is undone, the turn before it is
 * the last one again, and so the same player is offered.
 * @typedef {{link: string, after: Record<string, number>}} Casters
 */

/** @param {Table} table @returns {Casters} */
function castersOf({ link }) {
  /** @type {Casters | undefined} */
  const kept = load("casters");
  return kept?.link === link ? kept : { link, after: {} };
}

/** @param {Table} table @returns {(CastEntry | RolesEntry)[]} */
const turnsOf = ({ entries }) => entries.filter((entry) => entry.kind === "cast" || entry.kind === "roles");

/** @param {CastEntry | RolesEntry} [turn] @returns {string} the same before and after it is sent */
const nameOf = (turn) => String(turn?.idempotency_key ?? turn?.seq);

/** @param {Table} table @returns {number} */
export function casterOf(table) {
  const last = turnsOf(table).at(-1);
  const remembered = castersOf(table).after[nameOf(last)];
  if (remembered <= table.names.length) return remembered;
  return last?.kind === "cast" ? (last.side % table.names.length) + 1 : 1;
}

/** @param {Table} table @param {number} side */
export function pickCaster(table, side) {
  const casters = castersOf(table);
  casters.after[nameOf(turnsOf(table).at(-1))] = side;
  keep("casters", casters);
}

/** Notes who made each cast, on whichever phone, in case it is undone. @param {Table} table */
export function noteCasters(table) {
  const casters = castersOf(table);
  const turns = turnsOf(table);
  for (const [i, turn] of turns.entries()) if (turn.kind === "cast") casters.after[nameOf(turns[i - 1])] = turn.side;
  keep("casters", casters);
}
