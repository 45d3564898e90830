// The scoreboard's buttons for entering the next thing, and for undoing the last.

import { h } from "../../../core/dom.js";
/** @import { Entry } from "../../../contract.js" */
/** @import { LiveMatch, Table } from "../../../sync/livematch.js" */
/** @import { View } from "../../../types.js" */
import { describe, outcome, pages } from "../../../games/index.js";
import { basisOf } from "../../../sync/basis.js";
import { enqueue, unsent } from "../../../sync/outbox.js";
import { button } from "../../../ui/controls.js";
import { lastRevision, revisions, undo } from "../undo.js";
import { asWritten, writeOf } from "../writes.js";

/** @param {LiveMatch} live @returns {View} */
export function openPanel(live) {
  return () => {
    // The handlers work from this table, and not from news that came since, so a tap means what was on screen.
    const table = live.table();
    const last = table.entries.at(-1);
    const enter = (/** @type {Entry} */ entry) => {
      revisions.delete(live.path);
      enqueue(writeOf(live, entry, basisOf(table)));
    };
    return h(
      "div.stack.no-print",
      {},
      !isOver(table) && [pages[table.match.game].panel(table, enter)],
      last &&
        h(
          "p.row.last",
          {},
          h("span.hint", {}, inWords(live, table, last), outcome(table, last)),
          button("Undo", () => undo(live, table, last), "", { "data-once": true }),
        ),
      lastRevision(live, table),
    );
  };
}

/** An unsent entry keeps the names that it was made under. @param {LiveMatch} live @param {Table} table @param {Entry} entry @returns {string} */
function inWords(live, table, entry) {
  const item = unsent(live.path).find((other) => other.key === entry.idempotency_key);
  return item ? asWritten(live, item) : describe(table.match.game, entry, table.names);
}

/**
 * Says whether the match is over, once what is unsent has arrived.
 * @param {Table} table @returns {boolean}
 */
export function isOver({ match, entries }) {
  const last = entries.at(-1);
  if (last?.kind === "end" || last?.kind === "result") return true;
  const isUndone = match.entries?.some((stored) => !entries.some((entry) => entry.seq === stored.seq));
  return match.sheet.status !== "in_progress" && !isUndone;
}
