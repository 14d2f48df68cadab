// Starts a worker's wasm: the solver's, or the one that the query names. Requests wait here while it
// loads, and any failure is told at once. `null` tells the page that the loading is over.

const binary = location.search === '?worker_files' ? 'worker_files' : 'worker';
// Asked for first, so that it does not wait for its script.
const download = fetch(`${binary}_bg.wasm`);
importScripts(`${binary}.js`);

/**
 * @typedef {((source: { module_or_path: Promise<Response> }) => Promise<unknown>) & {
 *   serve(request: Uint8Array, post: (reply: Uint8Array) => void, file: Uint8Array): void }} Bindings
 */
// @ts-expect-error: the script that the build writes declares it.
const bindings = /** @type {Bindings} */ (wasm_bindgen);
const loaded = bindings({ module_or_path: download }).then(
  () => true,
  () => false,
);
loaded.then(() => postMessage(null));

addEventListener('message', async (event) => {
  const [request, file] = /** @type {[Uint8Array, Blob?]} */ (event.data);
  const bytes = file ? await file.arrayBuffer().catch(() => null) : new ArrayBuffer(0);
  if (!bytes) return postMessage('unreadable');
  try {
    if (!(await loaded)) throw new Error('the wasm did not load');
    bindings.serve(request, (reply) => postMessage(reply), new Uint8Array(bytes));
  } catch (error) {
    postMessage(String(error));
  }
});
