// The rules and date of a match, in the form that starts one and in the form that changes one.

import { h } from "../../../core/dom.js";
import {
  changesFrom,
  changesInWords,
  differences,
  joinTitles,
  presetOf,
  resolve,
  rulesFor,
} from "../../../core/options.js";
import { day } from "../../../core/words.js";
import { setupOf } from "../../../games/setups.js";
import { byId, select } from "../../../ui/choices.js";
import { editButton, folded, hint, toggle } from "../../../ui/controls.js";
import { playedOn } from "../../../ui/dates.js";
import { field } from "../../../ui/field.js";
import { optionFields } from "../../../ui/options.js";
/** @import { Game, HouseRules, Match } from "../../../contract.js" */
/** @import { Played } from "../../../games/names.js" */
/** @import { Child } from "../../../core/dom.js" */
/** @import { OptionValues } from "../../../core/options.js" */
/** @import { Offer } from "../../../ui/choices.js" */
import { whichGame } from "./whichgame.js";

/**
 * @typedef {object} Setup
 * @property {string} rules the name of the preset, or the id of the house rules, that the options started from
 * @property {string} preset
 * @property {OptionValues} options
 * @property {boolean} [edited] whether the options have been changed by hand since
 * @property {boolean} [naming] whether the game's name is typed rather than picked
 * @property {string} [played_on]
 * @property {boolean} [practice]
 */

/** Stands in the menu for options that no preset or saved rules have. */
const unnamed = "unnamed";

/**
 * The preset or saved rules that have just these options.
 * @param {Setup} setup @param {Game} game @param {HouseRules[]} saved @returns {string} their id
 */
function nameFor({ rules, preset, options }, game, saved) {
  const same = rulesFor(game, saved).filter(
    (each) => each.preset === preset && !differences(game, resolve(game, preset, each.options), options).length,
  );
  return (same.find(({ id }) => id === rules) ?? same.at(-1))?.id ?? unnamed;
}

/**
 * The rules of a match, under their saved name if they have one.
 * @param {Pick<Match, "preset" | "options">} match or night @param {Game} game @param {HouseRules[]} saved
 * @returns {Setup}
 */
export function rulesLike({ preset, options }, game, saved) {
  const setup = { rules: unnamed, preset, options: resolve(game, preset, options), edited: false };
  return { ...setup, rules: nameFor(setup, game, saved) };
}

/**
 * Starts the options afresh from some rules, or from the game's usual ones if it has no such.
 * @param {Setup} setup @param {Game} game @param {HouseRules[]} saved @param {string} id
 */
export function chooseRules(setup, game, saved, id) {
  const all = rulesFor(game, saved);
  const rules = all.find((each) => each.id === id) ?? all[0];
  setup.rules = rules.id;
  setup.preset = rules.preset;
  setup.options = resolve(game, rules.preset, rules.options);
  setup.edited = false;
  setup.naming = false;
}

/** Takes up any change to the saved rules that a form names. @param {Setup} setup @param {Game} game @param {HouseRules[]} saved */
export function followSavedRules(setup, game, saved) {
  if (setup.edited === false && saved.some(({ id }) => id === setup.rules))
    chooseRules(setup, game, saved, setup.rules);
}

/** Asks before changes that were made by hand are lost. @param {Setup} setup @returns {boolean} */
export const mayReplaceRules = ({ edited }) => !edited || confirm("Lose the changes that you made to the rules?");

/**
 * @param {Setup} setup @param {Game} game @param {HouseRules[]} saved @param {Played[]} [played]
 * @param {string} [occasion] what the rules are for @returns {Child}
 */
export const ruleFields = (setup, game, saved, played = [], occasion = "match") =>
  setupOf(game.id).anyGame ? anyGameFields(setup, game, saved, played) : ownGameFields(setup, game, saved, occasion);

/** @param {Setup} setup @param {Game} game @param {HouseRules[]} saved @param {Played[]} played @returns {Child} */
function anyGameFields(setup, game, saved, played) {
  const { anyGame, optionHints } = setupOf(game.id);
  const shown = ["game_name", ...(anyGame?.shown ?? [])];
  const rest = { ...game, options: game.options.filter(({ name }) => !shown.includes(name)) };
  const oninput = () => {
    setup.edited = true;
  };
  return [
    whichGame(setup, game, saved, played, () => mayReplaceRules(setup)),
    h(
      "div.stack",
      { oninput },
      anyGame?.settings(setup.options),
      folded("More settings", optionFields(rest, setup, optionHints)),
    ),
    changesHint(rest, setup),
  ];
}

/** @param {Setup} setup @param {Game} game @param {HouseRules[]} saved @param {string} occasion @returns {Child} */
function ownGameFields(setup, game, saved, occasion) {
  const value = nameFor(setup, game, saved);
  const { title, summary } = presetOf(game, setup.preset);
  /** @type {Offer<string>[]} */
  const own = value === unnamed ? [[unnamed, `Rules for this ${occasion} only`]] : [];
  const set = (/** @type {string} */ id) => {
    if (id !== unnamed && mayReplaceRules(setup)) chooseRules(setup, game, saved, id);
  };
  const oninput = () => {
    setup.edited = true;
  };
  return [
    select("Rules", { ...field(setup, "rules"), value, set }, [...own, ...byId(rulesFor(game, saved))]),
    setup.rules === setup.preset && hint(`${title}: ${summary}`),
    upFrontFields(setup, game),
    changesHint(game, setup),
    value === unnamed &&
      !setup.edited &&
      saved.map((rules) => rules.game === game.id && offer(rules, setup, game, set)),
    folded(`Change the rules for this ${occasion}`, optionFields(game, setup, setupOf(game.id).optionHints), {
      oninput,
    }),
  ];
}

/** The changes count while their fold is shut, so they are said outside it. @param {Game} game @param {Setup} setup @returns {Child} */
function changesHint(game, { preset, options }) {
  const changed = changesInWords(game, preset, options);
  return changed.length > 0 && hint(["House rules", ...changed].join(" · "));
}

/** @param {Setup} setup @param {Game} game @returns {Child} */
export function upFrontFields(setup, game) {
  const fields = setupOf(game.id).upFront?.(/** @type {Match["options"]} */ (setup.options));
  const oninput = () => {
    setup.edited = true;
  };
  return fields && h("div", { oninput }, fields);
}

/** Offers to change the options that stand in the way of these sides. @param {Setup} setup @param {string[][]} sides @returns {Child} */
export function offerToFitSides(setup, sides) {
  const { max_players: most, uneven_sides: mayBeUneven } = setup.options;
  const players = sides.flat().length;
  const notice = (/** @type {string} */ why, /** @type {string} */ label, /** @type {OptionValues} */ change) => {
    const allow = () => {
      Object.assign(setup.options, change);
      setup.edited = true;
    };
    return h("div.notice.warn.stack", {}, h("p", {}, why), editButton(label, allow));
  };
  return [
    typeof most === "number" &&
      players > most &&
      notice(`These rules are for up to ${most} players.`, `Allow ${players} players`, { max_players: players }),
    mayBeUneven === false &&
      sides.some((side) => side.length !== sides[0].length) &&
      notice("These rules are for teams of equal size.", "Allow uneven teams", { uneven_sides: true }),
  ];
}

/**
 * Options copied from an earlier match may be saved rules as they were before someone edited them.
 * @param {HouseRules} rules @param {Setup} setup @param {Game} game @param {(id: string) => void} choose
 * @returns {Child}
 */
function offer(rules, setup, game, choose) {
  const differing = differences(game, resolve(game, rules.preset, rules.options), setup.options);
  return (
    differing.length > 0 &&
    h(
      "div.notice.warn.stack",
      { key: rules.id },
      h("p", {}, `These differ from "${rules.name}" in: ${joinTitles(differing)}.`),
      editButton(`Use "${rules.name}"`, () => choose(rules.id)),
    )
  );
}

/** @param {Setup} setup @param {string} [stored] the match's date, if it has started @returns {Child} */
export function dateFields(setup, stored) {
  const { played_on, practice } = setup;
  const facts = [played_on && `Played on ${day(played_on)}.`, practice && "Practice: not in the standings."];
  return [
    folded("Another date, or just practice", [
      playedOn(field(setup, "played_on"), stored),
      toggle("Practice: leave it out of the standings", field(setup, "practice")),
    ]),
    // These count while the fold is shut, so they are said outside it.
    facts.some(Boolean) && h("p.notice", {}, facts.filter(Boolean).join(" ")),
  ];
}

/** @typedef {{preset: string, options: OptionValues, played_on?: string, practice?: boolean}} SetupRequest */

/** @param {Setup} setup @param {Game} game @returns {SetupRequest} */
export function requestFor({ preset, options, played_on, practice }, game) {
  return { preset, options: changesFrom(game, preset, options), played_on: played_on || undefined, practice };
}
