/** @import { GarbageBoard, PlaceQuestion, ResolvedGarbageOptions } from "../contract.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { FactsOf, GamePage, MatchOf, QuestionForm, TableOf } from "./types.js" */
import { h } from "../core/dom.js";
import { upTo } from "../core/lists.js";
import { count } from "../core/words.js";
import { cards, plainRanks } from "../ui/cards.js";
import { choices, numerals } from "../ui/choices.js";
import { field } from "../ui/field.js";
import { stepper } from "../ui/numbers.js";
import { tintsOf } from "../ui/tints.js";
import { playing } from "./sides.js";
import { win, winnerButtons } from "./win.js";

/** @typedef {MatchOf<ResolvedGarbageOptions, GarbageBoard>} Garbage */

const mostSlots = 10;

/** @type {QuestionForm<FactsOf<PlaceQuestion> & {filled: number[], wild_in: number[]}, Garbage>} */
const place = {
  personal: true,
  blank: ({ options, match }) => ({ slots: match ? undefined : options.slots, filled: [], wild_in: [] }),
  fields(facts, { options, match }) {
    const inLayout = match ? match.sheet.board.slots[(facts.side ?? 0) - 1] : facts.slots;
    const slots = upTo(Math.min(Math.max(inLayout ?? options.slots, 1), mostSlots));
    const filledSlots = slots.filter((slot) => facts.filled.includes(slot));
    const setFilled = (/** @type {number[]} */ filled) => {
      facts.filled = filled;
      facts.wild_in = facts.wild_in.filter((slot) => filled.includes(slot));
    };
    return [
      cards("The card", field(facts, "card"), { ranks: [...plainRanks, "JK"], single: true, required: true }),
      !match && stepper("Slots in your layout", field(facts, "slots"), 1),
      choices("Slots already filled", { ...field(facts, "filled"), set: setFilled }, numerals(slots), "small"),
      options.wild.length > 0 &&
        filledSlots.length > 0 &&
        choices("Of those, the ones that hold a wild", field(facts, "wild_in"), numerals(filledSlots), "small"),
    ];
  },
};

/**
 * A player's next deal, in two rows, with an outline for each slot that they have won away.
 * @param {Garbage} match @param {number} side @returns {Child}
 */
function layout({ options, sheet }, side) {
  const dealt = sheet.board.slots[side - 1];
  const across = Math.ceil(options.slots / 2);
  const card = (/** @type {number} */ slot) => {
    const [x, y] = [1 + ((slot - 1) % across) * 26, slot > across ? 35 : 1];
    return [
      h(`rect.${slot > dealt ? "won" : ""}`, { x, y, width: 22, height: 30, rx: 3 }),
      slot <= dealt && h("text", { x: x + 11, y: y + 20 }, slot === 1 ? "A" : slot),
    ];
  };
  return h(
    "svg.layout",
    { viewBox: `0 0 ${across * 26 - 2} 66`, height: 76, "aria-hidden": "true" },
    upTo(options.slots).map(card),
  );
}

/** For a phone that has no buttons to draw them on. @param {TableOf<Garbage>} table @returns {Child} */
function layouts(table) {
  const tints = tintsOf(table.names);
  return h(
    "ul.players.layouts",
    { "aria-label": "Layouts" },
    playing(table).map(([side, name]) => h(`li.${tints[side - 1]}`, {}, h("b", {}, name), layout(table.match, side))),
  );
}

/** @type {GamePage<Garbage>} */
export const garbage = {
  forms: { win },
  panel: (table, enter) => winnerButtons(table, enter, (side) => layout(table.match, side)),
  extras: (table, mayScore) => !mayScore && layouts(table),
  note: (match, side) => `Next deal: ${count(match.sheet.board.slots[side - 1], "card")}`,
  questions: { place },
};
