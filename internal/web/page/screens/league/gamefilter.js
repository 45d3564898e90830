// The menu that narrows a list, the standings or a season to one game.

import { sameName } from "../../games/names.js";
/** @import { Game } from "../../contract.js" */
/** @import { Tag } from "../../core/dom.js" */
import { setupOf } from "../../games/setups.js";
import { select } from "../../ui/choices.js";
import { field } from "../../ui/field.js";

/** @typedef {import("../../sync/matchlist.js").OfGame} OfGame */

/**
 * @param {URLSearchParams} query @param {Game[]} games @returns {OfGame} what an address asks for, if there is such a game
 */
export const gameAskedFor = (query, games) => ({
  game: games.find(({ id }) => id === query.get("game"))?.id,
  game_name: query.get("game_name") ?? undefined,
});

/** @param {OfGame} state @param {Game[]} games @param {OfGame[]} named games that go by their own names @returns {Tag} */
export function gameMenu(state, games, named) {
  /** @type {(OfGame & {title: string})[]} */
  const all = [{ title: "All games" }];
  const find = (/** @type {OfGame} */ { game, game_name: name }) =>
    all.findIndex((each) =>
      name ? sameName(each.game_name ?? "", name) : !each.game_name && each.game === (game || undefined),
    );
  for (const { id, name } of games) {
    if (!setupOf(id).anyGame) all.push({ game: id, title: name });
    else if (state.game === id && !state.game_name) all.push({ game: id, title: "All other games" });
  }
  for (const { game, game_name } of [...named, state]) {
    if (game_name && find({ game_name }) < 0) all.push({ game, game_name, title: game_name });
  }
  const keyOf = (/** @type {OfGame} */ { game = "", game_name }) => (game_name ? `named ${game_name}` : game);
  const set = (/** @type {string | undefined} */ key) => {
    const { game, game_name } = all.find((each) => keyOf(each) === key) ?? {};
    Object.assign(state, { game, game_name });
  };
  return select(
    "Game",
    { ...field(state, "game"), value: keyOf(all[find(state)] ?? {}), set },
    all.map((each) => [keyOf(each), each.title]),
  );
}
