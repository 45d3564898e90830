// The top of the file, with a role over each column, and the questions about them.

/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { Offer } from "../../ui/choices.js" */
/** @import { Question, Upload } from "./upload.js" */
import { h } from "../../core/dom.js";
import { count } from "../../core/words.js";
import { select } from "../../ui/choices.js";
import { editButton, hint } from "../../ui/controls.js";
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

/** @param {Upload} upload @param {number} i @returns {string} */
const headingOf = (upload, i) => upload.proposed[i].heading || `Column ${i + 1}`;

/** @param {Upload} upload @param {number} i @param {string} label @param {string} place @returns {Tag} */
function rolePicker(upload, i, label, place) {
  const set = (role = "") => role && upload.picked.set(i, role);
  const id = `${idOf(upload)}-${place}-${i}`;
  return upload.undecided.includes(i)
    ? select(label, { id, value: "", set }, [["", "Choose…"], ...roles])
    : select(label, { id, value: upload.roles[i], set }, roles);
}

/** @param {Upload} upload @param {number} i @returns {Tag} */
function roleOver(upload, i) {
  const shown = upload.undecided.includes(i) ? "Choose…" : roles.find(([role]) => role === upload.roles[i])?.[1];
  const picker = rolePicker(upload, i, `${headingOf(upload, i)} holds`, "role");
  return h("div.role", {}, h("span", { "aria-hidden": "true" }, shown), picker);
}

/** One long remark must not push the other columns out of reach. @param {string} [cell] @returns {string} */
const shortened = (cell = "") => cell.replace(/^(.{24}).{2,}$/su, "$1…");

/**
 * What has been asked of each column. Answered doubts stay until the last is answered, so that the list does not jump.
 * @param {Upload} upload @returns {{column: number, text: string, open: boolean}[]}
 */
function columnQuestions(upload) {
  const refusals = upload.sendsRoles ? (upload.current?.questions ?? []) : [];
  const { undecided } = upload;
  return upload.proposed.flatMap((_, column) => {
    const isAbout = (/** @type {Question} */ { about }) => about === `columns/${column}`;
    const refused = refusals.filter(isAbout);
    const asked = upload.sendsRoles ? refused : upload.doubts.filter(isAbout);
    const text = asked.map((question) => question.text).join(" ");
    return text ? { column, text, open: refused.length > 0 || undecided.includes(column) } : [];
  });
}

/** @param {Upload} upload @returns {Child} */
export function topOfFile(upload) {
  const open = columnQuestions(upload).flatMap((question) => (question.open ? question.column : []));
  const styles = upload.roles.map((role, i) => (open.includes(i) ? "asked" : role === "ignore" ? "left-out" : ""));
  const row = (/** @type {(style: string, i: number) => Tag} */ cell) => h("tr", {}, styles.map(cell));
  const heading = (/** @type {string} */ style, /** @type {number} */ i) =>
    h(`th.${style}`, { scope: "col" }, headingOf(upload, i), open.includes(i) && [" ", h("span.badge.house", {}, "?")]);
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
          upload.top.map((cells) => row((style, i) => h(`td.${style}`, {}, shortened(cells[i])))),
        ),
      ),
    ),
    hint(`The file has ${count(styles.length, "column")}. Tap the label over one to change how it is read.`),
  ];
}

/** On a phone most columns are out of sight, so their questions are listed with a picker each. @param {Upload} upload @returns {Child} */
export function questionsOnColumns(upload) {
  const { undecided } = upload;
  const leaveOut = () => {
    for (const column of undecided) upload.picked.set(column, "ignore");
  };
  return [
    columnQuestions(upload).map(({ column, text, open }) =>
      h(
        `div.notice.stack.${open ? "warn" : ""}`,
        { key: column },
        h("p", {}, text),
        rolePicker(upload, column, `What is "${headingOf(upload, column)}"?`, "answer"),
      ),
    ),
    undecided.length > 1 && editButton(`Leave out the ${undecided.length} columns in question`, leaveOut),
  ];
}

/** A question about the columns as a whole is settled by any roles, even those proposed. @param {Upload} upload @returns {Child} */
export function confirmRoles(upload) {
  const asked = upload.current?.questions.some(({ about }) => ["columns", "score", "ignore"].includes(about));
  const confirm = () => {
    upload.picked = new Map(upload.roles.entries());
  };
  const settled = upload.roles.some((role) => role !== "ignore") && upload.undecided.length === 0;
  return asked && settled && !upload.sendsRoles && editButton("The columns are right as shown", confirm);
}
