/** @import { Goal } from "../../contract.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Reply, View } from "../../types.js" */

import { h } from "../../core/dom.js";
import { copyOf } from "../../sync/copies.js";
import { ask } from "../../sync/engine.js";
import { read } from "../../sync/reads.js";
import { button, hint } from "../../ui/controls.js";
import { homeTabs, screen } from "../../ui/frame.js";

const deckPath = "/v1/games/common-excess/goals";

/** @returns {Reply<"listGoals"> | undefined} the deck, if this phone has seen it */
export const keptDeck = () => copyOf(deckPath);

/** @returns {Promise<Reply<"listGoals">>} */
export const readDeck = () => read(deckPath, () => ask("GET", deckPath));

/** @returns {Promise<View>} */
export async function goalsScreen() {
  const deck = await readDeck();
  return () =>
    screen(
      { title: "Goal cards", above: "Common Excess", tabs: homeTabs },
      hint(deck.source),
      h(
        "div.buttons.no-print",
        {},
        button("Print, then cut them out", () => print(), "primary"),
        button("Back", () => history.back()),
      ),
      h(
        "ul.goals",
        {},
        deck.items.map((goal) => h("li", {}, goalFace(goal))),
      ),
    );
}

/** @param {Goal} goal @returns {Child} */
export const goalFace = (goal) => [
  h("small", {}, h("b", {}, goal.quantity), " cards with"),
  h("div", {}, wanted(goal)),
  goal.back && h("small", {}, "Backs count too"),
];

/** Quotes and underlining are how the game's own goal cards say what counts. @param {Goal} goal @returns {Child} */
function wanted({ match, value, shape, color }) {
  if (match === "exact") return `“${value}”`;
  if (match === "word_or_picture") return h("u", {}, value);
  if (match !== "shape") return "different borders";
  return [
    h(
      "svg",
      { viewBox: "0 0 20 20", "aria-hidden": "true", fill: color, stroke: "gray" },
      shape === "circle" ? h("circle", { cx: 10, cy: 10, r: 9 }) : h("path", { d: "M1 1h18v18H1z" }),
    ),
    ` ${color} ${shape}`,
  ];
}
