// A line chart. Each line has its own dashes and mark, and its name at its end, so none depends on color.

/** @import { Attributes, Child, Tag } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { figure } from "../core/words.js";

/** @typedef {{name: string, tint: string, values: (number | null)[]}} Line `tint` is a class from tints.js */

const [width, leastHeight, top, bottom] = [330, 170, 12, 26];
/** The room that a letter and a row of text are given, which is enough for a wide font. */
const [letter, row] = [7.4, 14];
/** A name wraps at this many letters, and a longer word is drawn narrower. */
const longestName = 14;
/** How far apart lines run while they are tied. */
const lane = 3;

const dashes = [undefined, "7 4", "1 5", "11 4 1 4", "3 5"];
/** A circle, square, triangle, diamond, upturned triangle and cross, each drawn from its middle. */
const marks = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-3.5-3.5h7v7h-7z",
  "m0-5 5 9h-10z",
  "m0-5 5 5-5 5-5-5z",
  "m0 5 5-9h-10z",
  "m-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z",
];

/**
 * @param {string} title @param {Line[]} lines @param {[string, string]} ends the labels of the first and last point
 * @param {{format?: (value: number) => string, lowWins?: boolean}} [units] the leader is always drawn on top
 * @returns {Child}
 */
export function chart(title, lines, ends, { format = figure, lowWins = false } = {}) {
  const steps = (lines[0]?.values.length ?? 0) - 1;
  if (steps < 1) return null;
  const ticks = ticksFor(lines.flatMap((line) => line.values.filter((value) => value !== null)));
  const [worst, best] = lowWins ? [ticks[ticks.length - 1], ticks[0]] : [ticks[0], ticks[ticks.length - 1]];
  const finals = lines.map((line) => line.values[steps] ?? 0);
  const labels = lines.map((line, i) => [...rowsOf(line.name), format(finals[i])]);

  const left = 6 + widthOf(ticks.map(format)) * 0.9;
  const right = width - 24 - widthOf(labels.flat());
  const floor = Math.max(leastHeight, labels.flat().length * row + lines.length * 4 + top);
  const x = (/** @type {number} */ step) => left + ((right - left) * step) / steps;
  const y = (/** @type {number} */ value) => floor - ((floor - top) * (value - worst)) / (best - worst);
  const labelTops = spread(
    finals.map((value, i) => ({ middle: y(value), height: labels[i].length * row + 4 })),
    floor + row,
  );

  const summary = lines.map((line, i) => `${line.name} ${format(finals[i])}`).join(", ");
  return h(
    "figure.panel.chart",
    {},
    h("figcaption", {}, title, lowWins && h("span.hint", {}, " Lowest on top")),
    h(
      "svg",
      { viewBox: `0 0 ${width} ${floor + bottom}`, role: "img", "aria-label": `${title}, ending at ${summary}` },
      ticks.map((value) => [
        h("line", { x1: left, x2: right, y1: y(value), y2: y(value) }),
        h("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, format(value)),
      ]),
      h("text", { x: ends[0].length > 6 ? 0 : left, y: floor + bottom - 4 }, ends[0]),
      h("text", { x: right, y: floor + bottom - 4, "text-anchor": "end" }, ends[1]),
      lines.map((line, i) => {
        const points = line.values.flatMap((value, step) =>
          value === null ? [] : [[x(step), y(value) + laneOf(lines, i, step)]],
        );
        return h(`g.${line.tint}`, {}, trace(i, points, labels[i], [right + 16, labelTops[i]]));
      }),
    ),
  );
}

/** @param {number} i @param {number[][]} points @param {string[]} label @param {number[]} corner of the label @returns {Tag[]} */
function trace(i, points, label, [x, y]) {
  const [endX, endY] = points[points.length - 1] ?? [x, y];
  return [
    h("polyline", { points: points.join(" "), "stroke-dasharray": dashes[i % dashes.length] }),
    h("path.pointer", { d: `M${endX} ${endY}L${x} ${y + 9}` }),
    h("circle.mark", { cx: endX, cy: endY, r: 2.2 }),
    h("path.mark", { d: `M${x} ${y + 9}${marks[i % marks.length]}` }),
    ...label.map((words, n) =>
      h(n < label.length - 1 ? "text.who" : "text", { x: x + 8, y: y + (n + 1) * row - 1, ...narrowed(words) }, words),
    ),
  ];
}

/** @param {string[]} texts @returns {number} */
const widthOf = (texts) => letter * Math.min(longestName, Math.max(...texts.map((text) => text.length)));

/** @param {string} text @returns {Attributes | false} */
const narrowed = (text) =>
  text.length > longestName && { textLength: widthOf([text]), lengthAdjust: "spacingAndGlyphs" };

/** A name in rows that fit beside the chart. @param {string} name @returns {string[]} */
function rowsOf(name) {
  /** @type {string[]} */
  const rows = [];
  for (const word of name.split(/ (?!&)/)) {
    const joined = `${rows[rows.length - 1]} ${word}`;
    if (rows.length && joined.length <= longestName) rows[rows.length - 1] = joined;
    else rows.push(word);
  }
  return rows;
}

/** Round figures that span the values, and are whole if they are. @param {number[]} values @returns {number[]} */
function ticksFor(values) {
  let low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  let high = values.reduce((a, b) => Math.max(a, b), low);
  if (low === high) [low, high] = [Math.min(low, 0), Math.max(high, low < 0 ? 0 : 1)];
  const least = Math.max((high - low) / 4, values.every(Number.isInteger) ? 1 : 0.01);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** How far a line steps aside for those that it is tied with. @param {Line[]} lines @param {number} i @param {number} step @returns {number} */
function laneOf(lines, i, step) {
  const tied = lines.filter((line) => line.values[step] === lines[i].values[step]);
  return (tied.indexOf(lines[i]) - (tied.length - 1) / 2) * lane;
}

/**
 * Moves labels apart until none covers another.
 * @param {{middle: number, height: number}[]} labels @param {number} floor @returns {number[]} the top of each
 */
function spread(labels, floor) {
  const downward = [...labels.keys()].sort((a, b) => labels[a].middle - labels[b].middle);
  const tops = labels.map(({ middle }) => middle - 9);
  let edge = 0;
  for (const i of downward) {
    tops[i] = Math.max(tops[i], edge);
    edge = tops[i] + labels[i].height;
  }
  edge = floor;
  for (const i of downward.reverse()) {
    tops[i] = Math.min(tops[i], edge - labels[i].height);
    edge = tops[i];
  }
  return tops;
}
