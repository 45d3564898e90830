// What has not counted yet, and what to do about a write that the server refused.

import { h } from "../../../core/dom.js";
import { messageOf, sideNames } from "../../../core/words.js";
/** @import { Problem } from "../../../contract.js" */
/** @import { Child } from "../../../core/dom.js" */
/** @import { LiveMatch } from "../../../sync/livematch.js" */
/** @import { Unsent } from "../../../sync/outbox.js" */
import { describe } from "../../../games/index.js";
import { amend, current, delays, discard, heldUp, outlastsTab, questionAbout, unsent } from "../../../sync/outbox.js";
import { button, link } from "../../../ui/controls.js";
import { asWritten } from "../writes.js";
import { box, question } from "./clash.js";

/** The write that needs a player, if one does. @param {LiveMatch} live @returns {Child} */
export function refusals(live) {
  const item = heldUp(live.path);
  if (!item) return null;
  const clash = questionAbout(item);
  return h(
    "div.notice.bad.stack",
    { key: item.id, role: "alert" },
    clash ? question(live, item, clash) : refusal(live, item, /** @type {Problem} */ (item.refusal)),
  );
}

/** @param {LiveMatch} live @returns {Child} */
export function unsentList(live) {
  const blocked = heldUp(live.path);
  const hasArrived = (/** @type {Unsent} */ item) => live.match.entries.some((e) => e.idempotency_key === item.key);
  const items = unsent(live.path).filter((item) => item.id !== blocked?.id && (item.undone || !hasArrived(item)));
  if (!items.length) return null;
  const delay = delays.get(live.path);
  const kept = items.every(outlastsTab)
    ? "Kept on this phone, and sent as soon as it can be."
    : "This browser will not store it, so keep this tab open.";
  return h(
    `div.notice.warn.unsent.${delay || blocked ? "" : "briefly"}`,
    { role: "status" },
    h("strong", {}, "Not sent yet"),
    h(
      "ul",
      {},
      items.map((item) =>
        h("li", {}, item.undone && "Undo: ", item.yieldsTo && "Keep theirs, not: ", asWritten(live, item)),
      ),
    ),
    h(
      "p.hint",
      {},
      blocked ? "Waiting until the entry above is settled." : kept,
      delay?.status ? ` ${messageOf(delay)}` : "",
    ),
  );
}

/** @param {LiveMatch} live @param {Unsent} item @param {Problem} problem @returns {Child} */
function refusal(live, item, problem) {
  const { game, entries } = live.match;
  const mine = asWritten(live, item);
  // It is tried again whenever the match changes, so it may have gone its way during the tap.
  const act = (/** @type {string} */ label, /** @type {() => void} */ change) =>
    button(label, () => current(item)?.refusal && change(), "", { "data-once": true });
  const drop = (/** @type {string} */ label) => act(label, () => discard(item));
  if (problem.type.endsWith("/breaks-later-entry")) {
    const later = entries.filter((entry) => (entry.seq ?? 0) >= (problem.entry ?? 0));
    const [first, ...rest] = later.map((entry) => describe(game, entry, sideNames(live.match)));
    return box(
      "That does not fit with a later entry",
      [
        ["Your change", [mine]],
        ["Could not then have happened", [first]],
        ["Would be undone with it", rest],
      ],
      drop("Leave it as it was"),
      act("Change it, and undo from there on", () => amend(item, { voidLater: true })),
    );
  }
  return [
    h("strong", {}, "This was not saved"),
    h("p", {}, mine),
    h("p", {}, messageOf(problem, live.table().names)),
    h(
      "div.buttons",
      {},
      problem.status === 422 && ["POST", "PUT"].includes(item.method)
        ? link("Fix it", `${live.link}/fix/${item.id}`)
        : act("Try again", () => amend(item, {})),
      drop("Discard it"),
    ),
  ];
}
