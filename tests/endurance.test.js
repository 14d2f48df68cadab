// A short run of the random player. `scripts/bench soak` is the long one.
import { test } from 'node:test';
import { MOTION, SERVICE_WORKER, TOUCH_DESKTOP } from './support/chromium.js';
import { CLIPBOARD } from './support/exchange.js';
import { Monkey } from './support/monkey.js';
import { open } from './support/suite.js';

test('a random player meets no error and breaks no invariant', async (t) => {
  const app = await open(t, '', {
    device: TOUCH_DESKTOP,
    settings: { hold_ms: 100 },
    mayLag: true,
    ...CLIPBOARD,
    ...MOTION,
    ...SERVICE_WORKER,
  });
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  const monkey = new Monkey(app, 1);
  // Each kind at least once, however rare it is.
  for (const [kind] of monkey.weights) {
    await monkey.act(kind);
    for (let action = 0; action < 20; action++) await monkey.act();
  }
});
