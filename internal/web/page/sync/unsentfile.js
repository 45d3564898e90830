// Unsent matches as a file. What a phone stores belongs to one address of the server, and a file takes it to another.

/** @import { Unsent } from "./outbox.js" */
import { leagueOf, unsentMatches } from "./leagues.js";
import { migrated, migrations } from "./migrate.js";
import { amend } from "./outbox.js";
import { keep, load, names, stored } from "./storage.js";

/**
 * It holds the phone's own values under their own names, so the store's migrations open it in every later release.
 * It holds no key.
 * @param {object[]} scores for a person who opens the file to read @returns {Blob}
 */
export function unsentFile(scores) {
  const about = unsentMatches().flatMap((path) => [`copy:${path}?with_entries=true`, `league:${leagueOf(path)}`]);
  const values = Object.fromEntries([...names("unsent"), ...about].map((name) => [name, load(name)]));
  const text = JSON.stringify({ kibitz_unsent: migrations.length, scores, values }, null, 1);
  return new Blob([text], { type: "application/json" });
}

/** Adds what this phone does not have already. Each write still has its key, and so counts once. @param {Blob} file */
export async function readUnsentFile(file) {
  const found = await valuesIn(file).catch(() => []);
  const isWrite = (/** @type {[string, unknown]} */ [name]) => name.startsWith("unsent");
  /** @type {Unsent[]} */
  const writes = found.filter(isWrite).map(([, write]) => write);
  if (!writes.length || !writes.every(isWhole)) {
    throw new Error('Choose a file that "Save as a file" made, in this version of Kibitz or an earlier one.');
  }
  const added = found.filter(([name]) => /^(unsent|copy:.*=true$|league:)/.test(name) && !load(name));
  for (const [name, value] of added) keep(name, value);
  for (const [, write] of added.filter(isWrite)) amend(write, {});
  await stored();
}

/** @param {Blob} file @returns {Promise<[string, any][]>} */
async function valuesIn(file) {
  const { kibitz_unsent: version, values } = JSON.parse(await file.text());
  const texts = new Map(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
  return version <= migrations.length ? migrated(texts, version).map(([name, text]) => [name, JSON.parse(text)]) : [];
}

/** @param {Unsent} [write] @returns {unknown} */
const isWhole = (write) =>
  write?.id &&
  write.key &&
  write.body?.kind &&
  write.basis?.known &&
  /^\/v1\/leagues\/[\w-]+\/matches\/[\w-]+$/.test(write.match);
