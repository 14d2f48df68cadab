// Runs a worker's wasm. The worker's name says which. `worker-messages.d.ts` lists its messages.

/**
 * @typedef {object} Bindings
 * @property {(source: { module_or_path: Response }) => Promise<unknown>} default
 * @property {(request: Uint8Array, post: (reply: Uint8Array) => void, file?: Uint8Array, pixels?: Uint8Array, width?: number) => void} serve
 * @property {(file: Uint8Array) => boolean} [mayDecode] Only the reader has this.
 */

/** @type {Record<string, string>} */
const BINARIES = { solver: 'worker', files: 'worker_files', reader: 'worker_reader' };

/** A larger picture is shrunk, since this is the largest canvas on iOS. */
const MOST_CANVAS_PIXELS = 16e6;
/** A picture gives its size within this many bytes. */
const HEADER_BYTES = 8e6;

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

/**
 * @param {Blob} picture
 * @returns {Promise<[Uint8Array, number]>} Its pixels as RGBA, and its width.
 */
async function decode(picture) {
  const bitmap = await createImageBitmap(picture);
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('there is no canvas');
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return [new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width];
}

addEventListener('message', async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    loaded ??= load();
    const bindings = await loaded;
    if (data.type === 'load') return;
    // The browser cannot read a folder, or a file that has since gone. The wasm says so.
    const wanted = bindings.mayDecode ? data.file?.slice(0, HEADER_BYTES) : data.file;
    const bytes = await wanted?.arrayBuffer().catch(() => undefined);
    const file = bytes && new Uint8Array(bytes);
    // The wasm also says why a picture comes with no pixels.
    const picture = file && bindings.mayDecode?.(file) ? data.file : undefined;
    const [pixels, width] = (picture && (await decode(picture).catch(() => undefined))) ?? [];
    bindings.serve(data.request, (reply) => post({ type: 'reply', reply }), file, pixels, width);
  } catch {
    post({ type: 'failed' });
  }
});
