// The table of the standings. A phone has a column for the ranking figure alone; paper and wide screens have them all.

/** @import { Row } from "../../contract.js" */
/** @import { Tag } from "../../core/dom.js" */
/** @import { Reply } from "../../types.js" */
/** @import { Figure } from "./figures.js" */
import { h } from "../../core/dom.js";
import { count } from "../../core/words.js";
import { avatar } from "../../ui/tints.js";
import { figuresOf, shown, winsInWords } from "./figures.js";
import { movement, recentForm } from "./trend.js";

/** @typedef {Reply<"getStandings">} Standings */

/** @param {Standings} standings @param {(row: Row) => string} linkTo a player's page @returns {Tag} */
export function standingsTable(standings, linkTo) {
  const { rows, rank_by: rankBy } = standings;
  const columns = figuresOf(...rows);
  const style = (/** @type {Figure} */ name) => (name === rankBy ? "ranked" : "roomy");
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, h("span.unseen", {}, "Rank")),
    h("th", { scope: "col" }, "Player"),
    h("th.roomy", { scope: "col" }, "Form"),
    columns.map(([name, title]) => h(`th.${style(name)}`, { scope: "col" }, title)),
  );
  const body = rows.map((row) =>
    h(
      row.rank === 1 ? "tr.golden" : "tr",
      { key: row.player.id },
      h("td", {}, row.rank ?? "–", movement(row, rows)),
      h("th", { scope: "row" }, player(row, linkTo(row), standings)),
      h("td.roomy", {}, recentForm(row.trend?.form)),
      columns.map(([name]) => h(`td.${style(name)}`, {}, shown(row, name))),
    ),
  );
  return h(
    "div.standings",
    { role: "region", "aria-label": "Standings table", tabindex: 0 },
    h("table", {}, h("thead", {}, head), h("tbody", {}, body)),
  );
}

/** @param {Row} row @param {string} href @param {Standings} standings @returns {Tag} */
const player = (row, href, standings) =>
  h(
    "a",
    { href },
    h("span.with-avatar", {}, avatar(row.player), row.player.name),
    h("div.hint.cramped", {}, summary(row, standings)),
    !row.qualified && h("div.hint", {}, "Too few matches to rank"),
    h("div.cramped", {}, recentForm(row.trend?.form)),
  );

/** The figures that decide a rank, for where they have no columns. @param {Row} row @param {Standings} standings @returns {string} */
function summary(row, standings) {
  /** @type {Figure[]} */
  const tieBreaks = standings.tie_breaks ?? [];
  const others = figuresOf(row).filter(([name]) => tieBreaks.includes(name) && name !== "wins" && name !== "points");
  const spelledOut = others.map(([name, title]) => `${title.toLowerCase()} ${shown(row, name)}`);
  return [winsInWords(row, standings), count(row.points, "point"), ...spelledOut].join(" · ");
}
