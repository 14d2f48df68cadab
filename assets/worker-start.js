// Starts the worker's wasm. Requests wait here while it loads, and any failure is told at once.

importScripts('worker.js');

/**
 * @typedef {((source: { module_or_path: string }) => Promise<unknown>) & {
 *   serve(request: Uint8Array, post: (reply: Uint8Array) => void): void }} Bindings
 */
// @ts-expect-error: worker.js, which the build writes, declares it.
const bindings = /** @type {Bindings} */ (wasm_bindgen);
const loaded = bindings({ module_or_path: 'worker_bg.wasm' }).then(
  () => true,
  () => false,
);

addEventListener('message', async (event) => {
  try {
    if (!(await loaded)) throw new Error('the wasm did not load');
    bindings.serve(event.data, (reply) => postMessage(reply));
  } catch (error) {
    postMessage(String(error));
  }
});
