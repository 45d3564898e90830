// Which standings are in view. The address holds that, so it survives Back, a reload and a shared link.

import { query } from "../../core/api.js";
import { go } from "../../core/view.js";
import { playedIn } from "../../games/names.js";
import { list } from "../../sync/reads.js";
import { allGames } from "../../sync/session.js";
import { byId, select } from "../../ui/choices.js";
import { field } from "../../ui/field.js";
import { form } from "../../ui/form.js";
/** @import { Game, Season } from "../../contract.js" */
/** @import { Played } from "../../games/names.js" */
/** @import { League } from "../../sync/session.js" */
/** @import { Route, View } from "../../types.js" */
/** @import { Offer } from "../../ui/choices.js" */
import { gameAskedFor, gameMenu } from "../league/gamefilter.js";
import { measures } from "./figures.js";

/** @typedef {{season?: string, game?: string, game_name?: string, rank_by?: string}} Filters as the API takes them */

/**
 * With no season in the address, the current one is in view.
 * @param {League} league @param {Route} route @returns {Promise<{season?: Season, filters: Filters, picker: View}>}
 */
export async function openFilters(league, route) {
  /** @type {[Game[], Season[], Played[]]} */
  const [games, seasons, played] = await Promise.all([allGames(), list(`${league.path}/seasons`), playedIn(league)]);
  const today = new Date().toLocaleDateString("sv", { timeZone: league.timezone });
  const asked = Object.fromEntries(route.query);
  const season = seasons.find((s) => (asked.season ? s.id === asked.season : s.from <= today && today <= s.to));

  const usual = season?.rank_by ?? "wins";
  /** @type {Offer<string>[]} */
  const rankings = Object.entries(measures).map(([name, title]) => [
    name === usual ? "" : name,
    `By ${title.toLowerCase()}`,
  ]);
  const rankBy = rankings.some(([name]) => name === asked.rank_by) ? asked.rank_by : "";
  const seasonHasGame = Boolean(season?.game || season?.game_name);
  const ofGame = gameAskedFor(route.query, games);
  const state = { season: season?.id ?? "all", ...ofGame, rank_by: rankBy };
  const picker = () =>
    form(
      { state, changed: () => go(`${league.link}/standings${query(state)}`, true), style: "filters.no-print" },
      seasons.length > 0 && select("Season", field(state, "season"), [["all", "All time"], ...byId(seasons)]),
      !seasonHasGame && gameMenu(state, games, played),
      select("Rank by", field(state, "rank_by"), rankings),
    );
  return { season, filters: { season: season?.id, ...(seasonHasGame ? {} : ofGame), rank_by: rankBy }, picker };
}
