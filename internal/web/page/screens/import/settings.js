// What a file leaves open, apart from its columns. Each control shows only where it bears on the file.

/** @import { Child } from "../../core/dom.js" */
/** @import { Answers, Upload } from "./upload.js" */
import { h } from "../../core/dom.js";
import { choice, select } from "../../ui/choices.js";
import { hint, text } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { number } from "../../ui/numbers.js";

/** The parameters whose questions are shown at their controls. */
const withControls = ["rows", "running", "date_order", "year", "date", "low_wins"];

/** @param {Upload} upload @returns {string[]} the questions that are at no column and no control */
export function otherQuestions(upload) {
  const placed = [...withControls, ...upload.proposed.map((_, i) => `columns/${i}`)];
  const questions = upload.current?.questions.filter(({ about }) => !placed.includes(about)) ?? [];
  // The screen asks for the game in its own words.
  return questions.filter(({ about }) => about !== "game" || upload.game.id).map((question) => question.text);
}

/** @param {Upload} upload @returns {Child} */
export function sheetField(upload) {
  const names = upload.sheets;
  const chosen = { ...field(upload, "sheet"), set: (name = "") => upload.chooseSheet(name || undefined) };
  return names.length > 1 && select("Sheet", chosen, [["", "Let Kibitz choose"], ...names.map(asOffer)]);
}

/** @param {string} name @returns {[string, string]} */
const asOffer = (name) => [name, name];

/** @param {Upload} upload @param {string} name @param {Child} control @returns {Child} */
function withQuestion(upload, name, control) {
  const questions = upload.trial?.questions.filter(({ about }) => about === name) ?? [];
  const doubts = upload.trial?.plan?.doubts?.filter(({ parameter }) => parameter === name) ?? [];
  const asked = [...questions.map(({ text }) => text), ...doubts.map(({ warning }) => warning)];
  return h(
    `div.stack.${asked.length > 0 ? "notice.warn" : ""}`,
    { key: name },
    asked.map((text) => h("p", {}, text)),
    control,
  );
}

/** @param {Upload} upload @returns {Child} */
export function settingFields(upload) {
  const { answers, roles, raised } = upload;
  const has = (/** @type {string[]} */ ...some) => some.some((role) => roles.includes(role));
  const setting = (/** @type {keyof Answers} */ name, /** @type {Child} */ control, bears = false) =>
    (bears || raised.has(name) || answers[name] !== undefined) && withQuestion(upload, name, control);
  return [
    setting("rows", rowsField(upload), Boolean(upload.trial?.plan) && has("named") && !has("match", "round")),
    setting(
      "running",
      choice("Each score is", field(answers, "running"), [
        [false, "That round's alone"],
        [true, "The total so far"],
      ]),
    ),
    setting(
      "date_order",
      choice("1/2 in a date means", field(answers, "date_order"), [
        ["mdy", "January 2"],
        ["dmy", "February 1"],
      ]),
    ),
    setting("year", number("Year, for dates that have none", field(answers, "year"))),
    setting(
      "date",
      [
        text("Played on", field(answers, "date"), { type: "date", max: "9999-12-31" }),
        !answers.date && hint("Matches with no date of their own count as played today."),
      ],
      roles.length > 0 && !has("date", "dated"),
    ),
    directionField(upload),
  ];
}

/** @param {Upload} upload @returns {Child} */
const rowsField = ({ answers, trial }) =>
  choice("Each row is", { ...field(answers, "rows"), value: answers.rows ?? trial?.plan?.rows }, [
    ["matches", "A whole match"],
    ["rounds", "One round"],
  ]);

/** Until someone chooses, it shows the way that the matches were read. @param {Upload} upload @returns {Child} */
function directionField(upload) {
  const { game, trial, raised } = upload;
  const ways = [...new Set(trial?.plan?.preview.map((match) => match.low_wins))];
  const value = game.lowWins ?? (ways.length === 1 ? ways[0] : undefined);
  const control = choice("Who wins", { ...field(game, "lowWins"), value }, [
    [false, "Highest total"],
    [true, "Lowest total"],
  ]);
  const bears = value !== undefined || raised.has("low_wins");
  return bears && withQuestion(upload, "low_wins", control);
}
