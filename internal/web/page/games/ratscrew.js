/** @import { ChallengeQuestion, SlapQuestion } from "../contract.js" */
/** @import { Tag } from "../core/dom.js" */
/** @import { FactsOf, GamePage, QuestionForm } from "./types.js" */
import { cards } from "../ui/cards.js";
import { toggle } from "../ui/controls.js";
import { field } from "../ui/field.js";
import { join } from "./arrivals.js";
import { formLink } from "./everygame.js";
import { win, winnerButtons } from "./win.js";

/** @param {{pile?: string}} facts @returns {Tag} */
const thePile = (facts) => cards("The pile, in the order it was played", field(facts, "pile"), { required: true });

/** @type {QuestionForm<FactsOf<SlapQuestion>>} */
const slap = {
  blank: () => ({ slapper_in: true, own_card: false }),
  fields: (facts) => [
    thePile(facts),
    toggle("The slapper still has cards", field(facts, "slapper_in")),
    toggle("The slapper played the last card", field(facts, "own_card")),
  ],
};

/** @type {QuestionForm<FactsOf<ChallengeQuestion>>} */
const challenge = { blank: () => ({}), fields: thePile };

/** @type {GamePage} */
export const ratscrew = {
  forms: { win, join: { ...join, title: () => "Someone slapped in" } },
  panel: (table, enter) => [winnerButtons(table, enter), formLink("Someone slapped in", table, "join", "quiet")],
  questions: { slap, challenge },
  cardLabels: { pile: "Pile" },
};
