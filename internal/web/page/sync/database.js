// The phone's IndexedDB: one table of JSON texts, by name.

import { migrated, migrations } from "./migrate.js";

const table = "values";

/** A frozen tab can hold the database up for good, and that must be said. */
const patienceMs = 8000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("kibitz", migrations.length);
    request.onupgradeneeded = async ({ oldVersion }) => {
      const store = oldVersion ? request.transaction?.objectStore(table) : request.result.createObjectStore(table);
      const texts = await readAll(/** @type {IDBObjectStore} */ (store));
      store?.clear();
      for (const [name, text] of migrated(texts, oldVersion)) store?.put(text, name);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onversionchange = () => database.close(); // or a newer page in another tab could not open it
      resolve(database);
    };
    request.onerror = () => reject(request.error);
    setTimeout(reject, patienceMs);
  });

/**
 * Does some work as a whole or not at all, and settles once it is on disk.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work @returns {Promise<T>}
 */
export async function transact(mode, work) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(table, mode, { durability: "strict" });
    return await new Promise((resolve, reject) => {
      // Safari freezes a page that is left, and a transaction that it leaves open holds up every other page's.
      const abort = () => transaction.abort();
      addEventListener("pagehide", abort);
      const stopWatching = () => removeEventListener("pagehide", abort);
      transaction.onabort = () => {
        stopWatching();
        reject(transaction.error);
      };
      work(transaction.objectStore(table))
        .then((result) => {
          stopWatching();
          transaction.oncomplete = () => resolve(result);
          transaction.commit();
        })
        .catch(reject);
      setTimeout(reject, patienceMs);
    });
  } catch (error) {
    connection = undefined; // Safari cuts the connection of a page that has slept
    throw error;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });

/** @param {IDBObjectStore} store @returns {Promise<Map<string, string>>} */
export async function readAll(store) {
  const [names, texts] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  return new Map(names.map((name, i) => [String(name), texts[i]]));
}
