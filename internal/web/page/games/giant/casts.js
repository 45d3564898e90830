// What a cast is worth, and what came of one. Every figure is the engine's.

import { and, sideNames, signed } from "../../core/words.js";
/** @import { CastEntry, CastWorth, Line } from "../../contract.js" */
/** @import { Given, TableOf } from "../types.js" */
/** @import { Giant } from "./parts.js" */
import { loadedGame } from "../../sync/session.js";

/**
 * The table comes with the list of games, which a phone always keeps.
 * @param {number | undefined} total @returns {CastWorth | undefined}
 */
export const worthOf = (total) => loadedGame("giant")?.reference?.casts?.find((worth) => worth.total === total);

/** @param {Given<CastEntry>} cast @returns {number | undefined} */
export const totalOf = (cast) => cast.total ?? cast.spins?.reduce((a, b) => a + b);

/** @param {CastWorth} worth @param {boolean} isPrisoner @returns {string} */
export const stakeOf = ({ active, prisoner }, isPrisoner) => signed(isPrisoner ? prisoner : active);

/** @param {CastWorth} worth @returns {string} */
function blowOf({ part, active }) {
  if (!part) return "Misses";
  return active > 0 ? `Hits the ${part}` : `Only catches the ${part}`;
}

/**
 * What a cast did, and what to pay for it.
 * @param {CastEntry} cast @param {Line[]} lines @param {TableOf<Giant>} table @returns {string | undefined}
 */
export function outcomeOf(cast, lines, table) {
  const worth = worthOf(totalOf(cast));
  if (!lines.length) return undefined;
  if (!worth) return highCast(lines, table.match);
  const [{ points, rule }] = lines;
  if (rule === "giant.bank")
    return `${blowOf(worth)}: ${points ? `take ${points}, all that the bank has` : "the bank is empty"}`;
  if (points > 0) return `${blowOf(worth)}: take ${points} from the bank`;
  const pot = table.match.options.forfeits_to === "bank" ? "bank" : "war-chest";
  return `${blowOf(worth)}: pay ${-points} into the ${pot}`;
}

/** @param {Line[]} lines of a 17 or an 18 @param {Giant} match @returns {string | undefined} */
function highCast(lines, match) {
  const under = (/** @type {string} */ rule) => lines.filter((line) => line.rule === `giant.${rule}`);
  const [killing] = under("eighteen");
  const [rescue] = under("seventeen");
  const [ante] = under("ante");
  const shares = under("active-seventeen");
  const [fromBank] = under("ending");
  const next =
    (ante ? `. Everyone antes ${-ante.points} for the next game` : "") +
    (fromBank ? `. Everyone takes ${fromBank.points} from the bank` : "");
  if (killing) return `Kills the giant: take the war-chest of ${killing.points}${next}`;
  if (rescue) return `Frees the prisoners: take the war-chest of ${rescue.points}${next}`;
  if (!shares.length) return undefined;
  if (!shares[0].points) return "Nothing happens: play on";
  const sharers = and(shares.map(({ side }) => sideNames(match)[side - 1]));
  return `Frees the prisoners: ${sharers} take ${shares[0].points} each from the war-chest${next}`;
}
