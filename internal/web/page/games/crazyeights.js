/** @import { PlayQuestion, PlayableQuestion, ResolvedCrazyEightsOptions, RoundEntry } from "../contract.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Offer } from "../ui/choices.js" */
/** @import { PileDraft } from "../ui/pile.js" */
/** @import { EntryForm, FactsOf, GamePage, MatchOf, QuestionForm, TableOf } from "./types.js" */
import { h } from "../core/dom.js";
import { figure, signed } from "../core/words.js";
import { cards } from "../ui/cards.js";
import { choice } from "../ui/choices.js";
import { suits } from "../ui/faces.js";
import { field } from "../ui/field.js";
import { describePile, openPile, pile, pileOf, wayOf } from "../ui/pile.js";
import { formLink, latest, nextRound, withAvatars } from "./everygame.js";
import { everySide, playing } from "./sides.js";

/** @typedef {MatchOf<ResolvedCrazyEightsOptions>} CrazyEights */

const blocked = 0;

/** @typedef {{round: number, out?: number, hands: PileDraft[]}} RoundDraft its hands are in the order of the sides */

/** @param {TableOf<CrazyEights>} table @param {RoundEntry["hands"]} [hands] @returns {PileDraft[]} one for each side */
function openHands(table, hands = []) {
  const usual = wayOf(latest(table, "round")?.hands[0]) ?? "cards";
  const handOf = (/** @type {number} */ side) => hands.find((hand) => hand.side === side);
  return table.names.map((_, i) => openPile(handOf(i + 1), usual, table.match.options.values));
}

/** @param {RoundDraft} draft @param {TableOf<CrazyEights>} table @returns {Offer<number>[]} */
const holders = (draft, table) => playing(table, draft.round).filter(([side]) => side !== draft.out);

/** @type {EntryForm<RoundEntry, RoundDraft, CrazyEights>} */
const round = {
  title: (draft) => `Round ${draft.round}`,
  open: (entry, table) => ({
    round: entry.round ?? nextRound(table),
    out: entry.out ?? (entry.hands && blocked),
    hands: openHands(table, entry.hands),
  }),
  fields: (draft, table) => [
    choice("Who went out?", field(draft, "out"), [
      ...withAvatars(playing(table, draft.round), table),
      [blocked, "Nobody"],
    ]),
    draft.out !== undefined &&
      holders(draft, table).map(([side, name]) =>
        pile(`Left with ${name}`, draft.hands[side - 1], table.match.options.values, { required: true }),
      ),
  ],
  entry: (draft, table) => ({
    round: draft.round,
    out: draft.out || undefined,
    hands: holders(draft, table).map(([side]) => ({ side, ...pileOf(draft.hands[side - 1]) })),
  }),
  summary({ gains, totals }, _, { names }) {
    const scorers = everySide(names).filter(([side]) => gains[side - 1] !== 0);
    if (scorers.length === 0) return { statement: "No points", detail: "for anyone this round" };
    if (scorers.length > 1) {
      return { detail: scorers.map(([side, name]) => `${name}\u00a0${signed(gains[side - 1])}`).join(", ") };
    }
    const [[side, name]] = scorers;
    return { statement: signed(gains[side - 1]), detail: `for ${name}, who will have ${figure(totals[side - 1])}` };
  },
  describe(e, names, show) {
    const hands = e.hands.map((hand) => `${names[hand.side - 1]} had ${describePile(hand, show)}`);
    return `Round ${e.round}: ${e.out ? names[e.out - 1] : "nobody"} went out; ${hands.join(", ")}`;
  },
};

const oneCard = { suited: true, single: true, required: true };

/** @type {Offer<string>[]} */
const namedSuits = Object.entries(suits).map(([letter, [sign, name]]) => [
  name,
  [
    h(`span.suit.${"HD".includes(letter) ? "red" : ""}`, { "aria-hidden": "true" }, sign),
    h("span.unseen", {}, `${name} named`),
  ],
]);

/** @param {{top?: string, named_suit?: string}} facts @param {Child} played @returns {Child} */
const onTop = (facts, played) => [
  cards("Top card", field(facts, "top"), oneCard),
  played,
  choice(
    "If an eight is on top, the suit named",
    field(facts, "named_suit"),
    [[undefined, "None"], ...namedSuits],
    "tabs",
  ),
];

/** @type {QuestionForm<FactsOf<PlayQuestion>>} */
const play = {
  blank: () => ({}),
  fields: (facts) => onTop(facts, cards("Your card", field(facts, "card"), oneCard)),
};

/** @type {QuestionForm<FactsOf<PlayableQuestion>>} */
const playable = {
  blank: () => ({}),
  fields: (facts) => onTop(facts, cards("Your hand", field(facts, "hand"), { suited: true, required: true })),
};

/** @type {GamePage<CrazyEights>} */
export const crazyEights = {
  forms: { round },
  panel: (table) => formLink(`Score round ${nextRound(table)}`, table, "round", "primary", { round: nextRound(table) }),
  questions: { play, playable },
  cardLabels: { top: "Top card", hand: "Hand" },
};
