// A finished match in words, for the win's card and for a message.

import { and, day, figure, ordinal, sideNames, signed } from "../../../core/words.js";
/** @import { Line, Match } from "../../../contract.js" */
import { pages } from "../../../games/index.js";
import { sidesThatLeft } from "../../../games/sides.js";
import { byPlace, contenders, gapBetween, groupBy, linesOfPlay, pointsOf, runningTotals } from "../sheet.js";

/** @typedef {{title: string, amount: string, story: string}} Highlight */

/** @param {Match} match @param {number[]} sides @returns {string} */
const namesOf = (match, sides) => and(sides.map((side) => sideNames(match)[side - 1]));

/** @param {Match} match @returns {string} such as "round" or "game" */
const rowWord = (match) => (pages[match.game].rowName ?? "Round").toLowerCase();

/** @param {Match} match @returns {string} */
export function headline(match) {
  const { winners, draw } = match.sheet;
  if (draw) return "It's a draw!";
  const several = winners.length > 1 || match.sides[winners[0] - 1].players.length > 1;
  return `${namesOf(match, winners)} ${several ? "win" : "wins"}!`;
}

/** @param {Match} match @returns {string} */
export function margin(match) {
  const { winners, draw, totals, places } = match.sheet;
  const total = figure(totals[winners[0] - 1]);
  if (draw) return `Level on ${total} each.`;
  if (winners.length > 1) return `A shared win, on ${total} each.`;
  const others = contenders(match).slice(1);
  const seconds = others.filter((side) => places[side - 1] === places[others[0] - 1]);
  const gap = gapBetween(match, winners[0], seconds[0]);
  if (!gap) return `Level with ${namesOf(match, seconds)} on ${total}, and took the tie.`;
  return `${figure(gap)} ahead of ${seconds.length > 2 ? "the next best" : namesOf(match, seconds)}.`;
}

/** Only what stands out, which may be nothing. @param {Match} match @returns {Highlight[]} */
export const highlights = (match) => [biggestRow(match), biggestComeback(match)].filter((found) => found !== undefined);

/** Where the lowest total wins, the biggest score is the worst. @param {Match} match @returns {Highlight | undefined} */
function biggestRow(match) {
  const { rowPerEntry } = pages[match.game];
  const rows = groupBy(linesOfPlay(match), rowPerEntry ? "entry" : "round");
  const scores = rows
    .flatMap((row) => byPlace(match).map((side) => ({ side, round: row[0].round, points: pointsOf(row, side) })))
    .filter(({ points }) => points > 0);
  const most = Math.max(...scores.map(({ points }) => points));
  const biggest = scores.filter(({ points }) => points === most);
  if (rows.length < 2 || biggest.length === scores.length) return undefined;
  const holders = namesOf(match, [...new Set(biggest.map(({ side }) => side))]);
  return {
    title: `${match.sheet.low_wins ? "Costliest" : "Best"} ${rowWord(match)}`,
    amount: signed(most),
    story: rowPerEntry || biggest.length > 1 ? holders : `${holders}, ${rowWord(match)} ${biggest[0].round}`,
  };
}

/** The furthest that any side fell behind, and then went on to lead. @param {Match} match @returns {Highlight | undefined} */
function biggestComeback(match) {
  const { stepPerEntry } = pages[match.game];
  const steps = groupBy(match.sheet.lines, stepPerEntry ? "entry" : "round");
  const standings = standingsAfter(match, steps);
  const played = new Set(linesOfPlay(match));
  const lastPlayed = steps.map((lines) => lines.some((line) => played.has(line))).lastIndexOf(true);
  const winner = match.sheet.winners.length === 1 && match.sheet.winners[0];
  const leads = standings.map(([first, second]) => second?.behind > 0 && first.side);
  const comebacks = standings.flatMap((standing, step) => {
    const { round } = steps[step][0];
    if (step >= lastPlayed) return [];
    return standing
      .filter(({ side }) => leads.includes(side, step + 1) || side === winner)
      .map(({ side, behind }) => ({ side, behind, round }));
  });
  const [best] = comebacks.sort((a, b) => b.behind - a.behind);
  // Where a round is worth 1, somebody is always 1 behind.
  if (!best || best.behind < 2) return undefined;
  const when = stepPerEntry ? "" : `, after ${rowWord(match)} ${best.round}`;
  return {
    title: "Biggest comeback",
    amount: `From ${figure(best.behind)} behind`,
    story: namesOf(match, [best.side]) + when,
  };
}

/**
 * The sides that were at the table after each step, best first.
 * @param {Match} match @param {Line[][]} steps @returns {{side: number, behind: number}[][]}
 */
function standingsAfter(match, steps) {
  const direction = match.sheet.low_wins ? -1 : 1;
  const running = match.sides.map((_, i) => runningTotals(steps, i + 1));
  return steps.map((lines, step) => {
    const seated = seatedAt(match, lines[lines.length - 1].entry);
    const standing = (/** @type {number} */ side) => direction * running[side - 1][step + 1];
    const best = Math.max(...seated.map(standing));
    return seated.map((side) => ({ side, behind: best - standing(side) })).sort((a, b) => a.behind - b.behind);
  });
}

/**
 * Those who left are not counted, since passing them took no comeback.
 * @param {Match} match @param {number} moment an entry's seq @returns {number[]} the sides that had come by then
 */
function seatedAt(match, moment) {
  const { entries = [] } = match;
  const place = entries.findIndex(({ seq }) => seq === moment);
  const yetToJoin = entries.filter(({ kind }, i) => kind === "join" && i > place);
  return contenders(match).filter((side) => side <= match.sides.length - yetToJoin.length);
}

/** @param {Match} match @param {string} gameName @returns {string} */
export function resultAsText(match, gameName) {
  const { places, totals, low_wins, seated_by_mistake } = match.sheet;
  const placing = (/** @type {number} */ side) => {
    const left = sidesThatLeft(match).includes(side) ? " (left)" : "";
    return `${ordinal(places[side - 1])} ${namesOf(match, [side])}: ${figure(totals[side - 1])}${left}`;
  };
  return [
    [gameName, day(match.played_on), low_wins && "lowest wins", match.practice && "practice"]
      .filter(Boolean)
      .join(", "),
    `${headline(match)} ${margin(match)}`,
    ...byPlace(match)
      .filter((side) => !seated_by_mistake?.includes(side))
      .map(placing),
    ...highlights(match).map(({ title, amount, story }) => `${title}: ${amount.toLowerCase()} (${story})`),
  ].join("\n");
}
