// The service worker, from the page's side.
import { fileInUse } from './languages.js';
import { solverLoaded } from './workers.js';

/** @type {(isInCharge: boolean) => void} Is told of a release that waits, or has taken charge. */
let reportRelease = () => {};
/** @type {ServiceWorkerContainer | undefined} */
let container;

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {void}
 */
function lookForRelease(registration) {
  const { installing, waiting, active } = registration;
  const again = () => lookForRelease(registration);
  if (installing) installing.addEventListener('statechange', again, { once: true });
  else if (waiting && active) reportRelease(false);
}

/**
 * Registers the service worker, and reports new releases for as long as the page lives.
 * @param {typeof reportRelease} report
 * @returns {Promise<void>}
 */
export async function watchReleases(report) {
  [reportRelease, container] = [report, navigator.serviceWorker];
  if (!container) return;
  // The very first service worker taking charge is no new release.
  let isControlled = Boolean(container.controller);
  container.addEventListener('controllerchange', () => {
    if (isControlled) report(true);
    isControlled = true;
  });
  await solverLoaded;
  // If it is refused, the app works all the same while there is a network.
  const registration = await container.register('./sw.js').catch(() => {});
  if (!registration) return;
  lookForRelease(registration);
  registration.addEventListener('updatefound', () => lookForRelease(registration));
  // An installed app can stay open for weeks with no navigation to prompt a check.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    // If the cache was deleted meanwhile, this miss has it filled again.
    fetch(fileInUse()).catch(() => {});
  });
}

/**
 * Asks the waiting release to take charge, unless another tab has done so already.
 * @returns {Promise<void>}
 */
export async function switchRelease() {
  const waiting = (await container?.getRegistration().catch(() => {}))?.waiting;
  if (!waiting) return reportRelease(true);
  waiting.postMessage('take-charge');
  // A page that was loaded past the service worker hears of no change of controller.
  if (!container?.controller) {
    waiting.addEventListener('statechange', () => reportRelease(true), { once: true });
  }
}
