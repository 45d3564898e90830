// A goal and its cards, as a player describes them.

/** @import { DescribedCard, Face, Goal } from "../../contract.js" */
/** @import { Child } from "../../core/dom.js" */
import { h } from "../../core/dom.js";
import { upTo } from "../../core/lists.js";
import { choice, numerals } from "../../ui/choices.js";
import { hint, text, toggle } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { readingOf } from "../../ui/reading.js";

/** @typedef {{goal: Goal, cards: DescribedCard[]}} DescribedSet */
/** @typedef {{text?: string, border?: string, pictures?: string, shapes?: string}} FaceDraft */
/** @typedef {FaceDraft & {back: FaceDraft}} CardDraft */
/** @typedef {{goal: Goal, cards: CardDraft[]}} SetDraft */
/** @typedef {{set: DescribedSet, goal_says: string, cards_say: string[]}} SetReading */

export const sizes = numerals([3, 4, 5]);

/** An empty list was looked at, and a blank field was not. @param {string[]} [items] @returns {string | undefined} */
const listed = (items) => items && (items.join(", ") || "none");

/** @param {Face} [face] @returns {FaceDraft} */
const openFace = (face = {}) => ({
  text: face.text,
  border: face.border,
  pictures: listed(face.pictures),
  shapes: listed(face.shapes?.map(({ color, shape }) => `${color} ${shape}`)),
});

/** @param {DescribedCard} [card] @returns {CardDraft} */
const openCard = (card) => ({ ...openFace(card), back: openFace(card?.back) });

/** @param {Partial<DescribedSet>} set @returns {SetDraft} */
export function openSet({ goal = { quantity: 3, match: "exact" }, cards = [] }) {
  return { goal: { back: false, ...goal }, cards: upTo(goal.quantity).map((n) => openCard(cards[n - 1])) };
}

/** Holds a reading's place until it comes, so that nothing moves under a finger. */
const blankLine = "\u00a0";

/** @param {SetDraft} draft @returns {{value?: SetReading, failure?: unknown}} */
function readSet({ goal, cards }) {
  // The same for a whole draft as for the part of it that shows, so that either finds the other's reading.
  const { quantity, match, back } = goal;
  const only = (/** @type {Record<string, unknown>} */ typed = {}) =>
    Object.fromEntries(fieldsOf[match].map((name) => [name, typed[name]]));
  return readingOf("set", {
    goal: { quantity, match, back, ...only(goal) },
    cards: cards.slice(0, quantity).map((card) => ({ ...only(card), back: only(back ? card.back : {}) })),
  });
}

/** The fields of a goal and of a face that each kind of goal shows. */
const fieldsOf = {
  exact: ["value", "text"],
  word_or_picture: ["value", "text", "pictures"],
  shape: ["shape", "color", "shapes"],
  different_borders: ["border"],
};

/** @param {SetDraft} draft @returns {DescribedSet} as the referee is told it */
export function setOf(draft) {
  const { value, failure } = readSet(draft);
  if (!value) throw failure ?? new Error("These cards are still being read. Try again.");
  return value.set;
}

/** @param {string} name @param {FaceDraft} face @param {Goal["match"]} match @returns {Child} */
function faceFields(name, face, match) {
  if (match === "shape")
    return text(`${name}: shapes`, field(face, "shapes"), { placeholder: "red circle, blue square" });
  if (match === "different_borders") return text(`${name}: border color`, field(face, "border"));
  return [
    text(`${name}: text`, field(face, "text")),
    match === "word_or_picture" &&
      text(`${name}: pictures`, field(face, "pictures"), { placeholder: "wolf, moon, or none" }),
  ];
}

/** @param {SetDraft} draft @returns {Child} */
export function setFields(draft) {
  const { goal, cards } = draft;
  // Cards beyond the quantity are kept, so that a slip of the finger loses nothing that was typed.
  const resize = (/** @type {number} */ quantity) => {
    goal.quantity = quantity;
    while (cards.length < quantity) cards.push(openCard());
  };
  const reading = readSet(draft).value;
  return [
    choice("The goal shows", field(goal, "match"), [
      ["exact", "Something in quotes"],
      ["word_or_picture", "An underlined word"],
      ["shape", "A shape and a color"],
      ["different_borders", "Different borders"],
    ]),
    ["exact", "word_or_picture"].includes(goal.match) &&
      text("Its word, number or symbol", field(goal, "value"), { required: true }),
    goal.match === "shape" && [
      choice("Shape", field(goal, "shape"), [
        ["square", "Square"],
        ["circle", "Circle"],
      ]),
      text("Color", field(goal, "color"), { required: true }),
    ],
    goal.match !== "different_borders" && hint(reading?.goal_says || blankLine),
    choice("Cards in the set", { ...field(goal, "quantity"), set: resize }, sizes, "tabs"),
    toggle("The backs count too", field(goal, "back")),
    cards
      .slice(0, goal.quantity)
      .map((card, i) =>
        h(
          "div.panel.stack",
          {},
          faceFields(`Card ${i + 1}`, card, goal.match),
          goal.back && faceFields(`Back of card ${i + 1}`, card.back, goal.match),
          hint(reading?.cards_say[i] ?? blankLine),
        ),
      ),
  ];
}
