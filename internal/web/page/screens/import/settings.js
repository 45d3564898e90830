// What can be said of a file with no question, or with no list to choose from. Each control shows only where it bears on the file.

/** @import { Child } from "../../core/dom.js" */
/** @import { Upload } from "./upload.js" */
import { choice, select } from "../../ui/choices.js";
import { hint, text } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { number } from "../../ui/numbers.js";

/** @param {Upload} upload @returns {Child} */
export function sheetField(upload) {
  const names = upload.sheets;
  const chosen = { ...field(upload.said.given, "sheet"), set: (name = "") => upload.chooseSheet(name) };
  return names.length > 1 && select("Sheet", chosen, [["", "Let Kibitz choose"], ...names.map(asOffer)]);
}

/** @param {string} name @returns {[string, string]} */
export const asOffer = (name) => [name, name];

/** @param {Upload} upload @returns {Child} */
export function settingFields({ said: { given, questions }, roles, trial }) {
  const plan = trial?.plan;
  const has = (/** @type {string[]} */ ...some) => some.some((role) => roles.includes(role));
  const shows = (/** @type {keyof typeof given} */ name, /** @type {unknown} */ bears) => {
    const hasChoices = questions.some(({ about, choices }) => about === name && choices.length > 0);
    return !hasChoices && Boolean(bears || given[name] !== undefined || questions.some(({ about }) => about === name));
  };
  // Until someone chooses, these two show how the matches were read.
  const ways = [...new Set(plan?.preview.map((match) => match.low_wins))];
  const lowWins = given.low_wins ?? (ways.length === 1 ? ways[0] : undefined);
  const rows = given.rows ?? plan?.rows;
  return [
    shows("year", "year" in given) && number("Year of the earliest date", field(given, "year")),
    shows(
      "rows",
      plan && has("named") && !has("match", "round") && !questions.some(({ about }) => about === "running"),
    ) &&
      choice("Each row is", { ...field(given, "rows"), value: rows }, [
        ["matches", "A whole match"],
        ["rounds", "One round"],
      ]),
    shows("low_wins", lowWins !== undefined) &&
      choice("Who wins", { ...field(given, "low_wins"), value: lowWins }, [
        [false, "Highest total"],
        [true, "Lowest total"],
      ]),
    shows("date", roles.length > 0 && !has("date", "dated")) && [
      text("Played on", field(given, "date"), { type: "date", max: "9999-12-31" }),
      !given.date && hint("Matches with no date of their own count as played today."),
    ],
    roles.length > 0 && text("Rows to leave out", field(given, "skip_rows"), { placeholder: "Such as 4, 12" }),
  ];
}
