/** @import { Change, Child, Entry, Fields, Game, Route } from "../types.js" */
import { describe } from "../games/index.js";
import { read } from "../lib/api.js";
import { go, h } from "../lib/dom.js";
import { LiveMatch } from "../lib/live.js";
import { enqueue } from "../lib/outbox.js";
import { findGame, openLeague } from "../lib/session.js";
import { day, moment } from "../lib/words.js";
import { button, link } from "../ui/controls.js";
import { inMatch, item, itemList, screen } from "../ui/frame.js";

/** @type {Record<string, string>} */
const verbs = { add: "Entered", correct: "Corrected", void: "Undone", restore: "Put back", edit: "Changed" };

/** @param {Route} route @returns {Promise<HTMLElement>} */
export async function historyScreen({ params, signal }) {
  const live = await LiveMatch.open(await openLeague(params.league), params.match, signal);
  const [game, page] = await Promise.all([findGame(live.match.game), read(`${live.path}/entries?history=true`)]);
  const changes = /** @type {Change[]} */ (page.items).slice().reverse();
  const { names } = live.table();
  const say = (/** @type {Entry | undefined} */ entry) => entry && describe(game.id, entry, names);
  const isLatest = (/** @type {Change} */ change) => changes.find((other) => other.entry === change.entry) === change;
  return screen(
    { title: "History", ...inMatch(live) },
    itemList(
      changes.map((change) =>
        item({
          title:
            change.action === "edit"
              ? edits(game, change.old ?? {}, change.new ?? {})
              : (say(change.new) ?? h("s", {}, say(change.old))),
          detail: [
            change.action === "correct" && h("div", {}, "Was: ", say(change.old)),
            `${verbs[change.action]} by ${change.key_label}, ${moment(change.at)}`,
          ],
          end: live.mayScore && change.entry !== undefined && isLatest(change) && remedy(live, change),
        }),
      ),
      "Nothing has been entered yet.",
    ),
  );
}

/** @param {LiveMatch} live @param {Change} change @returns {Child} */
function remedy(live, { action, entry, old }) {
  if (action !== "void" || !old) return link("Correct", `${live.link}/correct/${entry}`);
  return button("Put back", () => {
    enqueue({ match: live.path, method: "PUT", seq: entry, body: old });
    go(live.link);
  });
}

/** @param {Game} game @param {Fields} before @param {Fields} after @returns {string} */
function edits(game, before, after) {
  const differs = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) !== JSON.stringify(b);
  const seats = (/** @type {string[][]} */ sides) => sides.map((side) => side.join(" & ")).join(", ");
  const options = game.options
    .filter((o) => differs(before.options?.[o.name], after.options?.[o.name]))
    .map((o) => o.title.toLowerCase());
  return (
    [
      differs(before.played_on, after.played_on) && `Date: ${day(after.played_on)}, was ${day(before.played_on)}`,
      differs(before.sides, after.sides) && `Seats: ${seats(after.sides)}, were ${seats(before.sides)}`,
      differs(before.practice, after.practice) && (after.practice ? "Now practice" : "No longer practice"),
      options.length && `Rules: ${options.join("; ")}`,
    ]
      .filter(Boolean)
      .join(". ") || "Rules"
  );
}
