// What the browser and the system may send before the wasm is there to hear it: an offer to
// install, and files.
(() => {
  const { dataset } = document.documentElement;

  /** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
  let offer;

  /**
   * @param {Event} [event]
   * @returns {void}
   */
  function hold(event) {
    offer = event;
    if (offer) dataset.installable = '';
    else delete dataset.installable;
  }

  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the controls.
    event.preventDefault();
    hold(event);
  });
  addEventListener('appinstalled', () => hold());
  addEventListener('minesweeper-install', () => {
    offer?.prompt?.().catch(() => {});
    hold();
  });

  /** @typedef {{ setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void }} Queue */
  addEventListener('minesweeper-listening', () => {
    /** @type {{ launchQueue?: Queue }} */ (window).launchQueue?.setConsumer(async ({ files }) => {
      const detail = await files[0]?.getFile();
      if (detail) dispatchEvent(new CustomEvent('minesweeper-file', { detail }));
    });
  });

  // Unless this is refused, the browser leaves the page to show a dropped file.
  addEventListener('dragover', (event) => {
    event.preventDefault();
    dataset.dropping = '';
  });
  for (const name of ['dragleave', 'drop']) addEventListener(name, () => delete dataset.dropping);
})();
