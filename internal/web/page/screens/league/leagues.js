// The first screen's list of this phone's leagues, and of the matches and nights where it is a guest.

import { send } from "../../core/api.js";
import { update } from "../../core/view.js";
import { day, matchInWords } from "../../core/words.js";
/** @import { Match, Night } from "../../contract.js" */
/** @import { Page } from "../../core/api.js" */
/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { KnownLeague } from "../../sync/leagues.js" */
import { picture } from "../../games/pictures.js";
import { copiedMatch, copyOf } from "../../sync/copies.js";
import { knownLeague, knownLeagues, noteLeague, unsentIn } from "../../sync/leagues.js";
import { read } from "../../sync/reads.js";
import { forgetLeague, may, reopenLeague } from "../../sync/session.js";
import { item, itemList, section } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { keepLeague } from "./keep.js";

/** Asks the server about each league. The list shows what the phone knows meanwhile. */
export function refreshLeagues() {
  for (const { id } of knownLeagues()) {
    refresh(id)
      .catch(() => dropIfOver(id))
      .then(update);
  }
}

/** @param {string} id */
async function refresh(id) {
  const league = await reopenLeague(id);
  keepLeague(id);
  if (!may(league, "viewer")) {
    const paths = league.keys.map(
      ({ match, night }) => league.path + (night ? `/nights/${night}` : `/matches/${match}`),
    );
    await Promise.all(paths.map((path) => copiedMatch(path) ?? read(path)));
    return;
  }
  /** @type {Page<Match>} */
  const { items } = await send("GET", `${league.path}/matches?limit=1`);
  if (knownLeague(id)) noteLeague(id, { latest: items[0] && matchInWords(items[0]) });
}

/** A guest's link is meant to run out, and a league known only by its marker holds nothing to read. @param {string} id */
function dropIfOver(id) {
  const league = knownLeague(id);
  if (league?.shutOut && (league.guestOf || !league.name) && !unsentIn(id).length) forgetLeague(id);
}

/** @returns {Child} */
export function leagueLists() {
  const all = knownLeagues().sort((a, b) => (a.name ?? "").localeCompare(b.name ?? ""));
  const visited = all.filter((league) => league.guestOf && !league.shutOut);
  const own = all.filter((league) => !visited.includes(league));
  return [
    visited.length > 0 && section("Shared with you", itemList(visited.flatMap(guestItems))),
    own.length > 0 && section("Your leagues", itemList(own.map((league) => leagueItem(league, own)))),
  ];
}

/** @param {KnownLeague} league @param {KnownLeague[]} all @returns {Tag} */
function leagueItem(league, all) {
  // A league restored from an export has the name and the matches of the original.
  const hasTwin = all.some((other) => other !== league && other.name === league.name && other.latest === league.latest);
  return item({
    href: `#/l/${league.id}`,
    start: icon("people"),
    title: league.name ?? "A league",
    detail: [
      league.shutOut && "No working link",
      league.latest,
      hasTwin && `Its link has ${league.id.slice(0, 4)} in it`,
    ]
      .filter(Boolean)
      .join(" · "),
  });
}

/** @param {KnownLeague} league @returns {Tag[]} */
export function guestItems({ id, name, guestOf = [], nights = [] }) {
  const matches = guestOf.map((matchId) => {
    const match = copiedMatch(`/v1/leagues/${id}/matches/${matchId}`);
    return item({
      href: `#/l/${id}/m/${matchId}`,
      start: match && picture(match.game),
      title: match ? matchInWords(match) : "A match",
      detail: name,
    });
  });
  return [...nights.map((night) => nightItem(id, night, name)), ...matches];
}

/** @param {string} league @param {string} id @param {string} [leagueName] @returns {Tag} */
function nightItem(league, id, leagueName) {
  /** @type {Night | undefined} */
  const night = copyOf(`/v1/leagues/${league}/nights/${id}`);
  return item({
    href: `#/l/${league}/n/${id}/me`,
    start: night && picture(night.game),
    title: (night?.name || "Club night") + (night ? ` on ${day(night.played_on)}` : ""),
    detail: leagueName,
  });
}
