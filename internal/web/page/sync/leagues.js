// The leagues that this phone has been in, whether or not it can still get in.

import { amend, discard, unsent } from "./outbox.js";
import { forget, keep, load, names } from "./storage.js";

/**
 * What the first screen says of a league. Phones hold these from one version to the next.
 * @typedef {object} KnownLeague
 * @property {string} id
 * @property {string} [name] Missing until the server has answered, if the browser cleared its storage.
 * @property {string} [latest] Its latest match in words, which tells it from another of the same name.
 * @property {string[]} [guestOf] The matches that this phone may open, if it may open nothing else.
 * @property {string[]} [nights] The club nights whose codes it has. A guest may open these too.
 * @property {boolean} [shutOut] Whether the server last refused all of this phone's keys.
 */

/** The server sets a cookie with this and the league's id for a name. It outlasts what a script stores. */
const marker = "kibitz-league-";

/** @param {string} path an address in the API @returns {string} the id of its league */
export const leagueOf = (path) => path.split("/")[3];

/** @param {string} [within] a league's address in the API @returns {string[]} those of the matches with unsent writes, latest first */
export const unsentMatches = (within = "") =>
  [...new Set(unsent().map(({ match }) => match))].filter((path) => path.startsWith(`${within}/`)).reverse();

/** @returns {KnownLeague[]} */
export function knownLeagues() {
  const stored = names("league:").map((name) => name.slice("league:".length));
  const cookies = document.cookie.split("; ").map((cookie) => cookie.split("=")[0]);
  const marked = cookies.filter((name) => name.startsWith(marker)).map((name) => name.slice(marker.length));
  const owed = unsentMatches().map(leagueOf);
  return [...new Set([...stored, ...marked, ...owed])].map((id) => load(`league:${id}`) ?? { id });
}

/** @param {string} id @returns {KnownLeague | undefined} */
export const knownLeague = (id) => knownLeagues().find((league) => league.id === id);

/** @param {string} id @param {Partial<KnownLeague>} news */
export function noteLeague(id, news) {
  keep(`league:${id}`, { ...knownLeague(id), ...news, id });
}

/** @param {string} id */
export const unsentIn = (id) => unsent().filter((item) => item.match.startsWith(`/v1/leagues/${id}/`));

/** Sends again what was refused for a reason that is put right elsewhere: a key that ended, or a closed season. @param {string} id */
export function retryRefused(id) {
  for (const item of unsentIn(id)) {
    const { status = 0, type = "" } = item.refusal ?? {};
    if ([401, 403, 404].includes(status) || type.endsWith("-closed")) amend(item, {});
  }
}

/** Clears all that the page holds of a league: copies, drafts, codes and unsent entries. @param {string} id */
export function clearLeague(id) {
  for (const item of unsentIn(id)) discard(item);
  for (const name of names("")) if (name.split(/[:/?]/).includes(id)) forget(name);
  // biome-ignore lint/suspicious/noDocumentCookie: plain http has no Cookie Store API
  document.cookie = `${marker}${id}=; path=/; max-age=0`;
}

/** @returns {string} a name for a new league that none on this phone has */
export function newLeagueName() {
  const taken = knownLeagues().map((league) => league.name);
  let name = "Game night";
  for (let n = 2; taken.includes(name); n++) name = `Game night ${n}`;
  return name;
}
