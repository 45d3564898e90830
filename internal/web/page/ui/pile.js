// Some cards to be scored, given as points, counted by value, or named one by one.

/** @import { Pile } from "../contract.js" */
/** @import { Child, Tag } from "../core/dom.js" */
/** @import { Pad } from "./cards.js" */
/** @import { Offer } from "./choices.js" */
/** @import { ShowCards } from "./faces.js" */
/** @import { Field } from "./field.js" */
import { h } from "../core/dom.js";
import { zeros } from "../core/lists.js";
import { cards, plainRanks } from "./cards.js";
import { editButton } from "./controls.js";
import { cardsInWords, typed } from "./faces.js";
import { field } from "./field.js";
import { stepper } from "./numbers.js";
import { points } from "./points.js";

/** @typedef {"points" | "counts" | "cards"} Way */
/** @typedef {{way: Way, cards: string, counts: Record<string, number>, points?: number}} PileDraft */
/** @typedef {Record<string, number>} Values what each rank is worth */

/** @type {Offer<Way>[]} */
const ways = [
  ["points", "Points"],
  ["counts", "By value"],
  ["cards", "Cards"],
];

/** @param {Pile | undefined} pile @returns {Way | undefined} */
export const wayOf = (pile) => ways.map(([way]) => way).find((way) => pile?.[way] !== undefined);

/**
 * @param {Pile | undefined} pile @param {Way} usual the way to start a new one with @param {Values} values
 * @returns {PileDraft}
 */
export function openPile(pile, usual, values) {
  return {
    way: wayOf(pile) ?? usual,
    cards: typed(pile?.cards),
    counts: { ...zeros(Object.values(values)), ...pile?.counts },
    points: pile?.points && Math.abs(pile.points),
  };
}

/** @param {PileDraft} draft @returns {Pile} */
export function pileOf(draft) {
  if (draft.way === "cards") return { cards: draft.cards };
  return draft.way === "counts" ? { counts: draft.counts } : { points: draft.points ?? 0 };
}

/** @param {Pile} pile @param {ShowCards} [show] @returns {string} */
export function describePile(pile, show = cardsInWords) {
  const counted = Object.entries(pile.counts ?? {})
    .filter(([, n]) => n)
    .map(([value, n]) => `${n} × ${value}`);
  return show(pile.cards) || counted.join(", ") || String(pile.points ?? 0);
}

/**
 * @param {string} legend @param {PileDraft} draft @param {Values} values @param {Pad & {counting?: boolean}} pad
 * @returns {Tag}
 */
export function pile(legend, draft, values, pad) {
  const worth = (/** @type {number} */ value) => {
    const ranks = [...plainRanks, "joker"].filter((rank) => values[rank] === value);
    return stepper(`Worth ${value} (${ranks.join(" ")})`, field(draft.counts, String(value)));
  };
  const offers = ways.filter(([way]) => way !== "counts" || pad.counting || draft.way === way);
  const box = { required: pad.required, placeholder: pad.required ? undefined : "0" };
  return h(
    "div.pile",
    { role: "group", "aria-label": legend },
    otherWays(h("span", { "aria-hidden": "true" }, legend), field(draft, "way"), offers),
    draft.way === "points" && points("Points", field(draft, "points"), box),
    draft.way === "counts" && [...new Set(Object.values(values))].sort((a, b) => b - a).map(worth),
    draft.way === "cards" && cards("Cards", field(draft, "cards"), pad),
  );
}

/**
 * A heading, with a quiet button for each way of entering that is not in use.
 * @template T @param {Child} heading @param {Field<T>} way @param {Offer<NoInfer<T>>[]} offers @returns {Tag}
 */
export const otherWays = (heading, way, offers) =>
  h(
    "div.ways",
    {},
    heading,
    offers
      .filter(([value]) => value !== way.value)
      .map(([value, label]) => editButton(String(label), () => way.set(value), "quiet")),
  );
