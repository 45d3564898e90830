// A match as this phone expects it to be, once what is unsent has arrived.

/** @import { Entry, Match, Player } from "../contract.js" */
/** @import { Unsent } from "./outbox.js" */
/** @import { Snapshot } from "./snapshot.js" */
import { sideNames } from "../core/words.js";

/** Who is on a side. A latecomer whose join is unsent has no ids yet. @typedef {{name: string, ids?: string[]}} Seat */

/**
 * @typedef {object} Table
 * @property {Match} match As the server last gave it.
 * @property {Entry[]} entries Those that are unsent have no seq, unless they correct one.
 * @property {Seat[]} seats By side, latecomers and those who left included.
 * @property {string[]} names The seats' names.
 * @property {string} link
 * @property {string} path Where the match is in the API.
 * @property {boolean} mayChangeSetup
 * @property {Player[]} [roster] The league's players, for a form that seats one.
 */

/** @param {Snapshot} match @param {Unsent[]} waiting @returns {Omit<Table, "link" | "path" | "mayChangeSetup">} */
export function tableOf(match, waiting) {
  const entries = waiting.reduce(withUnsent, match.entries);
  const seats = expectedSeats(match, entries);
  return { match, entries, seats, names: seats.map((seat) => seat.name) };
}

/** @param {Match} match @returns {Seat[]} */
export const seatsOf = (match) =>
  sideNames(match).map((name, i) => ({ name, ids: match.sides[i].players.map((player) => player.id).sort() }));

/** @param {Seat} shown @param {Seat} [now] @returns {boolean} */
export function samePeople(shown, now) {
  if (shown.ids && now?.ids) return shown.ids.join() === now.ids.join();
  return shown.name.trim().toLowerCase() === now?.name.trim().toLowerCase();
}

/** @param {Snapshot} match @param {Entry[]} entries @returns {Seat[]} */
function expectedSeats(match, entries) {
  const seats = seatsOf(match);
  const stored = match.entries.filter((entry) => entry.kind === "join");
  const starters = seats.length - stored.length;
  const latecomers = entries
    .filter((entry) => entry.kind === "join")
    .map((join) => (stored.includes(join) ? seats[starters + stored.indexOf(join)] : { name: join.player }));
  return [...seats.slice(0, starters), ...latecomers];
}

/** @param {Entry} a @param {Entry} b @returns {number} */
const bySeq = (a, b) => (a.seq ?? Number.MAX_SAFE_INTEGER) - (b.seq ?? Number.MAX_SAFE_INTEGER);

/** @param {Entry[]} entries @param {Unsent} item @returns {Entry[]} */
function withUnsent(entries, item) {
  if (item.body.kind === "date" || item.yieldsTo) return entries;
  // An unsent entry may be among the stored ones already, if only the answer was lost.
  const others = entries.filter((e) => (item.seq ? e.seq !== item.seq : e.idempotency_key !== item.key));
  if (item.method === "DELETE" || item.undone) return others;
  if (!item.seq && others.length < entries.length) return entries;
  return [...others, { ...item.body, seq: item.seq, idempotency_key: item.key }].sort(bySeq);
}
