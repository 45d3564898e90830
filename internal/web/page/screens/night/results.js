// What came of a night, in words.

/** @import { Night, Row } from "../../contract.js" */
import { and, count, day, figure } from "../../core/words.js";
import { measures, shown, winsAndDraws } from "../standings/figures.js";

/** @param {Night} night @returns {string} */
export function winnersInWords({ standings }) {
  const names = standings.rows.filter(({ rank }) => rank === 1).map(({ player }) => player.name);
  if (names.length === 0) return "The night is closed, with no results";
  if (names.length === 1) return `${names[0]} wins the night`;
  return `${names.length > 4 ? count(names.length, "player") : and(names)} share the night`;
}

/** The figures that decide a rank, in the order in which they do. @param {Row} row @param {Night} night @returns {string} */
function figuresInWords(row, { rank_by, tie_breaks }) {
  const inWords = (/** @type {keyof typeof measures} */ name) => {
    if (name === "wins") return `${winsAndDraws(row)} in ${figure(row.played)}`;
    return name === "points" ? count(row.points, "point") : `${measures[name].toLowerCase()} ${shown(row, name)}`;
  };
  return [...new Set([rank_by, ...tie_breaks])].map(inWords).join(", ");
}

/** For a message, where columns would not line up. @param {Night} night @param {string} league @param {string} game @returns {string} */
export function resultsAsText(night, league, game) {
  const title = [league, night.name].filter(Boolean).join(": ");
  const lines = night.standings.rows.map(
    (row) => `${row.rank ?? "–"}. ${row.player.name}: ${figuresInWords(row, night)}`,
  );
  const outcome = night.closed ? `${winnersInWords(night)}.` : "So far:";
  return [title, `${game}, ${day(night.played_on)}`, "", outcome, ...lines].join("\n");
}
