// Asks the rules a question: of the phone's own engine once that has loaded, and of the server until then.

import { Failure, send } from "../core/api.js";
import { hasServer, mayUseServer } from "../core/version.js";

/** Fires "change" when `ready` does. */
export const engine = Object.assign(new EventTarget(), { ready: false });

/** @type {Worker} */
let worker;
/** Settles with whether the worker loaded. @type {Promise<boolean> | undefined} */
let started;
/** The worker answers in the order that it is asked. @type {((answer?: [number, string]) => void)[]} */
const waiting = [];
let restartMs = 500;

/** @param {boolean} ready */
function setReady(ready) {
  if (engine.ready === ready) return;
  engine.ready = ready;
  engine.dispatchEvent(new Event("change"));
}

/** Loads the engine, unless that is done or under way. @returns {Promise<boolean>} whether it loaded */
export function startEngine() {
  started ??= new Promise((resolve) => {
    const stop = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      started = undefined;
      resolve(false);
      setReady(false);
      for (const settle of waiting.splice(0)) settle();
      restartMs = Math.min(2 * restartMs, 30_000);
      setTimeout(startEngine, restartMs);
    };
    worker = new Worker(new URL("worker.js", import.meta.url));
    worker.onerror = stop;
    worker.onmessage = ({ data }) => {
      if (data === "stopped") return stop();
      if (data !== "ready") return waiting.shift()?.(data);
      performance.mark("engine");
      resolve(true);
      setReady(true);
    };
  });
  return started;
}

/** @template T @param {string} method @param {string} path @param {unknown} body @param {boolean} again @returns {Promise<T>} */
async function askWorker(method, path, body, again) {
  worker.postMessage([method, path, JSON.stringify(body) ?? ""]);
  // A phone that is short of memory ends a worker without a word.
  const silence = setTimeout(() => worker.dispatchEvent(new Event("error")), 15_000);
  /** @type {[number, string] | undefined} */
  const answer = await new Promise((resolve) => waiting.push(resolve));
  clearTimeout(silence);
  if (!answer) return again ? ask(method, path, body, false) : askServer(method, path, body);
  const [status, text] = answer;
  if (status >= 400) throw new Failure(JSON.parse(text));
  return JSON.parse(text);
}

/** @template T @param {string} method @param {string} path @param {unknown} body @returns {Promise<T>} */
async function askServer(method, path, body) {
  // The page's own calls may differ in a newer server.
  if (hasServer && (path.startsWith("/v1/") || (await mayUseServer(60_000)))) return send(method, path, body);
  const detail = "The rules have not loaded on this phone. Check the Wi-Fi, then try again.";
  throw new Failure({ status: 0, type: "no-answer", title: "No answer", detail });
}

/**
 * Like `send`, for /v1/games and /engine. If the server does not answer, it waits for the engine to load.
 * @template [T=unknown] @param {string} method @param {string} path @param {unknown} [body]
 * @param {boolean} [again] whether to ask a new worker if this one stops, which the question itself may have caused
 * @returns {Promise<T>}
 */
export function ask(method, path, body, again = true) {
  if (engine.ready) return askWorker(method, path, body, again);
  return new Promise((resolve, reject) => {
    let answered = false;
    const askHere = async () => {
      const loaded = await startEngine();
      if (loaded && !answered) resolve(askWorker(method, path, body, again));
      answered ||= loaded;
    };
    // Starting the engine at once would slow the first screen.
    const slow = setTimeout(askHere, started ? 0 : 1500);
    /** @type {Promise<T>} */ (askServer(method, path, body))
      .then(resolve, async (/** @type {Failure} */ failure) => {
        if (failure.retryable || failure.problem.status === 413) await askHere();
        reject(failure);
      })
      .finally(() => {
        answered = true;
        clearTimeout(slow);
      });
  });
}
