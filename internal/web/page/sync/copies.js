// The last answer that this phone had for each address, for when the server is away.

/** @import { Match, Night } from "../contract.js" */
import { forget, keep, load, names, sizeOf, storage } from "./storage.js";

/** How many characters of copies are kept. All of them are read before the first screen. */
const budget = 1_000_000;

const nameOf = (/** @type {string} */ path) => `copy:${path}`;

/** The addresses that have copies, latest first. @returns {string[]} */
const latestFirst = () => load("copies") ?? [];

/** @template T @param {string} path @returns {T | undefined} */
export const copyOf = (path) => load(nameOf(path));

/** @param {string} path @param {unknown} value */
export function keepCopy(path, value) {
  const isNew = sizeOf(nameOf(path)) === 0;
  keep("copies", [path, ...latestFirst().filter((other) => other !== path)]);
  keep(nameOf(path), value);
  if (isNew) trim();
}

function trim() {
  let excess = names("copy:").reduce((sum, name) => sum + sizeOf(name), -budget);
  if (excess <= 0) return;
  for (const { path, worth } of leastNeededFirst()) {
    if (excess <= 0 || worth === needed) break;
    excess -= sizeOf(nameOf(path));
    forget(nameOf(path));
  }
  keep(
    "copies",
    latestFirst().filter((path) => sizeOf(nameOf(path)) > 0),
  );
}

const [spare, underWay, needed] = [0, 1, 2];

/** @returns {{path: string, worth: number}[]} every copy, the oldest first among equals */
function leastNeededFirst() {
  const unsentFor = names("unsent-2:").map((name) => /** @type {{match: string} | undefined} */ (load(name))?.match);
  const paths = new Set([...latestFirst(), ...names("copy:").map((name) => name.slice("copy:".length))]);
  return [...paths]
    .reverse()
    .map((path) => ({ path, worth: worthOf(path, unsentFor) }))
    .sort((a, b) => a.worth - b.worth);
}

/** Says whether an address is one that holds no scores, and that a match needs to start or open. @param {string} path */
export const isNeededToOpen = (path) =>
  /^\/v1\/(server|games|leagues\/[^/]+(\/(session|players|house-rules|pad-games|seasons))?)(\?|$)/.test(path);

/** @param {string} path @returns {string | undefined} the address of the match that it belongs to */
const matchIn = (path) => /^\/v1\/leagues\/[^/]+\/matches\/[\w-]+/.exec(path)?.[0];

/** @param {string} path @param {(string | undefined)[]} unsentFor the matches with unsent entries @returns {number} */
function worthOf(path, unsentFor) {
  const match = matchIn(path);
  if (isNeededToOpen(path) || (match && unsentFor.includes(match))) return needed;
  if (/\/matches\?(limit=20|status=in_progress)$/.test(path)) return needed;
  if (/\/nights\/[\w-]+$/.test(path)) return /** @type {Night | undefined} */ (copyOf(path))?.closed ? spare : underWay;
  return match && copiedMatch(match)?.sheet.status === "in_progress" ? underWay : spare;
}

storage.addEventListener("change", () => {
  if (storage.trouble !== "full") return;
  for (const { path, worth } of leastNeededFirst()) if (worth === spare) forget(nameOf(path));
});

/** A match has been read with its entries or without. @param {string} path its address in the API @returns {Match | undefined} */
export const copiedMatch = (path) => copyOf(`${path}?with_entries=true`) ?? copyOf(path);

/** The matches of a league that this phone has copies of, latest first. @param {string} league its address in the API @returns {Match[]} */
export function copiedMatches(league) {
  const paths = latestFirst().flatMap((path) => matchIn(path) ?? []);
  return [...new Set(paths)].filter((path) => path.startsWith(`${league}/`)).flatMap((path) => copiedMatch(path) ?? []);
}
