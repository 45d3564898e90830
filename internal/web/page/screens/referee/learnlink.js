/** @import { Game, Match } from "../../contract.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { OptionValues } from "../../core/options.js" */

import { query } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { setupOf } from "../../games/setups.js";
import { icon } from "../../ui/icons.js";

/**
 * The way to the screen that teaches a game. The address carries the rules, which may not be saved anywhere yet.
 * @param {{game: Game, sent: {preset?: string, options?: OptionValues}, match?: Match}} rules
 * @param {string} [style] @returns {Child} nothing for a game whose rules Kibitz does not know
 */
export function learnLink({ game, sent: { preset, options = {} }, match }, style = "learn-link") {
  const changes = Object.keys(options).length > 0 ? JSON.stringify(options) : undefined;
  const href = match
    ? location.hash.replace(/\/[\w-]+(\?.*)?$/, "/learn")
    : `#/learn${query({ game: game.id, preset, options: changes })}`;
  return !setupOf(game.id).anyGame && h(`a.${style}.no-print`, { href }, icon("book"), "Learn to play");
}
