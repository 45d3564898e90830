// Tally cards to print and cut out.

/** @import { Night, NightSeating, NightTable, Who } from "../../contract.js" */
/** @import { Child, Tag } from "../../core/dom.js" */
import { h } from "../../core/dom.js";
import { byName, namesOf, seatIn, sideName, sitsOut } from "../match/nightplace.js";

/** Lines for a game that has no set number of rounds. */
const usualRounds = 8;

/** @param {number} length @returns {number[]} from 1 */
const upTo = (length) => Array.from({ length }, (_, i) => i + 1);

/** @param {number} length @returns {Tag[]} */
const boxes = (length) => upTo(length).map(() => h("td"));

/** @param {string} title @param {string} caption @param {Child[]} headings @param {Child} rows @returns {Tag} */
function card(title, caption, headings, rows) {
  const head = headings.map((words) => h("th", {}, words));
  return h(
    "li",
    {},
    h("h2", {}, title),
    h("p.hint", {}, caption),
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}

/** A seating that is not planned yet gets a line to fill in. @param {Night} night @param {string} caption @returns {Tag} */
export function playerCards(night, caption) {
  const seatings = [...night.seatings, ...night.upcoming];
  const hasPartners = night.partners !== "none";
  const headings = ["", "Table", hasPartners ? "Partner" : "Against", "Score", "Won"];
  const line = (/** @type {Who} */ player, /** @type {number} */ number) => {
    const seat = seatIn(seatings[number - 1], player.id);
    const wasAway = number <= night.seatings.length && "Not here";
    const unseated = sitsOut(seatings[number - 1], player.id) ? "Sit out" : wasAway;
    const others = seat && (namesOf(hasPartners ? seat.partners : seat.opponents) || "On your own");
    return h(
      "tr",
      {},
      h("th", {}, number),
      h("td", {}, h("b", {}, seat?.table.number)),
      h("td", {}, others ?? unseated),
      boxes(2),
    );
  };
  const cardOf = (/** @type {Who} */ player) =>
    card(player.name, caption, headings, [
      upTo(Math.max(night.planned, seatings.length)).map((number) => line(player, number)),
      h("tr.sum", {}, h("th", { colspan: 3 }, "Total"), boxes(2)),
    ]);
  return h("ul.tally-cards.of-players", {}, byName(night.players.filter(({ present }) => present)).map(cardOf));
}

/** One for each table that is playing or planned. @param {Night} night @param {string} caption @returns {Tag} */
export function tableCards(night, caption) {
  const rounds = ("rounds" in night.options && night.options.rounds) || usualRounds;
  const cardOf = (/** @type {NightSeating} */ seating, /** @type {NightTable} */ { number, sides }) =>
    card(
      `Table ${number} · Seating ${seating.number}`,
      caption,
      ["Round", ...sides.map(({ players }) => sideName(players))],
      [
        upTo(rounds).map((round) => h("tr", {}, h("th", {}, round), boxes(sides.length))),
        h("tr.sum", {}, h("th", {}, "Total"), boxes(sides.length)),
      ],
    );
  const cards = [...night.seatings, ...night.upcoming].flatMap((seating) =>
    seating.tables.filter(({ status }) => !status || status === "in_progress").map((table) => cardOf(seating, table)),
  );
  return h("ul.tally-cards", {}, cards.length ? cards : h("li", {}, "No table is playing or planned."));
}
