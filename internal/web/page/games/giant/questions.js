/** @import { CastQuestion, CourtCardQuestion, PurchaseQuestion } from "../../contract.js" */
/** @import { FactsOf, QuestionForm } from "../types.js" */
/** @import { Giant } from "./parts.js" */
import { upTo } from "../../core/lists.js";
import { sideNames } from "../../core/words.js";
import { cardLists, cards } from "../../ui/cards.js";
import { choice } from "../../ui/choices.js";
import { field } from "../../ui/field.js";
import { drawnCard, pad, shownHands, totalChoice } from "./parts.js";

/** @type {QuestionForm<FactsOf<CastQuestion>, Giant>} */
const cast = {
  personal: true,
  blank: () => ({}),
  open: (asked) => ({
    ...asked,
    total: asked.total ?? (asked.spins?.length === 3 ? asked.spins.reduce((a, b) => a + b) : undefined),
  }),
  fields: (facts, { match }) => [
    totalChoice(facts),
    !match?.sheet.board.prisoners.length &&
      choice("Cast by", field(facts, "role"), [
        ["active", "An active player"],
        ["prisoner", "A prisoner"],
      ]),
  ],
};

const fewestSides = 4;

/** @type {QuestionForm<{hands: string[]}, Giant>} */
const roles = {
  blank: ({ match }) => ({ hands: upTo(match?.sides.length ?? fewestSides).map(() => "") }),
  fields: ({ hands }, { match }) =>
    match ? shownHands(sideNames(match), hands) : cardLists("side", hands, pad, fewestSides),
};

/** @type {QuestionForm<FactsOf<PurchaseQuestion>, Giant>} */
const purchase = { blank: () => ({}), fields: drawnCard };

/** @type {QuestionForm<FactsOf<CourtCardQuestion>, Giant>} */
const courtCard = {
  blank: () => ({}),
  fields: (facts) => [
    choice("I am", field(facts, "player"), [
      ["lady", "A lady"],
      ["gentleman", "A gentleman"],
    ]),
    cards("My hand", field(facts, "hand"), pad),
  ],
};

export const questions = { cast, roles, purchase, court_card: courtCard };
