// Weighs a write against the match as it stands: has anything that bears on it changed since it was made?

/** @import { Entry } from "../contract.js" */
/** @import { Basis } from "./basis.js" */
/** @import { Unsent, Write } from "./outbox.js" */
/** @import { Snapshot } from "./snapshot.js" */
/** @import { Seat } from "./table.js" */
import { saySame, scoreSameRound } from "./entries.js";
import { samePeople, seatsOf } from "./table.js";

/**
 * Why a write cannot simply be sent. All but "done" are for a player to decide.
 * - done: the match already is as the write would make it
 * - unchecked: nobody noted the seats that it was made under
 * - seats, rules, date: those have changed
 * - changed: the entry to correct, void or put back is not as it was shown
 * - scored: its round has an entry
 * - rival: an entry that was not shown could be the same event
 * - moved-on: it would land in another round, or end the match on other totals
 * @typedef {object} Clash
 * @property {"done" | "unchecked" | "seats" | "rules" | "date" | "changed" | "scored" | "rival" | "moved-on"} kind
 * @property {Entry} [theirs] The entry that it clashes with.
 * @property {Entry[]} [others] More entries that were not shown, and bear on it.
 */

/** These are about who plays, so two of them can be one event only if they name the same person. */
const aboutSeats = ["join", "leave", "return"];
const endings = ["end", "result"];

/** @param {Unsent} write @param {Snapshot} match @returns {Clash | undefined} */
export function clashOf(write, match) {
  const { basis, body, seq } = write;
  const current = seq ? match.entries.find((entry) => entry.seq === seq) : undefined;
  if (write.method === "DELETE" && !current) return { kind: "done" };
  if (!basis.seats) return uncheckedClash(write, current, match);
  if (body.kind === "date") return match.played_on === basis.playedOn ? undefined : dateClash(write, match);
  if (seatsChanged(basis.seats, match)) return { kind: "seats" };
  if (write.method === "PUT" && saySame(current, body)) return { kind: "done", theirs: current };
  if (seq && !saySame(current, basis.replaces)) return { kind: "changed", theirs: current };
  if (write.method === "DELETE") return undefined;
  const clash = current ? undefined : clashOfNew(body, Boolean(write.once), basis, match);
  return clash ?? (rulesChanged(basis, match) ? { kind: "rules" } : undefined);
}

/**
 * Such a write may have counted already, with only its answer lost.
 * @param {Unsent} write @param {Entry | undefined} current the entry that it replaces @param {Snapshot} match
 * @returns {Clash}
 */
function uncheckedClash({ key, method }, current, { entries }) {
  const hasCounted = method === "POST" && entries.some((entry) => entry.idempotency_key === key);
  return hasCounted ? { kind: "done" } : { kind: "unchecked", theirs: current };
}

/** @param {Write} write @param {Snapshot} match @returns {Clash} */
const dateClash = (write, match) => ({ kind: match.played_on === write.playedOn ? "done" : "date" });

/** A latecomer takes a new number, and so moves nobody. @param {Seat[]} seats @param {Snapshot} match @returns {boolean} */
function seatsChanged(seats, match) {
  const now = seatsOf(match);
  return !seats.every((seat, i) => samePeople(seat, now[i]));
}

/**
 * An option that a later release adds is no change, and nor is a note, which scores nothing.
 * @param {Basis} basis @param {Snapshot} match @returns {boolean}
 */
function rulesChanged({ options }, match) {
  const now = new Map(Object.entries(match.options));
  const scoring = Object.entries(options).filter(([name]) => name !== "notes");
  return scoring.some(([name, value]) => JSON.stringify(value) !== JSON.stringify(now.get(name)));
}

/**
 * @param {Entry} entry one that does not count yet @param {boolean} once whether a round can have only one of its kind
 * @param {Basis} basis @param {Snapshot} match @returns {Clash | undefined}
 */
function clashOfNew(entry, once, basis, match) {
  if ("round" in entry) {
    const theirs = match.entries.find((other) => scoreSameRound(entry, other));
    return theirs && { kind: saySame(entry, theirs) ? "done" : "scored", theirs };
  }
  const known = new Set(basis.known);
  const unseen = match.entries.filter((other) => !known.has(other.seq ?? 0) && !known.has(other.idempotency_key ?? 0));
  const twin = unseen.find((other) => saySame(entry, other));
  if (aboutSeats.includes(entry.kind)) return twin && { kind: "done", theirs: twin };

  // Two equal entries of any other kind may both have happened, and only the table knows.
  const happensOnce = endings.includes(entry.kind) || (once && match.sheet.round === basis.round);
  if (twin && happensOnce) return { kind: "done", theirs: twin };
  const alike = unseen.filter((other) => other.kind === entry.kind);
  const theirs = twin ?? alike[0];
  if (theirs) return { kind: "rival", theirs, others: alike.filter((other) => other !== theirs) };
  return hasMovedOn(entry, basis, match, unseen) ? { kind: "moved-on", others: unseen } : undefined;
}

/** @param {Entry} entry @param {Basis} basis @param {Snapshot} match @param {Entry[]} unseen @returns {boolean} */
function hasMovedOn(entry, basis, { sheet }, unseen) {
  if (entry.kind === "adjust") return false; // it means the same in any round
  if (endings.includes(entry.kind)) {
    return unseen.length > 0 || (!basis.ahead && sheet.totals.join() !== basis.totals.join());
  }
  return sheet.round !== basis.round && (unseen.length > 0 || !basis.ahead);
}
