/** @import { Child } from "../../core/dom.js" */
import { h } from "../../core/dom.js";
import { count } from "../../core/words.js";
import { unsent } from "../../sync/outbox.js";

/**
 * Leads to the matches whose entries have yet to count.
 * @param {string} [within] a league's address in the API @param {string} [except] a match's @returns {Child}
 */
export function unsentNotices(within = "", except = "") {
  const items = unsent().filter((i) => i.match.startsWith(within) && i.match !== except);
  return [...new Set(items.map((i) => i.match))].map((match) =>
    h(
      "a.notice.warn",
      { href: match.replace("/v1/leagues/", "#/l/").replace("/matches/", "/m/") },
      `${count(items.filter((i) => i.match === match).length, "entry", "entries")} not sent yet. Open the match.`,
    ),
  );
}
