// What games are called. One that stands for any game goes by the name that its players gave it.

/** @import { Game, PadGame } from "../contract.js" */
/** @import { League } from "../sync/session.js" */
import { list } from "../sync/reads.js";
import { setupOf, setups } from "./setups.js";

/** A game that a league has played under a name of its own, with its latest rules. @typedef {PadGame & {game: string}} Played */

/**
 * @param {Game | undefined} game @param {object} [holder] whatever may have a `game_name`, such as a match's options
 * @returns {string}
 */
export const gameName = (game, holder = {}) =>
  String(("game_name" in holder && holder.game_name) || (game?.name ?? ""));

/**
 * What a match, a night or some house rules play. A preset may be known as a game of its own.
 * @param {Game | undefined} game @param {{preset?: string, options?: object}} rules @returns {string}
 */
export const playedAs = (game, { preset, options }) =>
  game?.presets.find((each) => each.name === preset && each.own_game)?.title ?? gameName(game, options);

/** What to call it among the games to choose from. @param {Game} game @returns {string} */
export const offeredAs = (game) => setupOf(game.id).anyGame?.title ?? game.name;

/** @param {string} a @param {string} b @returns {boolean} */
export const sameName = (a, b) => a.trim().toLowerCase() === b.trim().toLowerCase();

/** No screen depends on these, so a failure gives none. @param {League} league @returns {Promise<Played[]>} latest first */
export async function playedIn(league) {
  const lists = Object.entries(setups).map(async ([game, { anyGame }]) => {
    /** @type {PadGame[]} */
    const played = anyGame ? await list(`${league.path}/${anyGame.playedAt}`).catch(() => []) : [];
    return played.map((each) => ({ ...each, game }));
  });
  return (await Promise.all(lists)).flat();
}
