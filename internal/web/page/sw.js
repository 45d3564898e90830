// Opens the page from what sync/offline.js has kept. Browsers run this only over https or on localhost.
// It never touches the API, and knows no version, so it need not change when the page does.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(worker.registration.scope.length);
  if (name.startsWith("app/")) event.respondWith(keptOrFresh(request.url, request));
  else if (request.mode === "navigate" && /^(index\.html)?([?#]|$)/.test(name)) event.respondWith(index(request));
});

/** @param {string} address @param {Request} request @returns {Promise<Response>} */
const keptOrFresh = async (address, request) => (await caches.match(address, { ignoreVary: true })) ?? fetch(request);

/** A reload asks the network first, as it does anywhere else. @param {Request} request @returns {Promise<Response>} */
async function index(request) {
  /** @type {Response | undefined} */
  const fresh = /reload|no-cache/.test(request.cache)
    ? await Promise.race([fetch(request).catch(() => undefined), new Promise((resolve) => setTimeout(resolve, 3000))])
    : undefined;
  return fresh?.ok ? fresh : keptOrFresh("./", request);
}
