// Taking back the last entry, and taking back that, or a correction.

import { h } from "../../core/dom.js";
/** @import { Entry } from "../../contract.js" */
/** @import { Basis } from "../../sync/basis.js" */
/** @import { Ref } from "../../sync/table.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { LiveMatch, Table } from "../../sync/livematch.js" */
import { describe } from "../../games/index.js";
import { basisOf } from "../../sync/basis.js";
import { saySame, scoreSameRound } from "../../sync/entries.js";
import { amend, enqueue, heldUp, unsent } from "../../sync/outbox.js";
import { entryAt, refOf } from "../../sync/table.js";
import { button } from "../../ui/controls.js";
import { removalOf, writeOf } from "./writes.js";

/** An entry that this phone undid, or corrected to `now`. @typedef {{ref: Ref, was: Entry, now?: Entry, basis: Basis}} Revision */

/** The last one in each match, for as long as nothing else is entered here. @type {Map<string, Revision>} */
export const revisions = new Map();

/** @param {Table} table as it was on screen @param {Entry} entry */
export function undo(table, entry) {
  const ref = refOf(table, entry.seq);
  const item = unsent(table.path)
    .filter(({ undone }) => !undone)
    .pop();
  // The newest entry need never reach the server, unless it has got there during the tap.
  if (item?.key === ref && item.method === "POST") amend(item, { undone: true });
  else enqueue(removalOf(table, entry));
  // The seats to put it back under are those without it, which differ if it is a join.
  const seats = entry.kind === "join" ? table.seats.slice(0, -1) : table.seats;
  revisions.set(table.path, { ref, was: entry, basis: { ...basisOf(table), seats, ahead: true } });
}

/** Says what was undone or corrected, while that is true, and offers to take it back. @param {LiveMatch} live @param {Table} table @returns {Child} */
export function lastRevision(live, table) {
  const revision = revisions.get(live.path);
  if (!revision || heldUp(live.path) || !stands(revision, table)) return null;
  const { ref, was, now, basis } = revision;
  const takeBack = () => {
    revisions.delete(live.path);
    const replaces = now && entryAt(table.match, ref);
    // What was undone before it was sent has no place in the match to go back to.
    const hasPlace = now || typeof ref === "number" || table.history.some((change) => refOf(table, change.seq) === ref);
    enqueue(writeOf(live, was, { ...basis, replaces }, hasPlace ? ref : undefined));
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
function stands({ ref, was, now }, { match, entries }) {
  const found = entryAt(match, ref);
  return now ? saySame(found, now) : !found && !entries.some((entry) => scoreSameRound(entry, was));
}
