/** @import { HouseRules, Rule, Rulebook } from "../../contract.js" */
/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { Route, View } from "../../types.js" */
/** @import { Ruleset } from "./ruleset.js" */

import { h } from "../../core/dom.js";
import { differences, resolve, rulesFor } from "../../core/options.js";
import { and, day, messageOf, sideNames } from "../../core/words.js";
import { pages } from "../../games/index.js";
import { gameName } from "../../games/names.js";
import { ask } from "../../sync/engine.js";
import { list } from "../../sync/reads.js";
import { may } from "../../sync/session.js";
import { button, hint, link } from "../../ui/controls.js";
import { screen } from "../../ui/frame.js";
import { ruleCard } from "../../ui/ruling.js";
import { learnLink } from "./learnlink.js";
import { addressOf, checkLabel, RuleSearch } from "./rulesearch.js";
import { openRuleset } from "./ruleset.js";

/** @param {Route} route @returns {Promise<View>} */
export async function rulesScreen(route) {
  /** @type {Ruleset} */
  let ruleset;
  /** @type {View} */
  let rulebook;
  const typed = { words: "" };
  const choose = async (/** @type {Ruleset} */ other) => {
    ruleset = other;
    rulebook = () => null;
    const opened = await openRulebook(other, typed).catch(
      (error) => () => h("p.notice.bad", { role: "alert" }, messageOf(error)),
    );
    if (ruleset === other) rulebook = opened;
  };
  const { ruleset: first, picker, frame } = await openRuleset(route, choose);
  ruleset = first;
  rulebook = await openRulebook(first, typed, route.query.get("rule"));
  return () =>
    screen(
      {
        title: `${gameName(ruleset.game, ruleset.options)} rules`,
        ...frame,
        above: [frame.above, ruleset.name].filter(Boolean).join(" · "),
      },
      picker(),
      learnLink(ruleset),
      rulebook(),
    );
}

/**
 * @param {Ruleset} opened @param {{words: string}} typed
 * @param {string | null} [cited] the id of a rule to show first @returns {Promise<View>}
 */
async function openRulebook(opened, typed, cited) {
  let ruleset = opened;
  /** @returns {Promise<Rulebook>} */
  const readBook = () => ask("GET", addressOf(ruleset, "rules"));
  let [book, saved] = await Promise.all([readBook(), savedFor(ruleset)]);
  const noted = async (/** @type {Ruleset} */ changed) => {
    ruleset = changed;
    book = await readBook();
  };
  const search = new RuleSearch({
    typed,
    ruleset: () => ruleset,
    noted,
    check: (question, style) => link(checkLabel(ruleset, question), refereeLink(question), style),
  });
  return () => [
    search.box("Search the rules", "In your own words"),
    search.results(),
    h("p.print-only", {}, whoseRules(ruleset, saved)),
    h(`div.stack.${search.words ? "print-only" : ""}`, {}, whole(book.items, cited)),
    hint(`Source: ${book.source}`),
    h(
      "div.buttons.no-print",
      {},
      button("Print these rules", () => print()),
      pages[ruleset.game.id].rulebookLinks?.map(([label, href]) => link(label, href)),
    ),
  ];
}

/** @param {string} question @returns {string} the referee's screen for the rules that are showing */
function refereeLink(question) {
  const [here, filters] = location.hash.split("?");
  const wanted = new URLSearchParams(filters);
  wanted.set("question", question);
  return `${here.replace(/rules$/, "referee")}?${wanted}`;
}

/** A match does not record the house rules that it began from. @param {Ruleset} ruleset @returns {Promise<HouseRules[]>} */
async function savedFor({ league, match }) {
  if (!match || !league || !may(league, "viewer")) return [];
  return list(`${league.path}/house-rules`).catch(() => []);
}

/** @param {Ruleset} ruleset @param {HouseRules[]} saved @returns {string} the line that heads a printout */
function whoseRules(ruleset, saved) {
  const { game, match, options, sent } = ruleset;
  const preset = game.presets.find(({ name }) => name === (match?.preset ?? sent.preset))?.title;
  if (ruleset.saved) return `House rules: ${ruleset.name}, based on ${preset}.`;
  if (!match) return `Rules: ${preset}.`;
  const same = rulesFor(game, saved).find(
    (rules) =>
      rules.preset === match.preset && !differences(game, resolve(game, rules.preset, rules.options), options).length,
  );
  const played = `as played by ${and(sideNames(match))} on ${day(match.played_on)}`;
  return `Rules: ${same?.name ?? `${preset} with this table's changes`}, ${played}.`;
}

/** @param {Rule[]} rules @returns {Tag} */
const ruleList = (rules) => h("div.panel.book", {}, rules.map(ruleCard));

/** @param {Rule[]} rules @param {string | null} [cited] @returns {Child} */
function whole(rules, cited) {
  const first = rules.find((rule) => rule.id === cited);
  const house = rules.filter((rule) => rule.basis === "house");
  return [
    first && h("div.notice.no-print", {}, ruleCard(first)),
    house.length > 0 && [h("h2", {}, "Our house rules"), ruleList(house), h("h2", {}, "The other rules")],
    ruleList(rules.filter((rule) => !house.includes(rule))),
  ];
}
