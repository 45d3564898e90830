// Who is at the table. Sides are never renumbered: people come and go by entries.

/** @import { Match } from "../contract.js" */
/** @import { Table } from "../sync/livematch.js" */

import { sideNames } from "../core/words.js";

/** @typedef {[side: number, name: string]} NamedSide */

/** @param {Match} match @returns {number[]} */
export const sidesThatLeft = ({ sheet: { board } }) => ("left" in board && board.left) || [];

/** @param {Match} match @returns {NamedSide[]} the sides that have not left */
export const stillIn = (match) => everySide(sideNames(match)).filter(([side]) => !sidesThatLeft(match).includes(side));

/**
 * The sides that play on or, in a correction, those that played its round.
 * @param {Table} table @param {number} [round] @returns {NamedSide[]}
 */
export function playing({ match, names, played }, round = 0) {
  const sides = played?.[round - 1];
  return sides ? everySide(names).filter(([side]) => sides.includes(side)) : stillIn(match);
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
