// Runs the engine: the server's own Go, as WebAssembly. sync/engine.js is its only caller.

/**
 * Go's script adds `Go`, and the engine adds `answer`.
 * @typedef {object} Additions
 * @property {new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Go
 * @property {(method: string, path: string, body: string) => [number, string]} answer
 */
const scope = /** @type {DedicatedWorkerGlobalScope & Additions} */ (/** @type {unknown} */ (self));

// The server fills in the folder.
const engineFolder = "../ENGINE/";

async function run() {
  const program = fetch(`${engineFolder}engine.wasm`).then((reply) => reply.arrayBuffer());
  importScripts(`${engineFolder}wasm_exec.js`);
  const go = new scope.Go();
  // Not streamed, which would need every static host to know the file's type.
  const { instance } = await WebAssembly.instantiate(await program, go.importObject);
  const running = go.run(instance);
  scope.onmessage = ({ data: [method, path, body] }) => postMessage(scope.answer(method, path, body));
  postMessage("ready");
  await running;
}

run().finally(() => postMessage("stopped"));
