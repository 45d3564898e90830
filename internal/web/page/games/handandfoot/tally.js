// The form for one side's round.

/** @import { Books, TallyEntry } from "../../contract.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Offer } from "../../ui/choices.js" */
/** @import { PileDraft } from "../../ui/pile.js" */
/** @import { ShowCards } from "../../ui/faces.js" */
/** @import { EntryForm, Given } from "../types.js" */
/** @import { HandAndFoot, Options } from "./parts.js" */
import { h } from "../../core/dom.js";
import { count, figure, signed } from "../../core/words.js";
import { cardLists } from "../../ui/cards.js";
import { toggle } from "../../ui/controls.js";
import { typed } from "../../ui/faces.js";
import { field } from "../../ui/field.js";
import { countRow } from "../../ui/numbers.js";
import { describePile, openPile, otherWays, pile, pileOf, wayOf } from "../../ui/pile.js";
import { points } from "../../ui/points.js";
import { formAddress, latest, nextRound } from "../everygame.js";
import { playing } from "../sides.js";
import { bookRows, countBooks, noBooks, pad } from "./parts.js";
import { turn } from "./turn.js";

/** @typedef {TallyEntry} Tally */
/** @typedef {"books" | "melds" | "points"} Way */
/**
 * @typedef {Omit<Given<Tally>, "melds" | "melded" | "left"> &
 *   {way: Way, books: Books, bonuses: Record<string, number>, melds: string[], melded: PileDraft, left: PileDraft}} TallyDraft
 */

/** @type {Offer<Way>[]} */
const ways = [
  ["books", "Books"],
  ["melds", "Melds"],
  ["points", "Total"],
];

const headings = { books: "Books on the table", melds: "Melds on the table", points: "The round's total" };

/** @param {Given<Tally> | undefined} tally @returns {Way | undefined} */
const scoredBy = (tally) =>
  /** @type {Way[]} */ (["points", "melds", "books"]).find((way) => tally?.[way] !== undefined);

/** @type {EntryForm<Tally, TallyDraft, HandAndFoot>} */
export const tally = {
  title: (draft) => `Round ${draft.round}`,
  open(entry, table) {
    const { options } = table.match;
    // A new tally is counted the way the last one was.
    const last = latest(table, "tally");
    return {
      ...entry,
      round: entry.round ?? nextRound(table, entry.side),
      way: scoredBy(entry) ?? scoredBy(last) ?? "books",
      books: { ...noBooks(options), ...entry.books },
      bonuses: { ...entry.bonuses },
      melds: entry.melds?.length ? entry.melds.map(typed) : [""],
      melded: openPile(entry.melded, wayOf(last?.melded) ?? "points", options.values),
      left: openPile(entry.left, wayOf(last?.left) ?? "points", options.values),
    };
  },
  fields: (draft, table) => [
    turn(draft.side ?? 0, draft.round ?? 0, table),
    otherWays(h("span", {}, headings[draft.way]), field(draft, "way"), ways),
    draft.way === "points"
      ? points("The round's total", field(draft, "points"), { signed: true, required: true, style: "unlabelled" })
      : countedFields(draft, table.match.options),
  ],
  changeableRule: "hand-and-foot.go-out-books",
  action: (draft, { names }) => `Save for ${names[(draft.side ?? 0) - 1]}`,
  summary({ gains, totals }, draft) {
    const { side = 0 } = draft;
    const statement = signed(gains[side - 1]);
    const detail = `this round, for ${figure(totals[side - 1])} in all`;
    return awaitsMelded(draft)
      ? { statement, detail: `${detail}. No melded cards yet.`, early: true }
      : { statement, detail };
  },
  next({ round }, table) {
    const waiting = playing(table).find(([side]) => nextRound(table, side) === round);
    return waiting && formAddress(table, "tally", { side: waiting[0], round });
  },
  entry({ way, points, melds, books, melded, left, exact_cuts, bonuses, ...rest }, { match: { options } }) {
    if (way === "points") return { round: rest.round, side: rest.side, points };
    // A kept form can hold counts that the rules have since taken off the screen.
    const shown = Object.fromEntries(Object.entries(books).filter(([kind]) => kind in noBooks(options)));
    const laid =
      way === "melds" ? { melds: melds.filter((meld) => meld.trim()) } : { books: shown, melded: pileOf(melded) };
    const earned = Object.entries(options.bonuses).flatMap(([name]) =>
      bonuses[name] > 0 ? [[name, bonuses[name]]] : [],
    );
    return {
      ...rest,
      ...laid,
      left: pileOf(left),
      exact_cuts: options.exact_cut_bonus > 0 ? exact_cuts : undefined,
      bonuses: earned.length > 0 ? Object.fromEntries(earned) : undefined,
    };
  },
  describe: (e, names, show) =>
    `${names[e.side - 1]}, round ${e.round}: ${e.points === undefined ? inParts(e, show) : figure(e.points)}`,
};

/** Books are counted first, so for a while there are books and no cards. @param {TallyDraft} draft @returns {boolean} */
function awaitsMelded({ way, books, melded }) {
  const untouched = {
    points: typeof melded.points !== "number",
    counts: !Object.values(melded.counts).some(Boolean),
    cards: !melded.cards.trim(),
  };
  return way === "books" && Object.values(books).some(Boolean) && untouched[melded.way];
}

/** @param {TallyDraft} draft @param {Options} options @returns {Child} */
const countedFields = (draft, options) => [
  draft.way === "books"
    ? [
        h("div.counts", {}, bookRows(draft.books, options)),
        pile("Melded cards, books included", draft.melded, options.values, { ...pad, counting: true }),
      ]
    : cardLists("meld", draft.melds, pad, 1),
  h(
    "div.ending",
    {},
    pile(leftLabel(options), draft.left, options.values, { ...pad, counting: true }),
    toggle("Went out", field(draft, "went_out")),
  ),
  h("div.counts", {}, bonusRows(draft, options)),
];

/** @param {Options} options @returns {string} */
const leftLabel = (options) => `Cards left in hand${options.knee_size > 0 ? ", knee" : ""} and foot`;

/** A row for each thing that is counted apart from books. @param {TallyDraft} draft @param {Options} options @returns {Child} */
const bonusRows = (draft, options) => [
  countRow("Red threes laid", field(draft, "red_threes_laid")),
  countRow("Red threes held", field(draft, "red_threes_held")),
  options.exact_cut_bonus > 0 && countRow("Exact cuts", field(draft, "exact_cuts")),
  Object.entries(options.bonuses).map(([name, worth], i) =>
    // An element's id cannot have the spaces that a name can.
    countRow(
      `${name} (${signed(worth)})`,
      { ...field(draft.bonuses, name), id: field(draft.bonuses, String(i)).id },
      { style: "own-bonus" },
    ),
  ),
];

/** @param {Tally} e @param {ShowCards} show @returns {string} */
function inParts(e, show) {
  const parts = [
    e.melds && (e.melds.map(show).join(", ") || "no melds"),
    ...Object.entries(e.books ?? {}).map(([kind, n]) => n && countBooks(n, kind)),
    e.melded && `melded ${describePile(e.melded, show)}`,
    e.left && describePile(e.left) !== "0" && `left ${describePile(e.left, show)}`,
    e.red_threes_laid && `${count(e.red_threes_laid, "red three")} laid`,
    e.red_threes_held && `${count(e.red_threes_held, "red three")} held`,
    e.exact_cuts && count(e.exact_cuts, "exact cut"),
    ...Object.entries(e.bonuses ?? {}).map(([name, n]) => n && (n > 1 ? `${name} × ${n}` : name)),
    e.went_out && "went out",
  ];
  return parts.filter(Boolean).join("; ");
}
