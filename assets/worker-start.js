// Runs a worker's wasm. The worker's name says which. `worker-messages.d.ts` lists its messages.

/**
 * @typedef {object} Bindings
 * @property {(source: { module_or_path: Response }) => Promise<unknown>} default
 * @property {(request: Uint8Array, post: (reply: Uint8Array) => void, file?: Uint8Array) => void} serve
 */

/** @type {Record<string, string>} */
const BINARIES = { solver: 'worker', files: 'worker_files' };

/** @type {(message: FromWorker) => void} */
const post = (message) => postMessage(message);

const binary = BINARIES[self.name];
/** @type {Promise<Bindings>} */
const script = import(`./${binary}.js`);
script.catch(() => post({ type: 'failed' }));
/** @type {Promise<Bindings> | undefined} */
let loaded;

/**
 * @param {Response} response
 * @returns {Promise<void>}
 */
async function reportDownload(response) {
  const reader = response.body?.getReader();
  while (reader && !(await reader.read()).done) post({ type: 'loading' });
}

/** @returns {Promise<Bindings>} */
async function load() {
  const [bindings, wasm] = await Promise.all([script, fetch(`${binary}_bg.wasm`)]);
  await Promise.all([reportDownload(wasm.clone()), bindings.default({ module_or_path: wasm })]);
  post({ type: 'loaded' });
  return bindings;
}

addEventListener('message', async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    loaded ??= load();
    const bindings = await loaded;
    if (data.type === 'load') return;
    // The browser cannot read a folder, or a file that has since gone. The wasm says so.
    const bytes = await data.file?.arrayBuffer().catch(() => undefined);
    const file = bytes && new Uint8Array(bytes);
    bindings.serve(data.request, (reply) => post({ type: 'reply', reply }), file);
  } catch {
    post({ type: 'failed' });
  }
});
