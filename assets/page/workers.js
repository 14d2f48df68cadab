// Starts the workers. The solver's starts after the first paint, and fetches its wasm as soon as the
// page's own is in, so that the board never waits for it.
(() => {
  /** The service worker waits this long at most for the solver. */
  const PATIENCE_MS = 5000;

  /** @type {Worker | undefined} */
  let early;
  let isLate = false;
  let lineIsFree = () => {};

  /**
   * @param {string} [query]
   * @returns {Worker}
   */
  function start(query = '') {
    const worker = new Worker(`worker-start.js${query}`);
    worker.addEventListener('message', (event) => {
      // That is only the news that it has loaded.
      if (event.data === null) event.stopImmediatePropagation();
      lineIsFree();
    });
    worker.addEventListener('error', (event) => {
      // Or it would reach the window, where it means that the page has failed.
      event.preventDefault();
      if (early === worker) early = undefined;
    });
    return worker;
  }

  new PerformanceObserver(() => {
    // If this fails, the app's own try will too, and the app says so.
    try {
      if (!isLate && !early) early = start();
    } catch {}
  }).observe({ type: 'paint', buffered: true });
  // Capturing on the document, because the `load` of the wasm's preload link goes no further.
  document.addEventListener(
    'load',
    ({ target }) => {
      if (target instanceof HTMLLinkElement && target.as === 'fetch') early?.postMessage(null);
    },
    true,
  );

  const workers = {
    /** @type {Promise<void>} */
    settled: new Promise((done) => {
      lineIsFree = done;
      setTimeout(done, PATIENCE_MS);
    }),

    /** @returns {Worker} */
    solver() {
      const worker = early ?? start();
      [early, isLate] = [undefined, true];
      worker.postMessage(null);
      return worker;
    },

    /**
     * Each task gets a new worker, so that the memory that a large file takes goes with it.
     * @param {Uint8Array} request
     * @param {Blob} [file]
     * @returns {Promise<unknown>} What the worker posts, or `null` if it fails to start.
     */
    askFiles(request, file) {
      const worker = start('?worker_files');
      // A copy, since a view of the wasm's memory would take all of that along.
      worker.postMessage([request.slice(), file]);
      return new Promise((done) => {
        worker.onmessage = ({ data }) => done(data);
        worker.onerror = () => done(null);
      }).finally(() => worker.terminate());
    },
  };
  Object.assign(window, { workers });
})();
