// Who is at the table. Sides are never renumbered: people come and go by entries.

/** @import { Match } from "../contract.js" */
/** @import { Table } from "../sync/livematch.js" */

import { sideNames } from "../core/words.js";

/** @typedef {[side: number, name: string]} NamedSide */

/** @param {Match} match @returns {number[]} */
export const sidesThatLeft = ({ sheet: { board } }) => ("left" in board && board.left) || [];

/** @param {Match} match @returns {NamedSide[]} the sides that have not left, as far as the server knows */
export const stillIn = (match) => everySide(sideNames(match)).filter(([side]) => !sidesThatLeft(match).includes(side));

/**
 * The sides that play on, as far as this phone knows.
 * Given a round that is already entered, the sides that played it.
 * @param {Table} table @param {number} [round] @returns {NamedSide[]}
 */
export function playing({ entries, names }, round) {
  const found = entries.findIndex((entry) => "round" in entry && entry.round === round);
  const moment = found < 0 ? entries.length : found;
  const yetToJoin = entries.slice(moment).filter((entry) => entry.kind === "join").length;
  // A side that has left can be named by nothing but its return.
  const lastOf = (/** @type {number} */ side) =>
    entries.filter((entry, i) => i < moment && "side" in entry && entry.side === side).pop();
  return everySide(names.slice(0, names.length - yetToJoin)).filter(([side]) => lastOf(side)?.kind !== "leave");
}

/**
 * The sides that a form can offer: those that play on, and the one that it names, who may have left since.
 * @param {Table} table @param {number | undefined} named @returns {NamedSide[]}
 */
export function playingOr(table, named) {
  const stayed = playing(table).map(([side]) => side);
  return everySide(table.names).filter(([side]) => side === named || stayed.includes(side));
}

/** @param {string[]} names @returns {NamedSide[]} */
export const everySide = (names) => names.map((name, i) => [i + 1, name]);

/**
 * Those of the sides that were picked which are on offer. A kept form can hold others.
 * @param {number[]} picked @param {NamedSide[]} offered @returns {number[]}
 */
export const among = (picked, offered) => offered.map(([side]) => side).filter((side) => picked.includes(side));

/** @param {Match} match @returns {string[][]} the players' names, side by side */
export const seating = (match) => match.sides.map((side) => side.players.map((player) => player.name));
