// Whose rules apply on the referee's screen and in the rulebook: a match's own, or those picked here.

/** @import { Child, Fields, Game, HouseRules, Match, Route } from "../types.js" */
/** @import { Tab } from "../ui/frame.js" */
import { list, read } from "../lib/api.js";
import { refresh } from "../lib/dom.js";
import { allGames, findGame, openLeague } from "../lib/session.js";
import { keep, load } from "../lib/storage.js";
import { byId, select } from "../ui/controls.js";
import { form } from "../ui/form.js";
import { homeTabs, inMatch, leagueTabs } from "../ui/frame.js";
import { resolve } from "../ui/options.js";

/**
 * @typedef {object} ChosenTable
 * @property {Game} game
 * @property {Fields} options every one, resolved
 * @property {string} path where its rules and rulings are in the API
 * @property {Fields} sent what a request has to say about it
 * @property {{back?: string, above?: string, tabs: Tab[]}} frame
 * @property {string} [name]
 * @property {Match} [match]
 * @property {Child} [picker]
 */

/** @param {Route} route @returns {Promise<ChosenTable>} */
export async function chosenTable({ params, query }) {
  const league = params.league ? await openLeague(params.league) : undefined;
  if (league && params.match) {
    const path = `${league.path}/matches/${params.match}`;
    /** @type {Match} */
    const match = await read(path);
    return {
      game: await findGame(match.game),
      options: match.options,
      path,
      sent: {},
      match,
      frame: inMatch({ league, link: `${league.link}/m/${match.id}` }),
    };
  }
  /** @type {[Game[], HouseRules[] | undefined]} */
  const [games, saved = []] = await Promise.all([allGames(), league && list(`${league.path}/house-rules`)]);
  /** @type {Fields} */
  const state = { ...load("table"), ...Object.fromEntries(query) };
  const game = await findGame(state.game);
  const tables = [
    ...game.presets.map((p) => ({ id: p.name, name: p.title, preset: p.name, options: undefined })),
    ...saved.filter((s) => s.game === game.id),
  ];
  const { name, preset, options } = tables.find((t) => t.id === state.rules) ?? tables[0];
  const picker = form({
    state,
    fields: () => [
      select("Game", state, "game", byId(games)),
      tables.length > 1 && select("Rules", state, "rules", byId(tables)),
    ],
    changed() {
      keep("table", state);
      history.replaceState(null, "", location.hash.split("?")[0]);
      refresh();
    },
  });
  picker.classList.add("picker", "no-print");
  const frame = league
    ? { back: league.link, above: league.name, tabs: leagueTabs(league) }
    : { above: "Kibitz", tabs: homeTabs };
  return {
    game,
    options: resolve(game, preset, options),
    path: `/v1/games/${game.id}`,
    sent: { preset, options },
    frame,
    name,
    picker,
  };
}
