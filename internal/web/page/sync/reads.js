// Reading from the server, with the phone's copies to fall back on.

/** @import { Failure, Page } from "../core/api.js" */
import { query, send } from "../core/api.js";
import { copyOf, isNeededToOpen, keepCopy } from "./copies.js";

let lastUnansweredAt = 0;
let oldScores = false;

/** Says whether scores have been read from copies, for want of an answer, since this was last asked. */
export function usedCopies() {
  const used = oldScores;
  oldScores = false;
  return used;
}

/**
 * Reads an address, falling back on the phone's copy if the server is slow or gone.
 * @template [T=unknown] @param {string} path @param {() => Promise<T>} [ask] if a plain GET will not do
 * @returns {Promise<T>}
 */
export async function read(path, ask = () => send("GET", path)) {
  const fresh = ask();
  fresh.then(
    (value) => keepCopy(path, value),
    () => undefined,
  );
  /** @type {T | undefined} */
  const copy = copyOf(path);
  if (!copy) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, Date.now() - lastUnansweredAt < 5000 ? 400 : 2000));
  const answer = await Promise.race([
    slow,
    fresh.catch((/** @type {Failure} */ error) => (error.retryable ? undefined : Promise.reject(error))),
  ]);
  if (!answer) lastUnansweredAt = Date.now();
  if (!answer && !isNeededToOpen(path)) oldScores = true;
  return /** @type {T} */ (answer ?? copy);
}

/** Reads an address again for a screen that is showing, which a copy would not bring up to date. @template [T=unknown] @param {string} path @returns {Promise<T>} */
export async function reread(path) {
  /** @type {T} */
  const value = await send("GET", path);
  keepCopy(path, value);
  return value;
}

/** Reads a list whole. @template T @param {string} path @returns {Promise<T[]>} */
export async function list(path) {
  /** @type {T[]} */
  const items = [];
  for (let cursor = /** @type {string | null} */ (""); cursor !== null; ) {
    /** @type {Page<T>} */
    const page = await read(path + query({ limit: 2000, cursor }));
    items.push(...page.items);
    cursor = page.next_cursor;
  }
  return items;
}
