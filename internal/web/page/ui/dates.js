// The date of a match, which decides the season that it counts in.

/** @import { Child } from "../core/dom.js" */
/** @import { Field } from "./field.js" */
import { h } from "../core/dom.js";
import { count, day } from "../core/words.js";
import { text } from "./controls.js";

const dayLength = 24 * 60 * 60 * 1000;
/** Tomorrow passes, since the league's time zone may be ahead of the phone's. */
const usualDays = { ahead: 1, ago: 31 };

/** @param {string} date as YYYY-MM-DD @returns {string} how far off it is, or nothing if it is near */
function distance(date) {
  const ahead = Math.round((new Date(`${date}T12:00`).getTime() - new Date().setHours(12, 0, 0, 0)) / dayLength);
  const days = Math.abs(ahead);
  const span = days < 730 ? count(days, "day") : count(Math.floor(days / 365.25), "year");
  if (ahead > usualDays.ahead) return `${span} from now`;
  return -ahead > usualDays.ago ? `${span} ago` : "";
}

/**
 * A date that has to be confirmed if it is far from today, unless the match has it already.
 * @param {Field<string | undefined>} field @param {string} [stored] the match's date, if it has started
 * @returns {Child}
 */
export function playedOn(field, stored) {
  const date = field.value;
  const far = date && date !== stored && distance(date);
  return [
    text("Played on", field, { type: "date", max: "9999-12-31", required: Boolean(stored) }),
    // The tick is in no state, and the key makes a new box for each date, so it never vouches for another.
    far &&
      h(
        "div.notice.warn.stack",
        { key: date },
        h("p", { role: "alert" }, `${day(date)} is ${far}.`),
        h("label.toggle", {}, h("input", { type: "checkbox", required: true }), "Yes, that date is right"),
      ),
  ];
}
