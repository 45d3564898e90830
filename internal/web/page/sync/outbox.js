// Every write to a match is kept here before it is sent, and sent until it counts. Its idempotency key makes it count
// only once. It is weighed against the phone's snapshot, and sent with that snapshot's seq as `after`, so the server
// takes it only in the very match that it was weighed against. Each match has its own queue, in which a write that is
// refused or in question holds back only those after it.

/** @import { Entry, Problem, Written } from "../contract.js" */
/** @import { Basis } from "./basis.js" */
/** @import { Clash } from "./clash.js" */
/** @import { Snapshot } from "./snapshot.js" */
import { Failure, query, send } from "../core/api.js";
import { clashOf } from "./clash.js";
import { saySame } from "./entries.js";
import { fetchSnapshot, snapshotOf, snapshots, takeSnapshot } from "./snapshot.js";
import { forget, isSafe, keep, load, names, randomId, storage } from "./storage.js";

/**
 * A change to a match. Phones hold these from one version to the next, so a field's name and meaning must last.
 * @typedef {object} Write
 * @property {string} match The match's address in the API.
 * @property {"POST" | "PUT" | "DELETE" | "PATCH"} method Adds, corrects or voids an entry, or dates the match.
 * @property {number} [seq] The entry to correct, void or put back.
 * @property {Entry | {kind: "date"}} body The entry. For a DELETE or a PATCH it is only shown, and is not sent.
 * @property {Basis} basis What it was made under.
 * @property {boolean} [once] Whether a round can have only one entry of its kind.
 * @property {string} [playedOn] A date to give the match once this has counted.
 */

/**
 * How a write stands while the phone keeps it.
 * @typedef {object} Progress
 * @property {string} id Its place in the queue.
 * @property {string} key Its idempotency key.
 * @property {number} [after] The seq of the match that it was last weighed against and found to fit.
 * @property {boolean} [unanswered] Sent with no answer, so it may have counted.
 * @property {boolean} [voidLater] Whether to void the later entries that it makes impossible, as they stood at `after`.
 * @property {boolean} [undone] Taken back while it waited. If it may have counted, it is sent, then voided.
 * @property {Entry} [yieldsTo] Given up for this entry, provided that the server still has it.
 * @property {Problem} [refusal] Why the server refused it. It is not sent again until it or the match changes.
 * @property {number} [refusedAt] The match's seq then.
 */

/** @typedef {Write & Progress} Unsent */

/** Fires "change" when a queue changes. */
export const outbox = new EventTarget();

/** Why each stalled queue is waiting, by match. @type {Map<string, Problem>} */
export const delays = new Map();

const announceChange = () => outbox.dispatchEvent(new Event("change"));

// The queues

// Each write is stored under a name of its own, so that two tabs cannot overwrite each other's.
const nameOf = (/** @type {Unsent} */ item) => `unsent-2:${item.id}`;
const save = (/** @type {Unsent} */ item) => keep(nameOf(item), item);
const remove = (/** @type {Unsent} */ item) => forget(nameOf(item));

/** @param {string} [match] @returns {Unsent[]} oldest first */
export function unsent(match) {
  return names("unsent-2:")
    .flatMap((name) => /** @type {Unsent | undefined} */ (load(name)) ?? [])
    .filter((item) => !match || item.match === match);
}

/** @param {Unsent} item @returns {Unsent | undefined} the item as it is now, unless it has counted */
export const current = (item) => load(nameOf(item));

/** @param {Unsent} item @returns {boolean} */
export const outlastsTab = (item) => isSafe(nameOf(item));

/** @param {Write} write @returns {Unsent} */
export function enqueue(write) {
  // The id sorts after all that wait, even if the phone's clock has gone back.
  const order = Math.max(Date.now(), ...unsent().map((item) => Number.parseInt(item.id, 10) + 1));
  const item = { ...write, id: `${order}-${randomId().slice(0, 6)}`, key: randomId() };
  amend(item, {});
  return item;
}

/** Changes a waiting write, and tries it again. @param {Unsent} item @param {Partial<Unsent>} changes */
export function amend(item, changes) {
  save({ ...item, refusal: undefined, ...changes });
  announceChange();
  flush();
}

/** @param {Unsent} item */
export function discard(item) {
  remove(item);
  announceChange();
  flush();
}

/**
 * Tells the waiting writes of another phone's entry that has been dealt with, so that it is not asked about again.
 * @param {Unsent[]} items @param {Entry} entry
 */
export function acknowledge(items, { seq = 0 }) {
  for (const item of items) {
    save({ ...item, basis: { ...item.basis, known: [...item.basis.known, seq], ahead: true } });
  }
}

/**
 * What a player has to decide before a match's first write can go. It is never stored, so it follows the match.
 * @param {Unsent} item @returns {Clash | undefined}
 */
export function questionAbout(item) {
  const match = snapshotOf(item.match);
  if (!match || item.unanswered || item.undone || item.yieldsTo) return undefined;
  const clash = clashOf(item, match);
  return clash?.kind === "done" ? undefined : clash;
}

/** The write that holds up a match's queue until a player acts. @param {string} match @returns {Unsent | undefined} */
export function heldUp(match) {
  const [first] = unsent(match);
  return first && (first.refusal || questionAbout(first)) ? first : undefined;
}

/**
 * Waits a moment for the server's answer, so that a form can show it.
 * @param {Unsent} item @returns {Promise<Problem | undefined>} the refusal, if one came
 */
export function briefly(item) {
  return new Promise((resolve) => {
    const check = () => {
      if (!current(item) || heldUp(item.match) || delays.has(item.match)) finish();
    };
    const finish = () => {
      outbox.removeEventListener("change", check);
      resolve(current(item)?.refusal);
    };
    outbox.addEventListener("change", check);
    setTimeout(finish, 1500);
    check();
  });
}

// Sending

/** The matches whose queues this tab is sending. @type {Set<string>} */
const sending = new Set();

/** Keeps trying for as long as the page is open. */
export function keepSending() {
  setInterval(flush, 2500);
  addEventListener("online", flush);
  document.addEventListener("visibilitychange", flush);
  snapshots.addEventListener("change", flush);
  storage.addEventListener("change", announceChange);
  flush();
}

/** Sends whatever can be sent. */
export function flush() {
  for (const match of new Set([...unsent().map((item) => item.match), ...delays.keys()])) {
    if (!sending.has(match)) drain(match);
  }
}

/** Sends a match's writes in order, until one needs a player or has to wait. @param {string} match */
async function drain(match) {
  sending.add(match);
  try {
    for (let item = nextToSend(match); item; item = nextToSend(match)) {
      await attempt(item);
      delays.delete(match);
      announceChange();
    }
    if (delays.delete(match)) announceChange();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    delays.set(match, error.problem);
    announceChange();
  } finally {
    sending.delete(match);
  }
}

/** @param {string} match @returns {Unsent | undefined} */
function nextToSend(match) {
  const [first] = unsent(match);
  if (!first || questionAbout(first)) return undefined;
  if (!first.refusal) return first;
  return (snapshotOf(match)?.seq ?? 0) > (first.refusedAt ?? 0) ? first : undefined;
}

/** Takes a write one step on. It throws a failure that may pass. @param {Unsent} item */
async function attempt(item) {
  try {
    await advance(item);
  } catch (error) {
    if (!(error instanceof Failure) || error.retryable) throw error;
    const now = stillAwaiting(item);
    if (now) save({ ...now, refusal: error.problem, refusedAt: snapshotOf(item.match)?.seq });
  }
}

/** @param {Unsent} item @returns {Promise<void>} */
async function advance(item) {
  // An old `after` is always safe to send again: it gets the first answer, or "stale".
  if (item.undone && item.unanswered) return deliver(item, item.after ?? 0);
  if (item.undone) return item.basis.seats ? remove(item) : undoIfCounted(item);
  if (item.yieldsTo) return dropIfRedundant(item);

  const match = snapshotOf(item.match);
  if (!match) {
    await fetchSnapshot(item.match);
    return;
  }
  const clash = clashOf(item, match);
  if (!clash) return deliver(item, match.seq);
  return item.unanswered ? deliver(item, item.after ?? 0) : dropIfRedundant(item);
}

/** A write that nobody has checked is never sent, so only the match can say whether it counted. @param {Unsent} item */
async function undoIfCounted(item) {
  const { entries } = await fetchSnapshot(item.match);
  const entry = entries.find((other) => other.idempotency_key === item.key);
  if (entry) counted(item, entry);
  else if (stillAwaiting(item)) remove(item);
}

/**
 * Drops a write that the match already has, or that a player gave up for another phone's entry. The snapshot may be
 * old, and that entry undone or corrected since, so the server is asked first.
 * @param {Unsent} asked
 */
async function dropIfRedundant(asked) {
  const match = await fetchSnapshot(asked.match);
  const item = stillAwaiting(asked);
  if (!item) return;
  const clash = clashOf(item, match);
  const { yieldsTo } = item;
  const kept = match.entries.find((entry) => entry.seq === yieldsTo?.seq && saySame(entry, yieldsTo));
  if (!kept && clash?.kind !== "done") return save({ ...item, yieldsTo: undefined });
  const theirs = kept ?? clash?.theirs;
  if (theirs) acknowledge(unsent(item.match), theirs);
  if (kept) remove(item);
  else finish(item);
}

/** @param {Unsent} item @param {number} after */
async function deliver(item, after) {
  const voidLater = after === item.after ? item.voidLater : undefined;
  const sent = { ...item, after, voidLater, unanswered: true, refusal: undefined };
  save(sent);
  try {
    const { entry, match } = await request(sent);
    // Both in one step, so that no drawing shows the write twice, or not at all.
    counted(sent, entry);
    takeSnapshot(sent.match, match);
  } catch (error) {
    if (!(error instanceof Failure) || error.retryable) throw error;
    await refused(sent, error.problem);
  }
}

/** @param {Unsent} item @returns {Promise<{entry?: Entry, match: Snapshot}>} */
async function request(item) {
  const path = item.match;
  const guards = query({ after: item.after, void_later: item.voidLater, with_entries: true });
  const headers = { "Idempotency-Key": item.key };
  if (item.method === "PATCH") {
    return { match: await send("PATCH", path + guards, { played_on: item.playedOn }, headers) };
  }
  const address = item.seq ? `${path}/entries/${item.seq}` : `${path}/entries`;
  /** @type {Written & {match: Snapshot}} */
  const written = await send(item.method, address + guards, item.method === "DELETE" ? undefined : item.body, headers);
  return written;
}

// Answers

/**
 * The write that an answer is for, as it is now: it may have been undone while the answer was on its way. There is
 * none if another tab had the answer first, even if that tab has put the undo in its place.
 * @param {Unsent} sent @returns {Unsent | undefined}
 */
function stillAwaiting(sent) {
  const item = current(sent);
  return item?.key === sent.key ? item : undefined;
}

/** @param {Unsent} sent @param {Entry} [entry] as the server stored it */
function counted(sent, entry) {
  const item = stillAwaiting(sent);
  if (!item) return;
  if (entry && item.method !== "DELETE") tellLaterWrites(item, entry);
  if (item.undone) save(voiding(item, entry));
  else finish(item);
}

/** The writes behind one were made with it in view, whatever the server has made of it. @param {Unsent} item @param {Entry} entry */
function tellLaterWrites(item, entry) {
  for (const later of unsent(item.match).filter((other) => other.id > item.id)) {
    const { basis } = later;
    if (basis.replaces?.idempotency_key === item.key) save({ ...later, basis: { ...basis, replaces: entry } });
  }
}

/** @param {Unsent} item */
function finish(item) {
  const { match, basis, playedOn } = item;
  if (playedOn && item.method !== "PATCH") enqueue({ match, method: "PATCH", body: { kind: "date" }, basis, playedOn });
  remove(item);
}

/**
 * The write that takes back one that has counted, from the same place in the queue.
 * @param {Unsent} item @param {Entry} [entry] @returns {Unsent}
 */
function voiding({ id, match, body, basis }, entry) {
  const write = { id, key: randomId(), match, seq: entry?.seq, body: entry ?? body };
  return { ...write, method: "DELETE", basis: { ...basis, replaces: entry } };
}

/** @param {Unsent} sent @param {Problem} problem */
async function refused(sent, problem) {
  const isStale = problem.type.endsWith("/stale");
  if (isStale) await fetchSnapshot(sent.match);
  const item = stillAwaiting(sent);
  if (!item || item.after !== sent.after) return; // another tab has sent it again
  const answered = { ...item, unanswered: false };
  if (item.undone) remove(item);
  else save(isStale ? answered : { ...answered, refusal: problem, refusedAt: sent.after });
}
