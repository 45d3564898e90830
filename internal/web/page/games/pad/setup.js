// Which way a game on the pad is won, and how it ends.

/** @import { PadOptions } from "../../contract.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Offer } from "../../ui/choices.js" */
/** @import { GameSetup } from "../types.js" */
/** @import { Pad } from "./scores.js" */
import { choice } from "../../ui/choices.js";
import { field } from "../../ui/field.js";
import { number } from "../../ui/numbers.js";

/** @typedef {"target" | "rounds" | "open"} Ending */

/** @type {Offer<boolean | undefined>[]} */
const directions = [
  [false, "Highest total"],
  [true, "Lowest total"],
];

/** @type {Offer<Ending>[]} */
const endings = [
  ["target", "At a total"],
  ["rounds", "After set rounds"],
  ["open", "When we stop"],
];

/** A box that is still blank holds its choice, which only 0 gives up. @param {PadOptions} options @returns {Ending} */
function endingOf({ target, rounds }) {
  if (target !== 0) return "target";
  return rounds === 0 ? "open" : "rounds";
}

/** @param {PadOptions} options @returns {Child} */
function settings(options) {
  const ending = endingOf(options);
  const set = (/** @type {Ending} */ chosen) => {
    options.target = chosen === "target" ? undefined : 0;
    options.rounds = chosen === "rounds" ? undefined : 0;
  };
  return [
    choice("Who wins?", field(options, "low_wins"), directions),
    choice(
      "When does it end?",
      { id: `${field(options, "target").id}-or-rounds`, value: ending, set },
      endings,
      "tabs",
    ),
    ending === "target" && number("The total that ends it", field(options, "target"), { required: true }),
    ending === "rounds" && number("Rounds", field(options, "rounds"), { required: true }),
  ];
}

/** @type {GameSetup<Pad>} */
export const padSetup = {
  anyGame: { title: "Another game", playedAt: "pad-games", settings, shown: ["low_wins", "rounds", "target"] },
  partners: true,
  unevenSides: true,
  optionHints: { round_sums: { signed: true, rowLabel: (n) => `Sum ${n}` } },
};
