// Lets the page open with no network. Browsers run this only over https or on localhost.
// It never touches the API: the page keeps what it needs of that by itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The server fills in both.
const version = "/app/VERSION/";
const files = ["FILES"];

worker.addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(version)
      .then((cache) => cache.addAll(files))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter((name) => name !== version).map((name) => caches.delete(name)))),
  );
});

worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (files.includes(pathname)) event.respondWith(pathname === "/" ? freshOrKept() : keptOrFresh(pathname));
});

/** @param {string} path @returns {Promise<Response>} */
async function keptOrFresh(path) {
  return (await caches.match(path)) ?? fetch(path);
}

/** The page itself names the current version, so it is worth a short wait. @returns {Promise<Response>} */
async function freshOrKept() {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), 3000);
  const fresh = await fetch("/", { signal: timeout.signal }).catch(() => undefined);
  return fresh?.ok ? fresh : keptOrFresh("/");
}
