// Keeps the page's files, so that it opens with no server, and switches to a new version once that is kept whole.
// Over https and on localhost they go in a cache that sw.js answers from. Plain http has only the browser's own cache.

import { checkVersion, filesIn, ownFiles, version } from "../core/version.js";
import { app, update } from "../core/view.js";
import { startEngine } from "./engine.js";
import { stored } from "./storage.js";

/**
 * Whether this page would open and score with no server, once that is known, and whether a newer one is kept.
 * @type {{ready?: boolean, canSwitch?: boolean}}
 */
export const offline = {};

const folder = new URL(".", location.href).pathname;

/** Resolves with the service worker, if there can be one. @type {Promise<unknown> | undefined} */
let serviceWorker;

/** @param {string} files @returns {Promise<Cache | undefined>} where that version is kept, unless in the browser's cache */
const cacheFor = async (files) => ((await serviceWorker) ? caches.open(folder + files) : undefined);

/** @param {string} file @param {Cache} [cache] @returns {Promise<Response | undefined>} */
async function keptCopy(file, cache) {
  if (cache) return cache.match(file);
  const reply = await fetch(file, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
  // The browser opens a copy without asking only while it is fresh, and a static host makes that minutes.
  return /max-age=\d{7}/.test(reply?.headers.get("Cache-Control") ?? "") ? reply : undefined;
}

/** @param {string} files @param {Cache} [cache] @returns {Promise<string[]>} those not kept, and "./" last if it is not */
async function missing(files, cache) {
  const lacking = [];
  for (const file of files.split(" ")) {
    const copy = await keptCopy(file, cache);
    if (copy) copy.body?.cancel();
    else lacking.push(file);
  }
  const index = await (await keptCopy("./", cache))?.text();
  return filesIn(index ?? "") === files ? lacking : [...lacking, "./"];
}

/** Fetches what is missing of a version, or throws. Its index comes last, since that is what makes it open. @param {string} files */
async function keepVersion(files) {
  const cache = await cacheFor(files);
  for (const file of await missing(files, cache)) {
    const isIndex = file === "./";
    const reply = await fetch(file, { cache: isIndex ? "reload" : "default" });
    // A Wi-Fi sign-in page answers for any address, as do some hosts for a file that they lack.
    const isRight = isIndex
      ? filesIn(await reply.clone().text()) === files
      : reply.ok && !reply.headers.get("Content-Type")?.includes("html");
    if (!isRight) throw new Error(file);
    await (cache ? cache.put(file, reply) : reply.arrayBuffer());
  }
  for (const name of cache ? await caches.keys() : []) {
    if (name.startsWith(`${folder}app/`) && name !== folder + files) await caches.delete(name);
  }
}

/** @param {string} files @returns {Promise<boolean>} */
const isKept = async (files) => !(await missing(files, await cacheFor(files))).length;

let busy = false;

/** Works out whether this page is ready, and fetches what the latest version lacks. A failure waits for the next check. */
async function refresh() {
  if (busy) return;
  busy = true;
  try {
    // The engine goes first, or both would download it.
    const hasEngine = version.latest === ownFiles && (await startEngine());
    offline.ready ||= hasEngine && (await isKept(ownFiles));
    update();
    if (!(await checkVersion(60_000))) return;
    const { latest } = version;
    if (latest === ownFiles && offline.ready) return;
    await keepVersion(latest);
    offline.ready = hasEngine && (await isKept(ownFiles));
    offline.canSwitch = latest !== ownFiles;
    switchIfSafe();
  } finally {
    busy = false;
    update();
  }
}

const tryRefresh = () => refresh().catch(() => undefined);

let touched = false;

const isFillingIn = () => touched && app.querySelector("form");

function switchIfSafe() {
  if (offline.canSwitch && !isFillingIn()) switchVersion(true);
}

/** @param {boolean} [unasked] */
export async function switchVersion(unasked) {
  try {
    // Once is enough: a reload that brought the old page back would do so for ever.
    if (unasked && sessionStorage.getItem("switched") === ownFiles + version.latest) return;
    // On plain http a reload with no server ends on the browser's error page.
    if (!(await checkVersion(1000))) return;
    await stored();
    if (unasked && isFillingIn()) return;
    sessionStorage.setItem("switched", ownFiles + version.latest);
    location.reload();
  } catch {
    version.mustStay = true;
  }
}

for (const type of ["click", "input"]) {
  addEventListener(type, () => {
    touched = true;
  });
}

/** Call it once the first screen is showing. */
export function keepOffline() {
  const workers = navigator.serviceWorker;
  serviceWorker = workers?.register("sw.js").then(
    () => workers.ready,
    () => workers.controller,
  );
  addEventListener("hashchange", () => {
    touched = false;
    switchIfSafe();
  });
  version.addEventListener("checked", tryRefresh);
  document.addEventListener("visibilitychange", () => checkVersion(1000));
  setInterval(
    () => document.hidden || checkVersion(offline.ready && version.latest === ownFiles ? 300_000 : 10_000),
    5000,
  );
  tryRefresh();
}
