// What other screens say of the matches that are not sent yet.

/** @import { Child } from "../../core/dom.js" */
import { h } from "../../core/dom.js";
import { count, day, matchInWords } from "../../core/words.js";
import { copiedMatch } from "../../sync/copies.js";
import { unsentMatches } from "../../sync/leagues.js";
import { heldUp, unsent } from "../../sync/outbox.js";
import { names } from "../../sync/storage.js";

/** @param {string} path a match's address in the API @returns {string} its address on the page */
export const linkTo = (path) => path.replace("/v1/leagues/", "#/l/").replace("/matches/", "/m/");

/** @param {string} path of a match that has unsent writes @returns {string} */
export function unsentInWords(path) {
  const match = copiedMatch(path);
  const { seats, playedOn = "" } = unsent(path).pop()?.basis ?? {};
  if (match) return matchInWords(match);
  return seats ? `${seats.map(({ name }) => name).join(", ")} on ${day(playedOn)}` : "A match";
}

/**
 * Leads to the matches that have yet to count in full, those that need a player first.
 * @param {string} [within] a league's address in the API @param {string} [except] a match's
 * @param {number} [mostShown] @returns {Child}
 */
export function unsentNotices(within = "", except = "", mostShown = 3) {
  const paths = unsentMatches(within).filter((path) => path !== except);
  const notice = (/** @type {string} */ path) => {
    const entries = unsent(path).filter(({ body }) => body.kind !== "start").length;
    return h(
      `a.notice.${heldUp(path) ? "bad" : "warn"}`,
      { href: linkTo(path) },
      `${unsentInWords(path)}: ${entries ? count(entries, "entry", "entries") : "match"} not sent yet.`,
      heldUp(path) && " It needs your answer.",
    );
  };
  const shown = new Set([...paths.filter(heldUp), ...paths]);
  const more = paths.length > Math.max(mostShown, 2) ? `See all ${paths.length} unsent matches` : "See what is unsent";
  const changed = names(`differs:${within}`).map((name) => name.slice("differs:".length));
  return [
    changed.map(
      (path) =>
        path !== except &&
        h("a.notice.warn", { href: linkTo(path) }, `${unsentInWords(path)}: the score changed when it was sent.`),
    ),
    [...shown].slice(0, mostShown).map(notice),
    paths.length > 0 && h("a.button.quiet.no-print", { href: "#/unsent" }, `${more}, or save a file`),
  ];
}
