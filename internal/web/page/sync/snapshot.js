// What this phone knows of each match: its sheet and its entries, taken at one moment, so they never disagree.

/** @import { Entry, Match } from "../contract.js" */
import { onPhone, send } from "../core/api.js";
import { copyOf, keepCopy } from "./copies.js";
import { storage } from "./storage.js";

/** @typedef {Match & {entries: Entry[]}} Snapshot */

/** Fires "change" when a snapshot is replaced. */
export const snapshots = new EventTarget();

/** @type {Map<string, Snapshot>} */
const held = new Map();

const addressOf = (/** @type {string} */ path) => `${path}?with_entries=true`;

/** @param {string} path the match's address in the API @returns {Snapshot | undefined} */
export function snapshotOf(path) {
  /** @type {Snapshot | undefined} */
  const match = held.get(path) ?? copyOf(addressOf(path));
  if (match) held.set(path, match);
  return match;
}

/**
 * Takes news of a match, unless it has been overtaken. An older match is believed only if nothing else came while it
 * was being asked for: the server itself has then gone back, as after a backup was restored.
 * @param {string} path @param {Snapshot} match @param {Snapshot} [whenAsked] the snapshot held when it was asked for
 * @returns {Snapshot} the one that is held afterwards
 */
export function takeSnapshot(path, match, whenAsked) {
  const before = snapshotOf(path);
  if (before && match.seq < before.seq && before !== whenAsked) return before;
  held.set(path, match);
  keepCopy(addressOf(path), match);
  keepCopy(path, { ...match, entries: undefined }); // for the screens that read the match alone
  snapshots.dispatchEvent(new Event("change"));
  return match;
}

// A league on this phone has no stream, so another tab's news comes by its copy.
storage.addEventListener("change", () => {
  for (const [path, { seq }] of held) {
    /** @type {Snapshot | undefined} */
    const copy = onPhone(path) ? copyOf(addressOf(path)) : undefined;
    if (!copy || copy.seq <= seq) continue;
    held.set(path, copy);
    snapshots.dispatchEvent(new Event("change"));
  }
});

/** @param {string} path @returns {Promise<Snapshot>} */
export async function fetchSnapshot(path) {
  const whenAsked = snapshotOf(path);
  return takeSnapshot(path, await send("GET", addressOf(path)), whenAsked);
}
