/** @import { GavelQuestion, TradeQuestion } from "../../contract.js" */
/** @import { FactsOf, QuestionForm } from "../types.js" */
/** @import { SetDraft } from "./set.js" */
import { upTo } from "../../core/lists.js";
import { repeated, toggle } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { stepper } from "../../ui/numbers.js";
import { stillIn } from "../sides.js";
import { openSet, setFields, setOf } from "./set.js";

/** @type {QuestionForm<SetDraft>} */
const set = {
  blank: () => openSet({}),
  open: (asked) => openSet(/** @type {object} */ (asked)),
  fields: setFields,
  request: setOf,
};

/** @type {QuestionForm<FactsOf<TradeQuestion>>} */
const trade = {
  blank: () => ({ gives: 1, takes: 1 }),
  fields: (facts) => [
    stepper("Cards given", field(facts, "gives"), 1),
    stepper("Cards taken", field(facts, "takes"), 1),
  ],
};

const fullHand = () => 7;

/** @type {QuestionForm<{hands: number[]}>} */
const refill = {
  blank: ({ match }) => ({ hands: upTo(match?.sides.length ?? 2).map(fullHand) }),
  fields: ({ hands }, { match }) =>
    match
      ? stillIn(match).map(([side, name]) => stepper(name, field(hands, side - 1)))
      : repeated("player", hands, { blank: fullHand, least: 2 }, (i) =>
          stepper(`Player ${i + 1} holds`, field(hands, i)),
        ),
};

/** @type {QuestionForm<FactsOf<GavelQuestion>>} */
const gavel = {
  personal: true,
  blank: ({ match }) => ({ holder: match ? undefined : true, pounded_before: false, everyone_traded: false }),
  fields: (facts, { match }) => [
    !match && toggle("I hold the gavel", field(facts, "holder")),
    toggle("I have pounded twice before", field(facts, "pounded_before")),
    toggle("Everyone has traded since", field(facts, "everyone_traded")),
  ],
};

export const questions = { set, trade, refill, gavel };
