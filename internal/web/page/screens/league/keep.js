// Fetches ahead all that a league needs with no server. No screen waits for it.

import { onPhone } from "../../core/api.js";
import { update } from "../../core/view.js";
import { playedIn } from "../../games/names.js";
import { leagueOf } from "../../sync/leagues.js";
import { firstListing } from "../../sync/matchlist.js";
import { outbox, unsent } from "../../sync/outbox.js";
import { list, reread } from "../../sync/reads.js";
import { allGames, may, openLeague } from "../../sync/session.js";
import { fetchSnapshot, snapshotOf } from "../../sync/snapshot.js";
import { keep, load } from "../../sync/storage.js";

const freshForMs = 60_000;

/** When each league was last asked for. @type {Map<string, number>} */
const askedAt = new Map();

/** Says whether all of a league has been fetched at some time. @param {string} id @returns {boolean} */
export const isKept = (id) => onPhone(id) || Boolean(load(`kept:${id}`));

/** @param {string} [id] a league's */
export function keepLeague(id) {
  if (!id || onPhone(id) || Date.now() - (askedAt.get(id) ?? 0) < freshForMs) return;
  askedAt.set(id, Date.now());
  fetchLeague(id).then(update, () => askedAt.delete(id));
}

/** @param {string} id */
async function fetchLeague(id) {
  const league = await openLeague(id);
  if (!may(league, "scorer")) return;
  const [{ playing, listed }] = await Promise.all([
    firstListing(league, {}, reread),
    allGames(),
    playedIn(league),
    ...["players", "house-rules", "seasons"].map((name) => list(`${league.path}/${name}`, reread)),
  ]);
  // One at a time, so that the screens' own requests go between. A club night needs the server anyway.
  for (const { id: match, seq, night } of [...playing, ...listed].reverse()) {
    const path = `${league.path}/matches/${match}`;
    if (!night && snapshotOf(path)?.seq !== seq) await fetchSnapshot(path);
  }
  keep(`kept:${id}`, true);
}

/** The leagues with a match whose start is unsent. @type {string[]} */
let starting = [];

// A match that has arrived changes its league's list, and may have brought new players.
outbox.addEventListener("change", () => {
  const before = starting;
  starting = unsent().flatMap((item) => (item.body.kind === "start" ? leagueOf(item.match) : []));
  for (const id of new Set(before)) {
    if (starting.includes(id)) continue;
    askedAt.delete(id);
    keepLeague(id);
  }
});
