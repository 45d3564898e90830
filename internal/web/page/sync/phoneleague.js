// A league that lives on this phone. It is kept as its export, a record for the head and one for each match, and the
// engine answers the API's requests from those.

import { answerOnPhone, Failure, noAnswer } from "../core/api.js";
import { ask } from "./engine.js";
import { noteLeague } from "./leagues.js";
import { forget, keep, load, names, randomId, storage, stored } from "./storage.js";

/** @typedef {{name: string}} Head All of the export but its matches. */
/** @typedef {{id: string, finished_at?: string}} Exported */
/** @typedef {{order: number, changed: number, match: Exported}} Kept `changed` is a time, or 0 if it came from a file. */

/** @param {string} id @param {string} [match] for just that one @returns {Kept[]} in the order that they were made */
const keptIn = (id, match) =>
  (match ? [`own:${id}:${match}`] : names(`own:${id}:`))
    .flatMap((name) => /** @type {Kept | undefined} */ (load(name)) ?? [])
    .sort((a, b) => a.order - b.order);

/** @param {string} id @param {string} [only] @returns {Exported[]} */
const matchesIn = (id, only) => keptIn(id, only).map((kept) => kept.match);

/** @param {string} id @returns {string} */
export const exportOf = (id) => JSON.stringify({ ...load(`own:${id}`), matches: matchesIn(id) });

/** @param {string} id @returns {number} how many finished matches no backup has as they now are */
export const notBackedUp = (id) =>
  keptIn(id).filter(({ match, changed }) => match.finished_at && changed > (load(`backed-up:${id}`) ?? 0)).length;

/**
 * Makes a league of an export. It is always a new one, as on a server, so that it replaces nothing.
 * @param {"new-league" | "backup"} call @param {object} body @returns {Promise<{id: string}>}
 */
export async function makeOnPhone(call, body) {
  /** @type {Head & {matches?: Exported[]}} */
  const { matches = [], ...head } = await ask("POST", `/engine/${call}`, body);
  const id = `phone-${randomId().slice(0, 12)}`;
  keep(`own:${id}`, head);
  for (const [order, match] of matches.entries()) keep(`own:${id}:${match.id}`, { order, changed: 0, match });
  noteLeague(id, { name: head.name });
  return { id };
}

/** @type {Parameters<typeof answerOnPhone>[0]} */
async function answer(method, address, body, headers) {
  const [, id, path] = /(phone-\w+)(.*)/.exec(address) ?? [];
  const only = /^\/matches\/(\w+)/.exec(path)?.[1] ?? /** @type {Exported | undefined} */ (body)?.id;
  const needsMatches = only || /^\/(matches|pad|season|standings|race|results)|\/stats/.test(path);
  const parts = () => ({ head: load(`own:${id}`), matches: needsMatches ? matchesIn(id, only) : [] });
  const { head, matches } = parts();
  if (!head) throw new Failure({ ...noAnswer, status: 404, detail: "That league is not on this phone." });
  const request = { method, path, body, key: headers["Idempotency-Key"] ?? randomId(), at: new Date() };
  /** @type {{reply: unknown, head?: Head, match?: Exported, deleted?: string}} */
  const done = await ask("POST", "/engine/league", { id, head: { ...head, events: undefined }, matches, request });
  if (!(done.head || done.match || done.deleted)) return done.reply;
  // Another write may have come first, from this tab or another.
  if (JSON.stringify(parts()) !== JSON.stringify({ head, matches })) return answer(method, address, body, headers);
  const { overtaken } = storage;
  if (done.head) keep(`own:${id}`, { ...head, ...done.head });
  if (done.deleted) forget(`own:${id}:${done.deleted}`);
  const { match } = done;
  if (match) {
    const changed = Date.now();
    keep(`own:${id}:${match.id}`, { order: keptIn(id, match.id)[0]?.order ?? changed, changed, match });
  }
  await stored().catch(() => undefined);
  if (storage.overtaken === overtaken) return done.reply;
  await stored(); // by now it has read what the other tab wrote
  return answer(method, address, body, headers);
}

answerOnPhone(answer);
