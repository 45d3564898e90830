// Picking or naming the game, where the one that was chosen stands for any game.

import { h } from "../../../core/dom.js";
import { differences, resolve } from "../../../core/options.js";
/** @import { Game, HouseRules } from "../../../contract.js" */
/** @import { Played } from "../../../games/names.js" */
/** @import { Child } from "../../../core/dom.js" */
/** @import { OptionValues } from "../../../core/options.js" */
/** @import { Offer } from "../../../ui/choices.js" */
/** @import { Field } from "../../../ui/field.js" */
/** @import { Setup } from "./setupfields.js" */
import { gameName, sameName } from "../../../games/names.js";
import { choice } from "../../../ui/choices.js";
import { editButton, text } from "../../../ui/controls.js";
import { field } from "../../../ui/field.js";

/** @typedef {{id: string, title: string, preset: string, options: OptionValues}} Known a game and its rules */

const typed = "typed";

/**
 * The league's earlier games as they were last played, the presets that it has not played, and its saved rules.
 * @param {Game} game @param {HouseRules[]} saved @param {Played[]} played @returns {Known[]}
 */
function knownGames(game, saved, played) {
  const earlier = played.filter((each) => each.game === game.id);
  const isNew = (/** @type {string} */ name) => !earlier.some(({ game_name }) => sameName(game_name, name));
  /** @type {(id: string, title: string, preset: string, changes?: OptionValues) => Known} */
  const known = (id, title, preset, changes) => ({ id, title, preset, options: resolve(game, preset, changes) });
  return [
    ...earlier.map(({ game_name: name, preset, options }) => known(`played ${name}`, name, preset, options)),
    ...game.presets.slice(1).flatMap(({ name, title }) => (isNew(title) ? known(name, title, name) : [])),
    ...saved.filter((each) => each.game === game.id).map((r) => known(r.id, r.name, r.preset, r.options)),
  ];
}

/**
 * @param {Setup} setup @param {Game} game @param {HouseRules[]} saved @param {Played[]} played
 * @param {() => boolean} mayReplace asks before changes are lost @returns {Child}
 */
export function whichGame(setup, game, saved, played, mayReplace) {
  const all = knownGames(game, saved, played);
  const name = String(setup.options.game_name ?? "");
  const namesakes = all.filter(({ options }) => sameName(gameName(game, options), name));
  const namesake = namesakes.find(({ id }) => id === setup.rules) ?? namesakes[0];
  const isTyped = setup.naming || (!namesake && name !== game.name);
  const set = (/** @type {string | undefined} */ id) => {
    if (!mayReplace()) return;
    const usual = game.presets[0].name;
    const blank = { id: usual, preset: usual, options: { ...resolve(game, usual), game_name: "" } };
    const { id: rules, preset, options } = all.find((each) => each.id === id) ?? blank;
    Object.assign(setup, { rules, preset, options, edited: false, naming: id === typed });
  };
  const nameField = /** @type {Field<string>} */ (field(setup.options, "game_name"));
  const rename = (/** @type {string} */ value) => {
    setup.naming = true;
    nameField.set(value);
  };
  /** @type {Offer<string>[]} */
  const offers = all.map(({ id, title }) => [id, title]);
  const value = isTyped ? typed : namesake?.id;
  return [
    choice("Which game?", { ...field(setup, "rules"), value, set }, [...offers, [typed, "Type a name"]], "tabs"),
    isTyped &&
      text(
        "Name of the game",
        { ...nameField, set: rename },
        { required: true, maxlength: 80, autocapitalize: "words" },
      ),
    isTyped && namesake && usualRules(namesake, setup, game, set),
  ];
}

/**
 * Someone who types "Hearts" would otherwise play it with the highest total winning.
 * @param {Known} known @param {Setup} setup @param {Game} game @param {(id: string) => void} choose @returns {Child}
 */
function usualRules({ id, title, options }, setup, game, choose) {
  const differing = differences(game, options, { ...setup.options, game_name: options.game_name });
  return (
    differing.length > 0 &&
    h(
      "div.notice.warn.stack",
      {},
      h("p", {}, `These settings differ from "${title}" in: ${differing.join("; ").toLowerCase()}.`),
      editButton(`Use "${title}"`, () => choose(id)),
    )
  );
}
