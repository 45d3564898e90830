// The giant, on a grid of 360 by 280. The casts stand in five rows down each side: see giant.css.

/** @import { Tag } from "../../core/dom.js" */
import { h } from "../../core/dom.js";

/** Back to front: the part that each shape belongs to, its paint, and its outline. */
const shapes = [
  ["", "ground", "M0 280v-10q180-34 360 0v10z"],
  ["mantle", "cloth", "M142 102Q104 150 90 246q22-12 36 2 24-12 54-4 30-8 56 0l-14-142z"],
  ["legs", "skin", "M144 196h32l-4 40h-26zM184 196h32l-2 40h-26z"],
  ["legs", "leather", "M141 228h35l-3 38h-50q0-16 21-19zM219 228h-35l3 38h50q0-16-21-19z"],
  ["scarf", "silk", "M204 100q30-6 46 8t36 8l-9 11 9 12q-28 4-44-12t-36-10z"],
  ["arms", "skin", "M218 112q26 14 32 56l-20 6q-6-26-20-36z"],
  ["sword", "steel", "M89 76V20l7-16 7 16v56z"],
  ["sword", "brass", "M78 74h36v8H78zM92 100h8v14h-8z"],
  ["arms", "skin", "M144 108q-18-4-28 10l-8-16q6-20-12-20t-12 20l10 34q8 14 48 2z"],
  ["arms", "line", "M85 91h12M85 98h12"],
  ["", "tunic", "M136 106q44-16 88 0l-2 34q12 30 6 66l-16-5-16 8-16-7-16 7-16-8-16 5q-6-36 6-66z"],
  ["", "leather", "M131 174q49 10 98 0v13q-49 10-98 0z"],
  ["", "brass", "M170 176h20v18h-20z"],
  ["sheath", "leather", "M134 178l8 11-50 30-12 1 5-11z"],
  ["sheath", "brass", "M128 180l7-4 9 14-7 4z"],
  ["shield", "brass", "M220 160q30 2 32-6 2 8 30 6 2 42-31 56-33-14-31-56z"],
  ["shield", "tunic", "M251 168l16 17-16 19-16-19z"],
  ["scarf", "silk", "M146 96h68l2 14q-36 14-72 0z"],
  ["plumage", "silk", "M178 26q2-26 36-23t56 24q-14-6-22-2-6-8-18-4-8-6-18-1-16-8-28 8z"],
  ["", "skin", "M150 62q-14-4-11 9t13 8zM210 62q14-4 11 9t-13 8zM149 52h62v44h-62z"],
  ["", "hair", "M147 72q6 14 18 10h30q12 4 18-10 8 26-8 36l-5-3-6 11-7-4-7 8-7-8-7 4-6-11-5 3q-16-10-8-36z"],
  ["helmet", "steel", "M147 52q2-30 33-30t33 30z"],
  ["helmet", "brass", "M144 48h72v8h-72zM176 20h8v28h-8z"],
  ["", "skin", "M176 70q-12 16 4 16t4-16"],
  ["rescue", "dark", "M244 270v-22q0-22 23-22t23 22v22z"],
  ["rescue", "skin", "M256 246a7 7 0 1 0 .1 0zM278 246a7 7 0 1 0 .1 0z"],
  ["rescue", "line", "M254 252v1m4-1v1m18-1v1m4-1v1"],
  ["rescue", "bars", "M245 269v-21q0-21 22-21t22 21v21zM267 227v42M245 242h44M256 230v12m22-12v12"],
];

const eyes = ["white", "M158 66a7 6 0 1 0 14 0 7 6 0 1 0-14 0M188 66a7 6 0 1 0 14 0 7 6 0 1 0-14 0"];
const pupils = ["dark", "M165 67a2 2 0 1 0 4 0 2 2 0 1 0-4 0M191 67a2 2 0 1 0 4 0 2 2 0 1 0-4 0"];

const faces = {
  waiting: [eyes, pupils, ["brow", "M156 58l18 6M204 58l-18 6M169 97q11-7 22 0"]],
  hurt: [
    ["brow", "M159 62l12 5-12 5M201 62l-12 5 12 5"],
    ["dark", "M170 98a10 8 0 1 0 20 0 10 8 0 1 0-20 0"],
    ["white", "M176 90h8v6h-8z"],
  ],
  gloating: [
    ["brow", "M158 69q7-9 14 0M188 69q7-9 14 0"],
    ["dark", "M163 89q17 5 34 0-3 17-17 17t-17-17z"],
    ["white", "M168 91h7v7h-7zM185 91h7v7h-7z"],
  ],
};

/** A thread from each cast's button to its part. */
const threads =
  "M60 28h35M60 84l38 42M60 140l52 36M60 196l44 8M60 252h84M300 28l-58-12M300 84l-100-44" +
  "M300 140l-34-14M300 196h-28M300 252h-12";

/** @param {string[]} shape its paint and outline @returns {Tag} */
const painted = ([paint, d]) => h(`path.${paint}`, { d });

/**
 * @param {keyof typeof faces} mood @param {string | undefined} struck the part that the last cast hit
 * @param {number} moment a new one plays the movement again @returns {Tag}
 */
export const drawing = (mood, struck, moment) =>
  h(
    `svg.${mood}`,
    { key: moment, viewBox: "0 0 360 280", "aria-hidden": "true" },
    h(
      "g",
      {},
      shapes.map(([part, paint, d]) => painted([part === struck ? `${paint}.struck` : paint, d])),
      faces[mood].map(painted),
    ),
    painted(["thread", threads]),
  );
