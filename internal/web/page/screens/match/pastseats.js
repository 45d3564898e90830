// An entry names sides by number, and a number can pass to someone else. This finds whom it meant at the time.

/** @import { Change, Entry, MatchSetup } from "../../contract.js" */
/** @import { Snapshot } from "../../sync/snapshot.js" */
/** @import { Seat } from "../../sync/table.js" */
import { seatsOf } from "../../sync/table.js";

/**
 * Works back from the match as it stands. Seats that no change touched keep their ids, and so follow a rename.
 * @param {Snapshot} match @param {Change[]} changes all that led to it, latest first
 * @returns {Map<number, Seat[]>} the seats just after each change, by its seq
 */
export function pastSeats(match, changes) {
  const joins = match.entries.filter((entry) => entry.kind === "join");
  const seats = seatsOf(match);
  let starters = seats.slice(0, seats.length - joins.length);
  const latecomers = new Map(joins.map((join, i) => [join.seq ?? 0, seats[starters.length + i]]));
  const order = playOrder(changes);
  const past = new Map();
  for (const change of changes) {
    const inOrder = [...latecomers].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)).map(([, seat]) => seat);
    past.set(change.seq, [...starters, ...inOrder]);
    if (change.action === "edit") starters = startersBefore(change, starters);
    else rewindJoin(change, latecomers);
  }
  return past;
}

/** @param {Change[]} changes latest first @returns {number[]} their seqs, with each entry in its place */
function playOrder(changes) {
  /** @type {number[]} */
  const order = [];
  for (const { seq, before } of [...changes].reverse())
    order.splice(before ? order.indexOf(before) : order.length, 0, seq);
  return order;
}

/** @param {Change} edit @param {Seat[]} starters those after it @returns {Seat[]} */
function startersBefore(edit, starters) {
  const [before, after] = /** @type {MatchSetup[]} */ ([edit.old, edit.new]);
  if (JSON.stringify(before.sides) === JSON.stringify(after.sides)) return starters;
  return before.sides.map((side) => ({ name: side.join(" & ") }));
}

/** @param {Change} change @param {Map<number, Seat>} latecomers by the seq of their join */
function rewindJoin({ entry = 0, old, new: now }, latecomers) {
  const [before, after] = /** @type {(Entry | undefined)[]} */ ([old, now]);
  if (before?.kind !== "join") latecomers.delete(entry);
  else if (after?.kind !== "join" || after.player !== before.player) latecomers.set(entry, { name: before.player });
}
