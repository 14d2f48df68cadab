// The service worker and installing, from the page's side.
(() => {
  /** @typedef {(isInCharge: boolean) => void} Report Told of a release that waits, or is in charge. */

  /** @type {ServiceWorkerContainer | undefined} */
  let container;
  /** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
  let offer;

  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the controls.
    event.preventDefault();
    offer = event;
  });
  addEventListener('appinstalled', () => {
    offer = undefined;
  });

  /**
   * @param {ServiceWorkerRegistration} registration
   * @param {Report} report
   * @returns {void}
   */
  function lookForRelease(registration, report) {
    const { installing, waiting, active } = registration;
    const again = () => lookForRelease(registration, report);
    if (installing) installing.addEventListener('statechange', again, { once: true });
    else if (waiting && active) report(false);
  }

  const offline = {
    /**
     * Registers the service worker, and reports new releases for as long as the page lives.
     * @param {Report} report
     * @returns {Promise<void>}
     */
    async watch(report) {
      container = navigator.serviceWorker;
      if (!container) return;
      // The very first worker taking charge is no news.
      let controlled = Boolean(container.controller);
      container.addEventListener('controllerchange', () => {
        if (controlled) report(true);
        controlled = true;
      });
      // Its downloads would slow the solver's, which the first click waits for.
      await Reflect.get(window, 'workers').settled;
      // If it is refused, the app works all the same while there is a network.
      const registration = await container.register('./sw.js').catch(() => {});
      if (!registration) return;
      lookForRelease(registration, report);
      registration.addEventListener('updatefound', () => lookForRelease(registration, report));
      // An installed app can stay open for weeks with no navigation to prompt a check.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration.update().catch(() => {});
      });
    },

    /**
     * Asks the waiting release to take charge, unless another tab has done so already.
     * @param {Report} report
     * @returns {Promise<void>}
     */
    async switchRelease(report) {
      const waiting = (await container?.getRegistration().catch(() => {}))?.waiting;
      if (!waiting) return report(true);
      waiting.postMessage('take-charge');
      // A page that was loaded past the worker hears of no change of controller.
      if (!container?.controller) {
        waiting.addEventListener('statechange', () => report(true), { once: true });
      }
    },

    /** @returns {boolean} */
    canInstall: () => Boolean(offer),

    /** @returns {void} */
    install() {
      offer?.prompt?.().catch(() => {});
      offer = undefined;
    },
  };
  Object.assign(window, { offline });
})();
