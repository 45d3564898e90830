// The top of the file, with a role over each column.

/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { Offer } from "../../ui/choices.js" */
/** @import { Upload } from "./upload.js" */
import { h } from "../../core/dom.js";
import { count } from "../../core/words.js";
import { select } from "../../ui/choices.js";
import { hint } from "../../ui/controls.js";
import { idOf } from "../../ui/field.js";

/** @type {Offer<string>[]} */
const roles = [
  ["ignore", "Leave out"],
  ["named", "This player's scores"],
  ["player", "Players' names"],
  ["score", "Scores"],
  ["date", "Date"],
  ["dated", "Scores on this date"],
  ["match", "Which match"],
  ["round", "Which round"],
  ["game", "Which game"],
  ["game_name", "The game's own name"],
  ["side", "Team"],
  ["partner", "Partner"],
  ["opponent", "Opponent"],
  ["winner", "Who won"],
  ["loser", "Who lost"],
  ["place", "Finishing place"],
];

/** @param {Upload} upload @param {number} i @param {string} label @param {string} id @returns {Tag} */
export function rolePicker(upload, i, label, id) {
  const set = (role = "") => {
    if (role) upload.said.picked[i] = role;
  };
  return upload.undecided.includes(i)
    ? select(label, { id, value: "", set }, [["", "Choose…"], ...roles])
    : select(label, { id, value: upload.roles[i], set }, roles);
}

/** @param {Upload} upload @param {number} i @returns {string} */
const headingOf = (upload, i) => upload.said.proposed[i].heading || `Column ${i + 1}`;

/** @param {Upload} upload @param {number} i @returns {Tag} */
function roleOver(upload, i) {
  const shown = upload.undecided.includes(i) ? "Choose…" : roles.find(([role]) => role === upload.roles[i])?.[1];
  const picker = rolePicker(upload, i, `${headingOf(upload, i)} holds`, `${idOf(upload)}-${i}`);
  return h("div.role", {}, h("span", { "aria-hidden": "true" }, shown), picker);
}

/** One long remark must not push the other columns out of reach. @param {string} [cell] @returns {string} */
const shortened = (cell = "") => cell.replace(/^(.{24}).{2,}$/su, "$1…");

/** @param {Upload} upload @returns {Child} */
export function topOfFile(upload) {
  const open = upload.undecided;
  const styles = upload.roles.map((role, i) => (open.includes(i) ? "asked" : role === "ignore" ? "left-out" : ""));
  const row = (/** @type {(style: string, i: number) => Tag} */ cell) => h("tr", {}, styles.map(cell));
  const heading = (/** @type {string} */ style, /** @type {number} */ i) =>
    h(`th.${style}`, { scope: "col" }, headingOf(upload, i));
  return [
    h(
      "div.file-top",
      { role: "region", "aria-label": "The top of the file", tabindex: 0 },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          row((style, i) => h(`td.${style}`, {}, roleOver(upload, i))),
          row(heading),
        ),
        h(
          "tbody",
          {},
          upload.said.top.map((cells) => row((style, i) => h(`td.${style}`, {}, shortened(cells[i])))),
        ),
      ),
    ),
    hint(`The file has ${count(styles.length, "column")}. Tap the label over one to change how it is read.`),
  ];
}
