// The matches as they were read, and what came of storing them.

/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { Plan } from "./upload.js" */
import { h } from "../../core/dom.js";
import { count, day, figure } from "../../core/words.js";
import { loadedGame } from "../../sync/session.js";
import { button, hint } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { avatar, tintsOf } from "../../ui/tints.js";

/** @param {{matches: number}} plan @returns {string} */
export const matchCount = ({ matches }) => count(matches, "match", "matches");

/** @param {Plan} plan @returns {Child} */
export const remarks = ({ skipped, replaced, warnings }) => [
  replaced ? h("p", {}, `This replaces ${matchCount({ matches: replaced })} of an earlier import.`) : "",
  skipped > 0 && h("p", {}, `${count(skipped, "match is", "matches are")} in the league already, and skipped.`),
  warnings.map((warning) => h("p.notice.warn", {}, warning)),
];

/** @param {Plan} plan @param {(rows: number[]) => unknown} leaveOut @returns {Child} */
export function matchesAsRead(plan, leaveOut) {
  const { matches, preview } = plan;
  return [
    h("h2.statement", {}, matches > 0 ? `${matchCount(plan)} to add` : "Nothing new to add"),
    remarks(plan),
    preview.length > 0 &&
      h(
        "ul.list",
        {},
        preview.map((match) => matchAsRead(match, leaveOut)),
      ),
    matches > preview.length && hint(`And ${figure(matches - preview.length)} more.`),
  ];
}

/** @param {Plan["preview"][number]} match @param {(rows: number[]) => unknown} leaveOut @returns {Tag} */
function matchAsRead(match, leaveOut) {
  const { row, rows = [row], played_on, game, game_name, low_wins, sides, totals, winners, draw, left = [] } = match;
  const names = sides.map((side) => side.join(" & "));
  const tints = tintsOf(names);
  const crown = h("span", { role: "img", "aria-label": "Winner" }, icon("crown"));
  const line = (/** @type {string} */ name, /** @type {number} */ i) => {
    const won = !draw && winners.includes(i + 1);
    return h(
      `div.wraps.match-side.${won ? "won" : ""}`,
      {},
      avatar(name, tints[i]),
      h("span", {}, name, " ", won && crown, left.includes(i + 1) && "(left early)"),
      h("b", {}, figure(totals[i])),
    );
  };
  const facts = [day(played_on), low_wins ? "lowest wins" : "highest wins", ...(draw ? ["a draw"] : [])];
  return h(
    "li.as-read",
    { key: row },
    h("div", {}, h("strong", {}, game_name || loadedGame(game)?.name), hint(facts.join(" · "))),
    h("div.match-sides", {}, names.map(line)),
    button(`Leave out ${rows.length > 1 ? `${rows.length} rows, from ` : ""}row ${row}`, () => leaveOut(rows), "quiet"),
  );
}
