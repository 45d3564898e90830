// The matches and nights that a league's first screen lists, and how more or newer ones are fetched.

/** @import { ListedNight, Match } from "../contract.js" */
/** @import { Page } from "../core/api.js" */
/** @import { League } from "./session.js" */
import { query, send } from "../core/api.js";
import { unsentMatches } from "./leagues.js";
import { expected } from "./outbox.js";
import { list, read, reread } from "./reads.js";
import { snapshotOf } from "./snapshot.js";

const pageSize = 20;
const largestPage = 2000;

/** @typedef {{game?: string, game_name?: string}} OfGame as the API takes it */
/** @typedef {{playing: Match[], listed: Match[], cursor: string | null, nights: ListedNight[]}} Listing */

/** @param {League} league @param {OfGame} ofGame @param {typeof reread} [get] @returns {Promise<Listing>} */
export async function firstListing({ path }, ofGame, get = read) {
  const [playing, latest, nights] = /** @type {[Page<Match>, Page<Match>, Page<ListedNight>]} */ (
    await Promise.all([
      get(`${path}/matches?status=in_progress`),
      get(`${path}/matches${query({ limit: pageSize, ...ofGame })}`),
      // Without them, a night's matches are listed one by one.
      get(`${path}/nights?limit=${pageSize}`).catch(() => ({ items: [] })),
    ])
  );
  return { playing: playing.items, listed: latest.items, cursor: latest.next_cursor, nights: nights.items };
}

/** @param {League} league @returns {Promise<Match[]>} those with unsent writes, as this phone expects them, latest first */
export async function ownMatches({ path }) {
  const all = await Promise.all(unsentMatches(path).map((match) => expected(match).catch(() => undefined)));
  return all.flatMap((each) => each?.match ?? []);
}

/**
 * A listing's matches, with all that this phone has done or seen since, latest first.
 * @param {League} league @param {Listing} listing @param {Match[]} own @returns {Match[]}
 */
export function asExpected({ path }, { playing, listed }, own) {
  const all = new Map([...listed, ...playing].map((match) => [match.id, match]));
  for (const { id, seq } of all.values()) {
    const seen = snapshotOf(`${path}/matches/${id}`);
    if (seen && seen.seq > seq) all.set(id, seen);
  }
  const started = own.filter(({ id }) => !all.has(id));
  for (const match of own) if (all.has(match.id)) all.set(match.id, match);
  return [...started, ...all.values()].sort((a, b) => b.played_on.localeCompare(a.played_on));
}

/** @param {League} league @param {OfGame} ofGame @param {Listing} held @returns {Promise<Listing>} */
export async function withEarlier(league, ofGame, held) {
  /** @type {ListedNight[]} */
  const nights = held.nights.length === pageSize ? await list(`${league.path}/nights`) : held.nights;
  const limit = nights.length ? 5 * pageSize : pageSize; // one night can fill a page
  return withPage(league, ofGame, { ...held, nights }, limit);
}

/** @param {League} league @param {OfGame} ofGame @param {Listing} held @param {number} wanted @returns {Promise<Listing>} */
async function withPage({ path }, ofGame, held, wanted) {
  if (!held.cursor || wanted < 1) return held;
  const limit = Math.min(wanted, largestPage);
  /** @type {Page<Match>} */
  const page = await send("GET", `${path}/matches${query({ limit, ...ofGame, cursor: held.cursor })}`);
  return { ...held, listed: [...held.listed, ...page.items], cursor: page.next_cursor };
}

/**
 * The listing as it is now. It reaches as far back as it did, so that what someone is reading does not drop off its end.
 * @param {League} league @param {OfGame} ofGame @param {Listing} held @returns {Promise<Listing>}
 */
export async function renewed(league, ofGame, held) {
  const [playing, latest, nights] = /** @type {[Page<Match>, Page<Match>, Page<ListedNight>]} */ (
    await Promise.all([
      reread(`${league.path}/matches?status=in_progress`),
      reread(`${league.path}/matches${query({ limit: pageSize, ...ofGame })}`),
      reread(`${league.path}/nights?limit=${held.nights.length > pageSize ? largestPage : pageSize}`),
    ])
  );
  const first = { playing: playing.items, listed: latest.items, cursor: latest.next_cursor, nights: nights.items };
  const fresh = await withPage(league, ofGame, first, held.listed.length - pageSize);
  const ids = new Set(fresh.listed.map(({ id }) => id));
  const lastKept = held.listed.map(({ id }) => ids.has(id)).lastIndexOf(true);
  const pushedOff = held.listed.length - 1 - lastKept;
  return withPage(league, ofGame, fresh, pushedOff);
}
