// The secret goal that this phone holds for one player. It never leaves the phone until it is shown at the bell.

import { forget, keep, load } from "../../sync/storage.js";
import { samePeople } from "../../sync/table.js";
/** @import { Goal } from "../../contract.js" */
/** @import { Table } from "../../sync/livematch.js" */
/** @import { Seat } from "../../sync/table.js" */
import { randomBelow } from "../chance.js";
import { playing } from "../sides.js";
import { keptDeck, readDeck } from "./goals.js";

/**
 * Every ring of the bell costs its player their goal, so a goal is kept for each number of rings.
 * When a ring is undone, the goal before it is the player's again.
 * @typedef {{owner: Seat, goals: Record<number, Goal>}} Kept
 * @typedef {{side: number, rings: number, goal?: Goal, kept: Kept}} Secret
 */

/** @param {Table} table @returns {string} */
const nameOf = ({ link }) => `goal:${link}`;

/** @param {Table} table @returns {Secret | undefined} nothing, unless this phone's owner is playing */
export function secretOf(table) {
  /** @type {Kept | undefined} */
  const kept = load(nameOf(table));
  const [side] = (kept && playing(table).find(([each]) => samePeople(kept.owner, table.seats[each - 1]))) ?? [];
  if (!kept || !side) return undefined;
  const rings = table.entries.filter((entry) => entry.kind === "declare" && entry.side === side).length;
  return { side, rings, goal: kept.goals[rings], kept };
}

/** @param {Goal[]} deck @param {Goal[]} had @returns {Goal} one that the player has not had, while there are any */
function draw(deck, had) {
  const seen = had.map((goal) => JSON.stringify(goal));
  const fresh = deck.filter((goal) => !seen.includes(JSON.stringify(goal)));
  const from = fresh.length ? fresh : deck;
  return from[randomBelow(from.length)];
}

/** Gives a player a new goal on this phone, in place of any that they hold. @param {Table} table @param {number} side */
export async function deal(table, side) {
  const { items } = keptDeck() ?? (await readDeck());
  if (secretOf(table)?.side !== side) keep(nameOf(table), { owner: table.seats[side - 1], goals: {} });
  const secret = secretOf(table);
  if (secret) replace(table, secret, items);
}

/** @param {Table} table @param {Secret} secret @param {Goal[]} deck */
function replace(table, { kept, rings }, deck) {
  kept.goals[rings] = draw(deck, Object.values(kept.goals));
  keep(nameOf(table), kept);
}

/** Replaces a goal that was shown at the bell, and fetches the deck while there is Wi-Fi. @param {Table} table */
export function keepDealt(table) {
  const [deck, secret] = [keptDeck(), secretOf(table)];
  if (!deck)
    readDeck().catch(() => undefined); // dealing asks again, and says if it fails
  else if (secret && !secret.goal) replace(table, secret, deck.items);
}

/** @param {Table} table */
export const putAway = (table) => forget(nameOf(table));
