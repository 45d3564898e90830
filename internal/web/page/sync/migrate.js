// Brings what earlier releases stored on the phone up to date. It runs as the page opens, before anything is sent.

/** @import { Entry } from "../contract.js" */
/** @import { Basis } from "./basis.js" */
/** @import { Unsent } from "./outbox.js" */
import { upTo } from "../core/lists.js";
import { forget, keep, load, names } from "./storage.js";

/**
 * A write as the first release stored it, under "unsent:". The second moved these to "unsent-2:" as they were, and
 * noted in `follows` the writes and entries that each came after.
 * @typedef {Omit<Unsent, "basis"> & {basis?: Basis, follows?: (string | number)[]}} OldWrite
 */

export function migrate() {
  addBases();
  // Older half-filled forms have other fields, and one can hold the server's host key.
  for (const name of names("draft:")) forget(name);
}

function addBases() {
  /** @type {OldWrite[]} */
  const writes = [...names("unsent:"), ...names("unsent-2:")].flatMap((name) => load(name) ?? []);
  for (const write of writes.filter(({ basis }) => !basis)) {
    const earlier = writes.filter((other) => other.match === write.match && other.id < write.id);
    const { id, key, match, method, seq, body, playedOn, undone } = write;
    const basis = basisWithoutSeats(write, earlier);
    forget(`unsent:${id}`); // first, so that a full browser has room
    keep(`unsent-2:${id}`, { id, key, match, method, seq, body, playedOn, undone, basis });
  }
}

/**
 * Nobody noted who sat where, so the write waits until a player has checked it.
 * @param {OldWrite} write @param {OldWrite[]} earlier @returns {Basis}
 */
function basisWithoutSeats({ method, body, after = 0, follows = [] }, earlier) {
  const known = [...upTo(after), ...follows, ...earlier.map(({ key }) => key)];
  const replaces = method === "DELETE" ? /** @type {Entry} */ (body) : undefined;
  return { seq: after, options: {}, round: 0, totals: [], playedOn: "", known, ahead: true, replaces };
}
