// axe-core, on every screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, PHONE } from './support/chromium.js';
import { open } from './support/suite.js';
import { tour } from './support/tour.js';

for (const [theme, device] of [
  ['light', DESKTOP],
  ['dark', PHONE],
  ['contrast', DESKTOP],
  ['classic', PHONE],
]) {
  test(`axe-core finds nothing on any screen in the ${theme} theme`, async (t) => {
    const app = await open(t, '', { device, settings: { theme }, reducedMotion: 'reduce' });
    await app.page.evaluate(axe.source);
    await tour(app, async (screen) => {
      const { violations } = await app.page.evaluate(() =>
        globalThis.axe.run({ resultTypes: ['violations'] }),
      );
      const found = violations.map(
        ({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target} ${nodes[0].failureSummary}`,
      );
      assert.deepEqual(found, []);
    });
  });
}
