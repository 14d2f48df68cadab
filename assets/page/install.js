// The browser's offer to install the app. It can come before the page's wasm has.

/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installOffer;

addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner would cover the controls.
  event.preventDefault();
  installOffer = event;
});
addEventListener('appinstalled', () => {
  installOffer = undefined;
});

/** @returns {boolean} */
export function canInstall() {
  return Boolean(installOffer);
}

/** @returns {void} */
export function install() {
  installOffer?.prompt?.().catch(() => {});
  installOffer = undefined;
}
