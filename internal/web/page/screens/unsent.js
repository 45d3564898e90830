// What has not counted yet, and what to do about a write that the server refused.

/** @import { Child, Entry, Problem, Unsent } from "../types.js" */
/** @import { LiveMatch } from "../lib/live.js" */
import { describe } from "../games/index.js";
import { h } from "../lib/dom.js";
import { amend, delays, discard, outlastsTab, unsent } from "../lib/outbox.js";
import { withNames } from "../lib/words.js";
import { button, link } from "../ui/controls.js";

/**
 * The write for a new entry. The server itself knows a round that is sent twice. Anything
 * else says what this phone had seen, so that two phones cannot both enter one cast unawares.
 * @param {LiveMatch} live @param {Entry} body @param {number} seen @returns {Omit<Unsent, "id" | "key">}
 */
export const writeOf = (live, body, seen) => ({ match: live.path, method: "POST", body, after: body.round ? undefined : seen });

/** @param {LiveMatch} live @returns {HTMLElement[]} */
export function unsentList(live) {
  const items = unsent(live.path).filter((item) => !item.undone);
  const { names } = live.table();
  const say = (/** @type {Entry} */ entry) => (entry.voided ? "Undone: " : "") + describe(live.match.game, entry, names);
  const mine = (/** @type {Unsent} */ item) => (item.method === "DELETE" ? "Undo: " : "") + say(item.body);
  const refused = items
    .filter((item) => item.refusal)
    .map((item) => h("div.notice.bad.stack", { role: "alert" }, refusal(live, item, mine(item), say)));
  const queued = items.filter((item) => !item.refusal);
  const delay = delays.get(live.path);
  if (!queued.length) return refused;
  const why = refused.length
    ? "These wait until the one above is settled."
    : queued.every(outlastsTab)
      ? "Kept on this phone. It will be sent as soon as it can be."
      : "This browser will not store it, so keep this tab open.";
  return [
    ...refused,
    h(
      `div.notice.warn.unsent.${delay || refused.length ? "" : "briefly"}`,
      { role: "status" },
      h("strong", {}, "Not sent yet"),
      h(
        "ul",
        {},
        queued.map((item) => h("li", {}, mine(item))),
      ),
      h("p.hint", {}, why, delay?.status ? ` ${delay.detail}` : ""),
    ),
  ];
}

/** @param {LiveMatch} live @param {Unsent} item @param {string} mine @param {(entry: Entry) => string} say @returns {Child} */
function refusal(live, item, mine, say) {
  const problem = /** @type {Problem} */ (item.refusal);
  const kind = problem.type.split("/").pop();
  const other = live.stored.filter((e) => e.seq === problem.entry);
  const drop = (/** @type {string} */ label) => button(label, () => discard(item));
  const again = (/** @type {string} */ label, /** @type {Partial<Unsent>} */ changes) =>
    button(label, () => amend(item, { after: undefined, ...changes }));
  const both = (/** @type {Entry[]} */ theirs) =>
    h(
      "dl",
      {},
      h("dt", {}, "Theirs"),
      theirs.map((e) => h("dd", {}, say(e))),
      h("dt", {}, "Yours"),
      h("dd", {}, mine),
    );
  if (kind === "already-scored" && item.method === "POST") {
    return [
      h("strong", {}, "Another phone scored this first"),
      both(other),
      h("div.buttons", {}, drop("Keep theirs"), again("Use mine", { method: "PUT", seq: problem.entry })),
    ];
  }
  if (kind === "stale") {
    const theirs = problem.missed ?? [];
    const replace = item.seq ? {} : { method: /** @type {const} */ ("PUT"), seq: theirs.at(-1)?.seq };
    return [
      h("strong", {}, item.seq ? "Another phone changed this entry" : "Another phone entered something meanwhile"),
      both(theirs),
      h(
        "div.buttons",
        {},
        drop("Keep theirs"),
        (item.seq || theirs.length === 1) && again("Use mine", replace),
        !item.seq && again("Keep both", {}),
      ),
    ];
  }
  if (kind === "breaks-later-entry") {
    return [
      h("strong", {}, "That does not fit with a later entry"),
      h(
        "dl",
        {},
        h("dt", {}, "Your change"),
        h("dd", {}, mine),
        h("dt", {}, "Could not then have happened"),
        other.map((e) => h("dd", {}, say(e))),
      ),
      h("div.buttons", {}, drop("Leave it as it was"), again("Change it, and undo from there on", { voidLater: true })),
    ];
  }
  return [
    h("strong", {}, "This was not saved"),
    h("p", {}, mine),
    h("p", {}, withNames(problem.detail, live.table().names)),
    h(
      "div.buttons",
      {},
      problem.status === 422 && item.body.kind && item.method !== "DELETE"
        ? link("Fix it", `${live.link}/fix/${item.id}`)
        : again("Try again", {}),
      drop("Discard it"),
    ),
  ];
}
