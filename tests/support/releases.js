// An installed app, and the arrival of another release at its address.
import { SERVICE_WORKER } from './chromium.js';
import { setHidden } from './data.js';
import { DIST, serve } from './server.js';
import { open } from './suite.js';

/** Serves the site in `folder` and installs it. Returns the app and its server. */
export async function installed(t, folder = DIST) {
  const site = await serve('/mines/');
  site.folder = folder;
  t.after(site.stop);
  const app = await open(t, '', { url: site.url, ...SERVICE_WORKER });
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  return [app, site];
}

/** Comes back to the app, which then looks for a release. Returns how the download ended. */
export async function checkForRelease(app) {
  const check = await app.page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const next = (target, event) => new Promise((done) => target.addEventListener(event, done));
    const ended = next(registration, 'updatefound').then(() =>
      next(registration.installing, 'statechange'),
    );
    return { ended: ended.then((event) => event.target.state) };
  });
  await setHidden(app, false);
  return check.evaluate(({ ended }) => ended);
}
