/** @import { ListedNight, Match } from "../../contract.js" */
/** @import { Route, View } from "../../types.js" */

import { Failure, query } from "../../core/api.js";
import { noteAddress } from "../../core/back.js";
import { h } from "../../core/dom.js";
import { go, updateInPlace } from "../../core/view.js";
import { matchInWords } from "../../core/words.js";
import { playedAs, playedIn } from "../../games/names.js";
import { followFeed, oneAtATime } from "../../sync/feed.js";
import { noteLeague } from "../../sync/leagues.js";
import { allGames, may, openLeague } from "../../sync/session.js";
import { link } from "../../ui/controls.js";
import { actionButton, form } from "../../ui/form.js";
import { itemList, leagueTabs, noteCopies, outOfDate, screen, section } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { openLinkToKeep } from "../../ui/sharing.js";
import { unsentNotices } from "../match/waiting.js";
import { gameAskedFor, gameMenu } from "./gamefilter.js";
import { matchCard, nightCard } from "./matchcard.js";
import { firstListing, renewed, withEarlier } from "./matchlist.js";

/** The feed says nothing of a round scored, or of a night that is not seated yet. */
const refreshMs = 20_000;

/** @param {Route} route @returns {Promise<View>} */
export async function matchesScreen({ params, query: asked, signal }) {
  const league = await openLeague(params.league);
  const games = await allGames();
  const ofGame = gameAskedFor(asked, games);
  const isNarrowed = Boolean(ofGame.game || ofGame.game_name);
  const [played, first] = await Promise.all([playedIn(league), firstListing(league, ofGame)]);
  let listing = first;
  const noteLatest = () => {
    if (!isNarrowed) noteLeague(league.id, { latest: listing.listed[0] && matchInWords(listing.listed[0]) });
  };
  noteLatest();
  const nightOf = (/** @type {Match} */ match) => listing.nights.find(({ id }) => id === match.night);
  const row = (/** @type {Match | ListedNight} */ each) => {
    const name = playedAs(
      games.find((game) => game.id === each.game),
      each,
    );
    return "sheet" in each
      ? matchCard(each, name, `${league.link}/m/${each.id}`)
      : nightCard(each, name, `${league.link}/n/${each.id}`);
  };
  // A night stands for all of its matches, but for one that it was closed without.
  const underWay = () => [
    ...listing.nights.filter(({ closed }) => !closed),
    ...listing.playing.filter((match) => nightOf(match)?.closed !== false),
  ];
  const over = () => {
    const ended = listing.listed.filter(
      (match) => match.sheet.status !== "in_progress" && nightOf(match)?.closed !== false,
    );
    return [...new Set(ended.map((match) => nightOf(match) ?? match))];
  };
  const linkToKeep = openLinkToKeep(league);
  const inTurn = oneAtATime();
  const showEarlier = () =>
    inTurn(async () => {
      listing = await withEarlier(league, ofGame, listing);
      if (!signal.aborted) noteAddress(`${league.link}${query({ ...ofGame, shown: listing.listed.length })}`);
    });
  const reload = () =>
    inTurn(async () => {
      listing = await renewed(league, ofGame, listing);
      if (signal.aborted) return;
      noteLatest();
      noteCopies();
      await updateInPlace("a.match");
    });
  // Back returns to the list as long as it was. If that fails, the button is still there.
  try {
    while (listing.cursor && listing.listed.length < Number(asked.get("shown"))) await showEarlier();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
  const feed = followFeed(league, reload, signal);
  feed?.reloadEvery(refreshMs);
  const filter = { ...ofGame };
  const narrow = () => go(league.link + query(filter), true);
  return () =>
    screen(
      { title: league.name, above: "Kibitz", back: "#/", tabs: leagueTabs(league) },
      outOfDate(feed),
      unsentNotices(league.path),
      may(league, "scorer") &&
        h(
          "div.buttons",
          {},
          link([icon("plus"), "New match"], `${league.link}/start`, "primary"),
          link([icon("people"), "Club night"], `${league.link}/night`),
        ),
      linkToKeep(),
      underWay().length > 0 && section("Under way", itemList(underWay().map(row))),
      section(
        "Played",
        (isNarrowed || listing.listed.length > 3) &&
          form({ state: filter, changed: narrow, style: "no-print" }, gameMenu(filter, games, played)),
        itemList(over().map(row), "Finished matches will be listed here."),
        listing.cursor && actionButton("Show earlier matches", showEarlier),
      ),
    );
}
