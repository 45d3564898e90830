// The head of the standings: who leads, and by what.

/** @import { Row } from "../../contract.js" */
/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { Reply } from "../../types.js" */
/** @import { Measure } from "./figures.js" */
import { h } from "../../core/dom.js";
import { and, count, ordinal } from "../../core/words.js";
import { hint } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { avatar } from "../../ui/tints.js";
import { measures, shown } from "./figures.js";
import { biggestClimb } from "./trend.js";

/** @typedef {Reply<"getStandings">} Standings */

/** More players than this on one step are counted, not named. */
const mostNamed = 3;

/** @param {Standings} standings @returns {Tag} */
export function leadersCard(standings) {
  const { rows } = standings;
  const leaders = rows.filter((row) => row.rank === 1);
  const [headline, sentence] = leaders.length
    ? [whoLeads(leaders, standings.closed), byWhat(leaders, standings)]
    : whyNobodyLeads(standings);
  const climb = biggestClimb(rows, standings.last_played);
  return h(
    `section.headline.${leaders.length ? "golden" : ""}`,
    {},
    podium(rows),
    h("div", {}, h("h2", {}, headline), h("p", {}, sentence), climb && hint(climb)),
  );
}

/** @param {Standings} standings @returns {string[]} */
function whyNobodyLeads({ rows, closed, min_matches: needed = 0 }) {
  const yet = closed ? "" : " yet";
  if (rows.length) return [`Nobody is ranked${yet}`, `It takes ${count(needed, "match", "matches")} to qualify.`];
  return [
    `No finished matches${yet}`,
    closed ? "Nobody played in this season." : "The podium is there for the taking.",
  ];
}

/** @param {Row[]} leaders @param {boolean} [closed] @returns {string} */
function whoLeads(leaders, closed) {
  const names = leaders.map((row) => row.player.name);
  if (names.length === 1) return `${names[0]} ${closed ? "finished first" : "leads"}`;
  return `${names.length > mostNamed ? `${names.length} players` : and(names)} share ${closed ? "first place" : "the lead"}`;
}

/** @param {Row[]} leaders @param {Standings} standings @returns {string} */
function byWhat(leaders, { rows, rank_by: measure = "wins", tie_breaks: tieBreaks = [] }) {
  const [leader] = leaders;
  const lead = inWords(leader, measure) + (leaders.length > 1 ? " each" : "");
  const next = rows[leaders.length];
  if (!next?.rank) return `${lead}.`;
  if (next[measure] !== leader[measure]) return `${lead}, to ${next.player.name}’s ${shown(next, measure)}.`;
  // Rates and averages are rounded, so two that look level may not be.
  const isExact = measure !== "win_rate" && measure !== "average";
  const decider = isExact && tieBreaks.find((name) => next[name] !== leader[name]);
  return decider
    ? `${lead}, and ahead of ${next.player.name} on ${measures[decider].toLowerCase()}.`
    : `${lead}, just ahead of ${next.player.name}.`;
}

/** @param {Row} row @param {Measure} measure @returns {string} */
function inWords(row, measure) {
  if (measure === "wins") return count(row.wins, "win");
  if (measure === "points") return count(row.points, "point");
  return `${measure === "average" ? "An" : "A"} ${measures[measure].toLowerCase()} of ${shown(row, measure)}`;
}

/** The table says the same in words. @param {Row[]} rows @returns {Child} */
const podium = (rows) =>
  h(
    "div.podium",
    { "aria-hidden": "true" },
    [2, 1, 3].map((rank) => {
      const here = rows.filter((row) => row.rank === rank);
      const drawn = here.length > mostNamed ? here.slice(0, mostNamed - 1) : here;
      return h(
        `div.step${rank}`,
        {},
        rank === 1 && here.length > 0 && icon("crown"),
        h(
          "span",
          {},
          drawn.map((row) => avatar(row.player)),
          here.length > drawn.length && `+${here.length - drawn.length}`,
        ),
        h("b", {}, ordinal(rank)),
      );
    }),
  );
