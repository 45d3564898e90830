// Taking back the last entry, and taking back that, or a correction.

import { h } from "../../core/dom.js";
/** @import { Entry } from "../../contract.js" */
/** @import { Basis } from "../../sync/basis.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { LiveMatch, Table } from "../../sync/livematch.js" */
import { describe } from "../../games/index.js";
import { basisOf } from "../../sync/basis.js";
import { saySame, scoreSameRound } from "../../sync/entries.js";
import { amend, enqueue, heldUp, unsent } from "../../sync/outbox.js";
import { button } from "../../ui/controls.js";
import { removalOf, writeOf } from "./writes.js";

/** An entry that this phone undid, or corrected to `now`. @typedef {{was: Entry, now?: Entry, basis: Basis}} Revision */

/** The last one in each match, for as long as nothing else is entered here. @type {Map<string, Revision>} */
export const revisions = new Map();

/** @param {LiveMatch} live @param {Table} table as it was on screen @param {Entry} entry */
export function undo(live, table, entry) {
  const key = entry.idempotency_key;
  const item = unsent(live.path).find((other) => other.key === key && other.method === "POST");
  // What was drawn as unsent may have counted during the tap.
  const stored = entry.seq ? entry : live.match.entries.find((other) => other.idempotency_key === key);
  const shown = item?.basis ?? basisOf(table);
  if (item) amend(item, { undone: true });
  else if (stored) enqueue(removalOf(live, stored, shown));
  // The seats to put it back under are those without it, which differ if it is a join.
  const seats = entry.kind === "join" ? live.table().seats : shown.seats;
  revisions.set(live.path, { was: stored ?? entry, basis: { ...shown, seats, ahead: true } });
}

/** Says what was undone or corrected, while that is true, and offers to take it back. @param {LiveMatch} live @param {Table} table @returns {Child} */
export function lastRevision(live, table) {
  const revision = revisions.get(live.path);
  if (!revision || heldUp(live.path) || !stands(revision, table)) return null;
  const { was, now, basis } = revision;
  const takeBack = () => {
    revisions.delete(live.path);
    const replaces = now && table.entries.find((entry) => entry.seq === was.seq);
    enqueue(writeOf(live, was, { ...basis, replaces }, was.seq));
  };
  const said = describe(table.match.game, now ?? was, basis.seats?.map((seat) => seat.name) ?? table.names);
  return h(
    "p.notice.row",
    {},
    h("span", {}, `${now ? "Corrected" : "Undone"}: ${said}`),
    button(now ? "Change it back" : "Put it back", takeBack),
  );
}

/** @param {Revision} revision @param {Table} table @returns {boolean} */
function stands({ was, now }, { entries }) {
  const found = entries.find((e) => (was.seq ? e.seq === was.seq : e.idempotency_key === was.idempotency_key));
  return now ? saySame(found, now) : !found && !entries.some((entry) => scoreSameRound(entry, was));
}
