// Runs a worker's wasm. The worker's name says which.
//
// It takes `[request, file]`, or `null`, which only loads the wasm. It posts:
// - `false` for each sign of life while it loads, and `true` once it has;
// - a `Uint8Array` for each of the wasm's replies;
// - a string if it has failed.
//
// A tab of the first release starts this as a classic script with no name. So there is no static
// import here, and that tab gets the reply that asks it to reload.

/**
 * @typedef {object} Bindings
 * @property {(source: { module_or_path: Response }) => Promise<unknown>} default
 * @property {(request: Uint8Array, post: (reply: Uint8Array) => void, file?: Uint8Array) => void} serve
 */

/** @type {Record<string, string | undefined>} */
const BINARIES = { solver: 'worker', files: 'worker_files' };
const OTHER_VERSION = Uint8Array.of(0);

const binary = BINARIES[self.name];
/** @type {Promise<Bindings> | undefined} */
const script = binary ? import(`./${binary}.js`) : undefined;
script?.catch((error) => postMessage(String(error)));
/** @type {Promise<Bindings> | undefined} */
let loaded;

/**
 * @param {Response} response
 * @returns {Promise<void>}
 */
async function reportDownload(response) {
  const reader = response.body?.getReader();
  while (reader && !(await reader.read()).done) postMessage(false);
}

/**
 * @param {Promise<Bindings>} script
 * @returns {Promise<Bindings>}
 */
async function load(script) {
  const [bindings, wasm] = await Promise.all([script, fetch(`${binary}_bg.wasm`)]);
  await Promise.all([reportDownload(wasm.clone()), bindings.default({ module_or_path: wasm })]);
  postMessage(true);
  return bindings;
}

addEventListener('message', async ({ data }) => {
  if (!script) return data && postMessage(OTHER_VERSION);
  try {
    loaded ??= load(script);
    const bindings = await loaded;
    if (!data) return;
    const [request, file] = /** @type {[Uint8Array, Blob?]} */ (data);
    // The browser cannot read a folder, or a file that has since gone. The wasm says so.
    const bytes = await file?.arrayBuffer().catch(() => undefined);
    bindings.serve(request, (reply) => postMessage(reply), bytes && new Uint8Array(bytes));
  } catch (error) {
    postMessage(String(error));
  }
});
