// What a change to a match does to each player, in words. The server's guard catches only a player who moves to
// another side, and not a stranger who takes over a seat, or partners who are split.

import { and, figure, sideNames } from "../../../core/words.js";
/** @import { Match, Who } from "../../../contract.js" */
import { sidesThatLeft } from "../../../games/sides.js";

/** @typedef {Who & {side: number, total: number, partners: Who[], left: boolean}} Seated */

/** @param {Match} match @returns {Seated[]} */
const seated = (match) =>
  match.sides.flatMap(({ players }, i) =>
    players.map((player) => ({
      ...player,
      side: i + 1,
      total: match.sheet.totals[i],
      partners: players.filter((other) => other.id !== player.id),
      left: sidesThatLeft(match).includes(i + 1),
    })),
  );

/** @param {Who[]} people @returns {string} */
const namesOf = (people) => and(people.map(({ name }) => name).sort());

/** @param {Seated} player @returns {string} */
const partnersInWords = ({ partners }) => (partners.length ? `with ${namesOf(partners)}` : "alone");

/** @param {Seated} player @param {Match} before @returns {string} */
function newcomer(player, before) {
  const holder = sideNames(before)[player.side - 1];
  if (!holder) return `${player.name} gets a new seat, on ${figure(player.total)}.`;
  return `${player.name} takes over the total of ${figure(player.total)} scored by ${holder}.`;
}

/** @param {Seated} was @param {Seated} now @param {Match} before @returns {(string | false)[]} */
function stayer(was, now, before) {
  const holder = was.side !== now.side && sideNames(before)[now.side - 1];
  const from = holder ? `, with the scores entered for ${holder}` : "";
  return [
    (was.total !== now.total || was.side !== now.side) &&
      `${now.name} goes from ${figure(was.total)} to ${figure(now.total)}${from}.`,
    partnersInWords(was) !== partnersInWords(now) &&
      `${now.name} plays ${partnersInWords(now)}, not ${partnersInWords(was)}.`,
  ];
}

/** @param {Match} match @returns {string} */
function outcome(match) {
  const { status, winners, draw } = match.sheet;
  if (status === "in_progress") return "The match is not over.";
  if (status === "abandoned") return "The match is abandoned.";
  if (draw) return "The match is a draw.";
  return `The match is won by ${and(winners.map((side) => sideNames(match)[side - 1]))}.`;
}

/** @param {Match} before @param {Match} after @returns {string[]} */
export function effects(before, after) {
  const [old, next] = [seated(before), seated(after)];
  const changes = next.flatMap((now) => {
    const was = old.find(({ id }) => id === now.id);
    return [
      ...(was ? stayer(was, now, before) : [newcomer(now, before)]),
      now.left && !was?.left && `${now.name} counts as having left.`,
    ];
  });
  const dropped = old
    .filter((was) => !next.some(({ id }) => id === was.id))
    .map(({ name, total }) => `${name} is taken out of the match, and loses the total of ${figure(total)}.`);
  const turned = before.sheet.low_wins !== after.sheet.low_wins;
  return [
    ...changes,
    ...dropped,
    turned && `The ${after.sheet.low_wins ? "lowest" : "highest"} total wins.`,
    outcome(before) !== outcome(after) && outcome(after),
  ].flatMap((line) => line || []);
}
