// Starts a worker's wasm: the solver's, or the one that the query names. It loads at the first
// message, which may be a `null` that asks for nothing else, and answers `null` once it has.
// Requests wait here meanwhile, and any failure is told at once.

const binary = location.search === '?worker_files' ? 'worker_files' : 'worker';
importScripts(`${binary}.js`);

/**
 * @typedef {((source: { module_or_path: string }) => Promise<unknown>) & {
 *   serve(request: Uint8Array, post: (reply: Uint8Array) => void, file: Uint8Array): void }} Bindings
 */
// @ts-expect-error: the script that the build writes declares it.
const bindings = /** @type {Bindings} */ (wasm_bindgen);
/** @type {Promise<boolean> | undefined} */
let loaded;

addEventListener('message', async (event) => {
  loaded ??= bindings({ module_or_path: `${binary}_bg.wasm` })
    .then(
      () => true,
      () => false,
    )
    .finally(() => postMessage(null));
  if (event.data === null) return;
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
