// The secret goal on the scoreboard: face down until its owner looks.

/** @import { Child } from "../../core/dom.js" */
/** @import { Table } from "../../sync/livematch.js" */
/** @import { Secret } from "./secret.js" */
import { h } from "../../core/dom.js";
import { screenMemory, update } from "../../core/view.js";
import { button, folded, hint, link } from "../../ui/controls.js";
import { actionButton } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { playing } from "../sides.js";
import { goalFace } from "./goals.js";
import { deal, putAway, secretOf } from "./secret.js";

/** Which goal is face up, by its number of rings, so that the next one starts face down. @type {Map<string, number>} */
const faceUp = screenMemory();

// A phone that was put down may be picked up by anyone.
document.addEventListener("visibilitychange", () => {
  if (faceUp.delete("goal")) update();
});

/** @param {Table} table @returns {Child} */
export function secretGoal(table) {
  const secret = secretOf(table);
  if (secret) return held(table, secret);
  return folded("Deal a secret goal on this phone", [
    hint("Whose phone is this? Each player does the same on their own."),
    h(
      "div.buttons",
      {},
      playing(table).map(([side, name]) => actionButton(`I am ${name}`, () => deal(table, side))),
    ),
    link("Or print goal cards", "#/goals", "quiet"),
  ]);
}

/** @param {Table} table @param {Secret} secret @returns {Child} */
function held(table, { side, rings, goal }) {
  const name = table.names[side - 1];
  const dealFaceUp = async () => {
    await deal(table, side);
    faceUp.set("goal", rings);
  };
  const giveUp = () => {
    faceUp.clear();
    putAway(table);
  };
  if (!goal)
    return h(
      "div.secret.no-print",
      {},
      hint(`${name} rang, so that goal is spent.`),
      actionButton("Draw a new goal", dealFaceUp),
    );
  const isUp = faceUp.get("goal") === rings;
  const turn = () => (isUp ? faceUp.clear() : faceUp.set("goal", rings));
  return h(
    "div.secret.no-print",
    {},
    h(
      `button.goal.${isUp ? "up" : "down"}`,
      { type: "button", onclick: turn, "aria-expanded": String(isUp), "data-once": true },
      isUp
        ? [goalFace(goal), h("span.hint", {}, "Tap to hide")]
        : [
            icon("eye"),
            h("strong", {}, `${name}’s secret goal`),
            h("span", {}, rings ? "New since your ring. Tap to look" : "Tap to look"),
          ],
    ),
    isUp &&
      folded("Change this goal", [
        hint("You may take a new goal when another player’s set scores, or when the gavel calls for it."),
        actionButton("Take a new goal", dealFaceUp),
        button("Take the goal off this phone", giveUp, "quiet"),
      ]),
  );
}
