/** @import { Books, DiscardQuestion, GoOutQuestion, MeldQuestion, OpeningQuestion, PickupQuestion } from "../../contract.js" */
/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { Asking, FactsOf, QuestionForm } from "../types.js" */
/** @import { HandAndFoot } from "./parts.js" */
import { h } from "../../core/dom.js";
import { cardLists, cards } from "../../ui/cards.js";
import { choice } from "../../ui/choices.js";
import { hint, toggle } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { number, stepper } from "../../ui/numbers.js";
import { points } from "../../ui/points.js";
import { bookRows, noBooks, pad } from "./parts.js";

/** @param {Asking<HandAndFoot>} asking @returns {{round?: number}} */
const firstRound = ({ match }) => (match ? {} : { round: 1 });

/** A match knows its round, but a sentence may name another. @param {{round?: number}} facts @param {Asking<HandAndFoot>} asking @returns {Child} */
const whichRound = (facts, { match }) => (!match || "round" in facts) && stepper("Round", field(facts, "round"), 1);

/** @param {{round?: number, total?: number}} facts @param {Asking<HandAndFoot>} asking @returns {Child} */
const standing = (facts, asking) => [
  whichRound(facts, asking),
  !asking.match &&
    asking.options.minimums_by_total.length > 0 &&
    points("Your total so far", field(facts, "total"), { signed: true }),
];

/** @param {string[]} melds @returns {Tag} */
const otherMelds = (melds) => cardLists("table meld", melds, pad, 0);

/** @type {QuestionForm<FactsOf<MeldQuestion> & {table: string[], has_melds: boolean}, HandAndFoot>} */
export const meld = {
  blank: () => ({ table: [], has_melds: false }),
  open: (asked) => ({ ...asked, has_melds: Boolean(asked.onto?.length || asked.table?.length) }),
  fields: (facts, { options }) => [
    cards("The cards", field(facts, "cards"), { ...pad, required: true }),
    toggle("Adding to a meld, or have others down", field(facts, "has_melds")),
    facts.has_melds && [cards("Added onto", field(facts, "onto"), pad), otherMelds(facts.table)],
    options.black_threes_to_go_out && toggle("I am going out", field(facts, "going_out")),
  ],
  request: ({ has_melds: _, ...facts }) => ({ ...facts, table: facts.table?.filter(Boolean) }),
};

/** @type {QuestionForm<FactsOf<OpeningQuestion> & {melds: string[]}, HandAndFoot>} */
export const opening = {
  personal: true,
  blank: (asking) => ({ melds: [""], ...firstRound(asking) }),
  fields: (facts, asking) => [cardLists("meld", facts.melds, { ...pad, required: true }, 1), standing(facts, asking)],
};

/** @param {Asking<HandAndFoot>} asking @returns {boolean} */
const hasOwnRules = ({ options }) => Object.keys({ ...options.notes, ...options.overrides }).length > 0;

/** @type {QuestionForm<FactsOf<PickupQuestion> & {table: string[]}, HandAndFoot>} */
export const pickup = {
  personal: true,
  blank: (asking) => ({ opened: false, table: [], ...firstRound(asking) }),
  fields: (facts, asking) => [
    cards("Top card", field(facts, "top"), { ...pad, single: true, required: true }),
    cards("Your hand", field(facts, "hand"), { ...pad, required: true }),
    toggle("My side has opened", field(facts, "opened")),
    facts.opened
      ? [hint("Add any meld that you have of the top card's rank."), otherMelds(facts.table)]
      : standing(facts, asking),
    asking.options.wild_freezes_pile &&
      toggle("There is a wild in the pile, or it is frozen", field(facts, "wild_in_pile")),
    (facts.pile_blocked || hasOwnRules(asking)) &&
      toggle("A rule of ours has stopped the pile", field(facts, "pile_blocked")),
    number("Cards in the pile, if only a few", field(facts, "pile_size")),
  ],
  request: (facts) => ({ ...facts, table: facts.table?.filter(Boolean) }),
};

/** @type {QuestionForm<FactsOf<DiscardQuestion>, HandAndFoot>} */
export const discard = {
  blank: () => ({}),
  fields: (facts, { options }) => [
    cards("The card", field(facts, "card"), { ...pad, single: true, required: true }),
    options.no_discard_until_books && toggle("Every side has a book of that rank", field(facts, "every_side_has_book")),
  ],
};

/** @type {QuestionForm<FactsOf<GoOutQuestion> & {books: Books}, HandAndFoot>} */
export const goOut = {
  personal: true,
  blank: (asking) => ({
    books: noBooks(asking.options),
    in_foot: true,
    partner_in_foot: true,
    discards: !asking.options.no_final_discard,
    ...firstRound(asking),
  }),
  fields: (facts, { options, match }) => [
    h("div.counts", {}, bookRows(facts.books, options)),
    whichRound(facts, { options, match }),
    toggle("I am playing from my foot", field(facts, "in_foot")),
    options.partner_in_foot &&
      toggle("My partner has reached the foot, or I play alone", field(facts, "partner_in_foot")),
    toggle("I will discard my last card", field(facts, "discards")),
    choice(
      "My partner",
      field(facts, "partner_agrees"),
      [
        [undefined, "Not asked"],
        [true, "Said yes"],
        [false, "Said no"],
      ],
      "tabs",
    ),
  ],
};
