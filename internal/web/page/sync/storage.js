// What the phone keeps. Plain http has localStorage, and little else.

const prefix = "kibitz:";

/** Holds what the browser would not store, at least until the tab closes. @type {Map<string, string>} */
const unstored = new Map();

/** @template T @param {string} name @returns {T | undefined} */
export function load(name) {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(prefix + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {() => string[]} */
let expendable = () => [];

/** Says what may be dropped when the browser is full. @param {() => string[]} list gives names, the least needed first */
export function setEvictionOrder(list) {
  expendable = list;
}

/** @param {string} name @param {unknown} value */
export function keep(name, value) {
  const text = JSON.stringify(value);
  unstored.delete(name);
  if (store(name, text)) return;
  for (const other of expendable()) {
    if (other === name) break; // the rest are needed more than this is
    forget(other);
    if (store(name, text)) return;
  }
  unstored.set(name, text);
}

/** @param {string} name @returns {number} in characters, or 0 if nothing has that name */
export function sizeOf(name) {
  try {
    return (unstored.get(name) ?? localStorage.getItem(prefix + name) ?? "").length;
  } catch {
    return 0;
  }
}

/** @param {string} name @param {string} text @returns {boolean} */
function store(name, text) {
  try {
    localStorage.setItem(prefix + name, text);
    return true;
  } catch {
    return false;
  }
}

/** Says whether something will outlast the tab. @param {string} name @returns {boolean} */
export const isSafe = (name) => !unstored.has(name);

/** @param {string} name */
export function forget(name) {
  unstored.delete(name);
  try {
    localStorage.removeItem(prefix + name);
  } catch {
    // With storage turned off, there was nothing in it.
  }
}

/** The names that start a certain way, in order. @param {string} start @returns {string[]} */
export function names(start) {
  const all = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) all.add(key.slice(prefix.length));
  } catch {
    // As above.
  }
  return [...all].filter((name) => name.startsWith(start)).sort();
}

/** crypto.randomUUID is missing on plain http. @returns {string} */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((b) => b.toString(16).padStart(2, "0")).join("");
