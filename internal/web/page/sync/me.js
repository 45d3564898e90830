// Whose phone this is, at a club night.

/** @import { League } from "./session.js" */
import { may } from "./session.js";
import { keep, load } from "./storage.js";

/**
 * Phones hold this from one version to the next.
 * @typedef {object} Me
 * @property {string} player The id of the name that was picked.
 * @property {string} [at] The match that the phone was last taken to. It is taken to each only once, so Back works.
 */

/** @param {League} league @param {string} night @returns {Me | undefined} */
export const meAt = (league, night) => load(`me:${league.id}:${night}`);

/** @param {League} league @param {string} night @param {Me} me */
export const keepMe = (league, night, me) => keep(`me:${league.id}:${night}`, me);

/**
 * Says whether this phone is a player's at a night: it has only that night's key, or a name was picked on it.
 * @param {League} league @param {string | undefined} night @returns {night is string}
 */
export function isPlayerAt(league, night) {
  if (!night || !may(league, "viewer", night)) return false;
  return !may(league, "viewer") || Boolean(meAt(league, night));
}
