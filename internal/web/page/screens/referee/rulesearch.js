// The box that takes a question in a player's words, and the rule that answers it.

import { query } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { update } from "../../core/view.js";
import { messageOf } from "../../core/words.js";
/** @import { Rule, Rulebook } from "../../contract.js" */
/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { Ruleset } from "./ruleset.js" */
import { questionFor } from "../../games/index.js";
import { ask } from "../../sync/engine.js";
import { button, folded, hint } from "../../ui/controls.js";
import { inputOf } from "../../ui/field.js";
import { basisBadge, ruleCard } from "../../ui/ruling.js";
import { openNoteOffer } from "./notes.js";

/** @typedef {{words: string, rules: Rule[], covered: boolean, failure?: unknown}} Finding */

const keystrokeMs = 120;
/** Half a question is often not covered, so that is said only once the typing has stopped. */
const pauseMs = 600;
const mostOthers = 4;

/** @param {number} ms @returns {Promise<void>} */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Pick<Ruleset, "game" | "sent">} ruleset @param {"rules" | "guide"} book @param {string} [q] @returns {string} */
export const addressOf = ({ game, sent }, book, q) =>
  `/v1/games/${game.id}/${book}${query({ preset: sent.preset, options: sent.options && JSON.stringify(sent.options), q })}`;

/**
 * @typedef {object} SearchSpec
 * @property {{words: string}} typed outlives the search, so that a question survives a change of game
 * @property {() => Ruleset} ruleset
 * @property {(ruleset: Ruleset) => unknown} noted is given the rules once a note has been added to them
 * @property {(question: string, style: string) => Child} check draws the way to one of the referee's questions
 * @property {() => void} [edited]
 */

export class RuleSearch {
  /** @param {SearchSpec} spec */
  constructor(spec) {
    this.spec = spec;
    /** @type {Finding | undefined} */
    this.finding = undefined;
    this.searches = 0;
    /** The note that answers the question as it stands, which no search has to find. @type {Rule | undefined} */
    this.note = undefined;
    this.noteOffer = openNoteOffer(spec.ruleset, (ruleset, text) => {
      this.note = { id: "note", title: "Saved as a note", text, basis: "house" };
      return spec.noted(ruleset);
    });
    this.search();
  }

  get words() {
    return this.spec.typed.words.trim();
  }

  async search() {
    const { words } = this;
    const number = ++this.searches;
    const isLatest = () => number === this.searches;
    if (!words) {
      this.finding = undefined;
      return;
    }
    await wait(keystrokeMs);
    if (!isLatest()) return;
    const finding = await find(this.spec.ruleset(), words);
    if (!finding.covered) await wait(pauseMs);
    if (isLatest()) this.finding = finding;
    update();
  }

  /** @param {string} words */
  type(words) {
    this.spec.typed.words = words;
    this.note = undefined;
    this.spec.edited?.();
    this.search();
  }

  /** @param {string} label @param {string} placeholder @returns {Tag} */
  box(label, placeholder) {
    return h(
      "label.field.question-box.no-print",
      {},
      h("span", {}, label),
      h("input", {
        type: "search",
        value: this.spec.typed.words,
        placeholder,
        autocomplete: "off",
        enterkeyhint: "search",
        oninput: (/** @type {Event} */ event) => this.type(inputOf(event).value),
        // Putting the phone's keyboard away uncovers the rule.
        onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && inputOf(event).blur(),
      }),
    );
  }

  /** @returns {Tag} */
  results() {
    const isBehind = Boolean(this.words) && this.finding?.words !== this.words;
    return h(
      `div.stack.found.no-print.${isBehind ? "behind" : ""}`,
      { "aria-live": "polite" },
      this.words && (this.finding ? this.answer(this.finding) : hint("Looking in the rules…")),
    );
  }

  /** @param {Finding} finding @returns {Child} */
  answer({ rules, covered, failure }) {
    if (this.note) return h("div.ruling.cited", {}, ruleCard(this.note));
    if (failure) {
      return [
        h("p.notice.warn", {}, "The rules could not be searched. ", messageOf(failure)),
        button("Search again", () => this.search()),
      ];
    }
    if (!covered) {
      const statement = h("h2.verdict", {}, "The rules do not cover this, so the table decides");
      return [
        h("div.ruling.uncovered", {}, h("div", {}, statement), this.noteOffer()),
        this.others("The nearest rules", rules),
      ];
    }
    const [first, ...rest] = rules;
    const check = this.checkFor(first, "primary");
    return [
      h("div.ruling.cited", {}, ruleCard(first), check && h("div.stack", {}, check)),
      this.others("Or did you mean", rest),
    ];
  }

  /** @param {Rule} rule @param {string} style @returns {Child} */
  checkFor({ question }, style) {
    return question && questionFor(this.spec.ruleset().game.id, question) && this.spec.check(question, style);
  }

  /** @param {string} heading @param {Rule[]} rules @returns {Child} */
  others(heading, rules) {
    const fold = (/** @type {Rule} */ rule) =>
      folded(rule.title, [h("p", {}, rule.text, " ", basisBadge(rule)), this.checkFor(rule, "")], { key: rule.id });
    return rules.length > 0 && h("div.other-rules", {}, hint(heading), rules.slice(0, mostOthers).map(fold));
  }
}

/** @param {Ruleset} ruleset @param {string} question @returns {string} the words on the button that leads to it */
export const checkLabel = ({ game }, question) => `Check: ${game.questions.find((q) => q.name === question)?.title}`;

/** @param {Ruleset} ruleset @param {string} words @returns {Promise<Finding>} */
async function find(ruleset, words) {
  try {
    /** @type {Rulebook} */
    const { items, covered } = await ask("GET", addressOf(ruleset, "rules", words));
    return { words, rules: items, covered: covered && items.length > 0 };
  } catch (failure) {
    return { words, rules: [], covered: false, failure };
  }
}
