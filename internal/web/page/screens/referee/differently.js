// "We play it differently": the part of a form for rules that bears on one rule.

/** @import { Game, Rule, Rulebook } from "../../contract.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Overrides } from "../../core/options.js" */
/** @import { Rules } from "../../ui/options.js" */
import { changesFrom } from "../../core/options.js";
import { setupOf } from "../../games/setups.js";
import { ask } from "../../sync/engine.js";
import { hint } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { ownWords } from "../../ui/optioncontrols.js";
import { optionFields } from "../../ui/options.js";
import { isNote, ruleCard } from "../../ui/ruling.js";
import { addressOf } from "./rulesearch.js";

/** @param {URLSearchParams} query @param {Game} game @param {Rules} rules @returns {Promise<Rule | undefined>} the one that the address names */
export async function findRule(query, game, { preset, options }) {
  if (!query.has("rule")) return undefined;
  /** @type {Rulebook} */
  const book = await ask(
    "GET",
    addressOf({ game, sent: { preset, options: changesFrom(game, preset, options) } }, "rules"),
  );
  return book.items.find(({ id }) => id === query.get("rule"));
}

/** @param {Rule} rule @param {Game} game @param {Rules} rules @returns {Child} */
export function differentFields(rule, game, rules) {
  const names = isNote(rule) ? ["notes"] : rule.options;
  const options = game.options.filter(({ name }) => names?.includes(name));
  const words = field(/** @type {Overrides} */ (rules.options.overrides), rule.id);
  return [
    ruleCard(rule),
    options.length > 0 && optionFields({ ...game, options }, rules, setupOf(game.id).optionHints),
    !isNote(rule) && [
      ownWords(options.length ? "If no option says it, your own words" : "How do you play it?", words, false),
      hint("The referee will quote your words, and leave this rule to the table."),
    ],
  ];
}
