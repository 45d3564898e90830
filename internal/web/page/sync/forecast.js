// Asks the server what an entry would do, without saving it.

/** @import { Entry, Sheet, Warning, Written } from "../contract.js" */
/** @import { Unsent } from "./outbox.js" */
/** @import { Snapshot } from "./snapshot.js" */
import { Failure, send } from "../core/api.js";
import { bodyOf } from "./entries.js";
import { tableOf } from "./table.js";

/**
 * @typedef {object} Forecast
 * @property {number[]} gains What the entry scores, by side.
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {boolean} draw
 * @property {Warning[]} warnings Those about this entry.
 */

/**
 * It throws the refusal that saving would meet, or a failure that may pass.
 * @param {{path: string, match: Snapshot}} live @param {Unsent[]} waiting the writes that go before it
 * @param {Entry} entry @param {number} [seq] the entry that it replaces @returns {Promise<Forecast>}
 */
export async function forecastOf({ path, match }, waiting, entry, seq) {
  if (waiting.length > 0) return afterUnsent(match, tableOf(match, waiting).entries, entry, seq);
  /** @type {Written} */
  const written = await send(seq ? "PUT" : "POST", `${path}/entries${seq ? `/${seq}` : ""}?dry_run=true`, entry);
  return partOf(written.match.sheet, seq ?? written.entry.seq);
}

/**
 * A dry run would not know of the unsent entries, so the whole match is scored afresh with them in it.
 * @param {Snapshot} match @param {Entry[]} others @param {Entry} entry @param {number} [seq] @returns {Promise<Forecast>}
 */
async function afterUnsent(match, others, entry, seq) {
  const replaced = others.findIndex((other) => seq && other.seq === seq);
  const index = replaced < 0 ? others.length : replaced;
  const entries = others.map(bodyOf);
  entries[index] = entry;
  const latecomers = match.entries.filter(({ kind }) => kind === "join").length;
  const sides = match.sides.slice(0, match.sides.length - latecomers).map((side) => side.players.length);
  try {
    return partOf(
      await send("POST", `/v1/games/${match.game}/scores`, { sides, options: match.options, entries }),
      index + 1,
    );
  } catch (failure) {
    if (!(failure instanceof Failure) || failure.retryable) throw failure;
    const atFault = failure.problem.errors?.[0]?.pointer?.match(/^\/entries\/(\d+)/)?.[1];
    if (atFault === undefined || Number(atFault) >= index) throw failure;
    throw new Error("An earlier entry on this phone needs your attention first. Go back to see it.");
  }
}

/** @param {Sheet} sheet @param {number | undefined} entry its number on that sheet @returns {Forecast} */
function partOf({ lines, totals, winners, draw, warnings }, entry) {
  const gains = totals.map(() => 0);
  for (const line of lines) if (line.entry === entry) gains[line.side - 1] += line.points;
  return { gains, totals, winners, draw, warnings: warnings.filter((warning) => warning.entry === entry) };
}
