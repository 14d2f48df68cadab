// Starts and stops the workers. `worker-messages.d.ts` lists their messages.

/** @typedef {'solver' | 'files' | 'reader'} Name */

/** The service worker waits this long at most for the solver. */
const PATIENCE_MS = 5000;

/** @type {Map<Name, Worker>} */
const workers = new Map();
/** @type {Set<Name>} The workers whose wasm has arrived. */
const loaded = new Set();
/** @type {Map<Name, (message: FromWorker) => void>} */
const listeners = new Map();
let onSolverLoaded = () => {};

/** @type {Promise<void>} Resolves once other downloads would no longer delay the solver. */
export const solverLoaded = new Promise((resolve) => {
  onSolverLoaded = resolve;
  setTimeout(resolve, PATIENCE_MS);
});

/**
 * @param {Name} name
 * @param {FromWorker} message
 * @returns {void}
 */
function receive(name, message) {
  if (message.type !== 'loading') onSolverLoaded();
  if (message.type === 'loaded') loaded.add(name);
  if (message.type === 'failed') stop(name);
  listeners.get(name)?.(message);
}

/**
 * Starts the worker, unless it is running.
 * @param {Name} name
 * @returns {Worker | undefined}
 */
function start(name) {
  if (workers.has(name)) return workers.get(name);
  try {
    const worker = new Worker('worker-start.js', { type: 'module', name });
    worker.onmessage = ({ data }) => receive(name, data);
    worker.onerror = (event) => {
      event.preventDefault();
      receive(name, { type: 'failed' });
    };
    workers.set(name, worker);
    return worker;
  } catch {
    queueMicrotask(() => receive(name, { type: 'failed' }));
    return undefined;
  }
}

/**
 * @param {Name} name
 * @param {(message: FromWorker) => void} listener
 * @returns {void}
 */
export function listen(name, listener) {
  listeners.set(name, listener);
}

/**
 * @param {Name} name
 * @param {Uint8Array} request
 * @param {Blob} [file]
 * @returns {void}
 */
export function post(name, request, file) {
  // A copy, since a view of the wasm's memory would take all of that along.
  start(name)?.postMessage({ type: 'request', request: request.slice(), file });
  // The download may have begun before this request, and be silent for now.
  if (!loaded.has(name)) queueMicrotask(() => listeners.get(name)?.({ type: 'loading' }));
}

/**
 * @param {Name} name
 * @returns {void}
 */
export function stop(name) {
  workers.get(name)?.terminate();
  workers.delete(name);
  loaded.delete(name);
}

/** @returns {void} */
export function prepareSolver() {
  start('solver')?.postMessage({ type: 'load' });
}
