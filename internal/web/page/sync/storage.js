// What the phone keeps. It is read from the database before the first screen, so that loading needs no wait. What is
// changed in one step is written in one step, straight afterwards, and other tabs then read it.

import { readAll, resultOf, transact } from "./database.js";
import { migrated } from "./migrate.js";

/** Fires "change" when another tab has changed something, and when `trouble` comes or goes. */
export const storage = Object.assign(new EventTarget(), {
  /** Why nothing can be stored just now, if that is so. @type {"" | "full" | "blocked"} */
  trouble: "",
  /** How often this tab's changes to a phone's league were dropped, because another tab had changed it first. */
  overtaken: 0,
});

const announceChange = () => storage.dispatchEvent(new Event("change"));

/** The database, as this tab last saw it. @type {Map<string, string>} */
let onDisk = new Map();
let mustRead = true;

/** The changes that are not on disk yet. An empty text is a deletion. @type {Map<string, string>} */
const unstored = new Map();

const otherTabs = new BroadcastChannel("kibitz");

const textOf = (/** @type {string} */ name) => unstored.get(name) ?? onDisk.get(name) ?? "";

/** @template T @param {string} name @returns {T | undefined} */
export const load = (name) => JSON.parse(textOf(name) || "null") ?? undefined;

/** @param {string} name @param {unknown} value */
export const keep = (name, value) => change(name, JSON.stringify(value) ?? "");

/** @param {string} name */
export const forget = (name) => change(name, "");

/** @param {string} name @returns {number} in characters, or 0 if nothing has that name */
export const sizeOf = (name) => textOf(name).length;

/** Says whether something will outlast the tab. @param {string} name @returns {boolean} */
export const isSafe = (name) => !(storage.trouble && unstored.has(name));

/** The names that start a certain way, in order. @param {string} start @returns {string[]} */
export const names = (start) =>
  [...new Set([...onDisk.keys(), ...unstored.keys()])].filter((name) => name.startsWith(start) && textOf(name)).sort();

/** @param {string} name @param {string} text */
function change(name, text) {
  if (text === textOf(name)) return;
  unstored.set(name, text);
  stored();
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** Resolves once all that was kept so far is on disk, and throws if it cannot be. @returns {Promise<void>} */
export function stored() {
  // The second try has a new connection.
  const done = turn.then(exchange).catch(exchange);
  turn = done.then(
    () => noteTrouble(""),
    (error) => noteTrouble(error?.name === "QuotaExceededError" ? "full" : "blocked"),
  );
  return done;
}

/** @param {typeof storage.trouble} trouble */
function noteTrouble(trouble) {
  if (trouble === storage.trouble) return;
  storage.trouble = trouble;
  announceChange();
}

async function exchange() {
  if (mustRead) await read();
  if (unstored.size) await write();
}

async function read() {
  const before = onDisk;
  const now = await transact("readonly", readAll);
  mustRead = false;
  // A change that is still to be written was made to what this tab saw then, and is merged against that.
  for (const name of unstored.keys()) now.set(name, before.get(name) ?? "");
  onDisk = now;
  if ([...before.keys(), ...now.keys()].some((name) => before.get(name) !== now.get(name))) announceChange();
}

/** Reads the database again. It takes its turn first, so that a read which is under way does not pass for this one. */
function readAgain() {
  turn = turn.then(() => {
    mustRead = true;
  });
  stored();
}

let askedToPersist = false;

async function write() {
  const changes = [...unstored];
  await transact("readwrite", async (store) => {
    const allowed = await unlessOvertaken(store, changes);
    await Promise.all(allowed.map(([name, text]) => put(store, name, text)));
  });
  for (const [name, text] of changes) {
    onDisk.set(name, text);
    if (unstored.get(name) === text) unstored.delete(name);
  }
  otherTabs.postMessage(0);
}

/**
 * A phone's league changes only from what is on disk. Its records refer to each other, so all go or none.
 * @param {IDBObjectStore} store @param {[string, string][]} changes @returns {Promise<[string, string][]>}
 */
async function unlessOvertaken(store, changes) {
  for (const [name, text] of changes) {
    if (!name.startsWith("own:")) continue;
    if ([onDisk.get(name) ?? "", text].includes((await resultOf(store.get(name))) ?? "")) continue;
    storage.overtaken++;
    readAgain();
    return changes.filter(([other]) => !other.startsWith("own:"));
  }
  return changes;
}

/** @param {IDBObjectStore} store @param {string} name @param {string} text */
async function put(store, name, text) {
  let result = text;
  if (name.startsWith("unsent")) {
    if (!askedToPersist) navigator.storage?.persist?.(); // not sooner, since Firefox asks the player
    askedToPersist = true;
    const [seen, theirs] = [onDisk.get(name), await resultOf(store.get(name))];
    if (seen && theirs && theirs !== seen) {
      result = text ? merged(seen, text, theirs) : theirs;
      readAgain();
    }
  }
  if (result) store.put(result, name);
  else store.delete(name);
}

/**
 * An unsent write that two tabs changed at once, with the changes of both.
 * @param {...string} texts as it was, as this tab left it, and as the other did @returns {string}
 */
function merged(...texts) {
  const [seen, mine, theirs] = texts.map((text) => JSON.parse(text));
  for (const field in { ...seen, ...mine }) {
    if (JSON.stringify(mine[field]) !== JSON.stringify(seen[field])) theirs[field] = mine[field];
  }
  return JSON.stringify(theirs);
}

/** Reads what the phone holds. A store that does not work is `trouble`, and the page goes on without it. */
export async function openStorage() {
  otherTabs.onmessage = readAgain;
  document.addEventListener("visibilitychange", () => document.hidden || readAgain()); // a tab that slept may have missed the news
  addEventListener("storage", moveIn); // an earlier release's page may still be open
  stored();
  await turn;
  moveIn();
  keep("opened", Date.now()); // so that a full store is known before there is a score to lose
}

/** Takes over what earlier releases kept in localStorage, and removes it there once it is on disk. */
async function moveIn() {
  const prefix = "kibitz:";
  try {
    const found = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    if (!found.length) return;
    const texts = new Map(found.map(([key, text]) => [key.slice(prefix.length), text]));
    if (sizeOf("copies")) texts.delete("copies"); // an old tab lists only the copies that it has made since
    for (const [name, text] of migrated(texts, 0)) change(name, text);
    announceChange();
    await stored();
    for (const [key, text] of found) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  } catch {
    // Either localStorage is turned off and holds nothing, or it keeps what it has until the next opening.
  }
}

/** crypto.randomUUID is missing on plain http. @returns {string} */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((b) => b.toString(16).padStart(2, "0")).join("");
