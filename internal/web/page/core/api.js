/** @import { Problem } from "../contract.js" */
import { copyOf, isGroundwork, keepCopy } from "../sync/copies.js";
import { messageOf } from "./words.js";

/** One page of a list. @template T @typedef {{items: T[], next_cursor: string | null}} Page */

/** A request that failed. Its status is 0 if no answer came. */
export class Failure extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(messageOf(problem));
    this.problem = problem;
    /** Whether sending the same again could work. */
    this.passing = problem.status === 0 || problem.status === 429 || problem.status >= 500;
  }
}

/** @param {unknown} error @returns {boolean} */
export const isGone = (error) => error instanceof Failure && error.problem.status === 404;

/** What another phone has deleted, or whose first answer was lost, is deleted all the same. @param {unknown} error */
export function unlessGone(error) {
  if (!isGone(error)) throw error;
}

/** @type {Problem} */
const noAnswer = {
  status: 0,
  type: "no-answer",
  title: "No answer",
  detail: "Kibitz cannot be reached. Check the Wi-Fi, then try again.",
};

/** Five minutes, and five seconds more for each megabyte. @param {Blob} file @returns {number} */
const patienceFor = (file) => 300_000 + file.size / 200;

/**
 * Sends a request. The caller names the reply's type, from the contract.
 * @template [T=unknown]
 * @param {string} method @param {string} path @param {unknown} [body] @param {Record<string, string>} [headers]
 * @returns {Promise<T>}
 */
export async function send(method, path, body, headers = {}) {
  const isFile = body instanceof Blob;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), isFile ? patienceFor(body) : 12_000);
  let response;
  /** @type {unknown} */
  let reply;
  try {
    response = await fetch(path, {
      method,
      body: isFile ? body : JSON.stringify(body),
      signal: patience.signal,
      headers: { "Content-Type": "application/json", ...headers },
    });
    // A Wi-Fi sign-in page answers 200 too, but not in JSON, so it never passes for "saved".
    reply = response.status === 204 ? {} : await response.json();
  } catch {
    throw new Failure(noAnswer);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Failure(isProblem(reply) ? reply : noAnswer);
  return /** @type {T} */ (reply);
}

/** @param {unknown} reply @returns {reply is Problem} */
const isProblem = (reply) => reply instanceof Object && "detail" in reply && Boolean(reply.detail);

/**
 * A query string of the values that are set.
 * @param {Record<string, string | number | boolean | undefined>} values @returns {string}
 */
export function query(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text && `?${text}`;
}

let lastSilence = 0;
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
  const slow = new Promise((resolve) => setTimeout(resolve, Date.now() - lastSilence < 5000 ? 400 : 2000));
  const answer = await Promise.race([
    slow,
    fresh.catch((/** @type {Failure} */ error) => (error.passing ? undefined : Promise.reject(error))),
  ]);
  if (!answer) lastSilence = Date.now();
  if (!answer && !isGroundwork(path)) oldScores = true;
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
