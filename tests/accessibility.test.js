// axe-core, large text and forced colours, on every screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, PHONE, phone } from './support/chromium.js';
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

/** Text that sticks out of the screen, or out of its button. */
function clipped() {
  const root = document.querySelector('dialog') ?? document.body;
  const cut = (node) => {
    const { left, right, width } = node.getBoundingClientRect();
    const spills = node.matches('button, .sheet-body') && node.scrollWidth > node.clientWidth + 1;
    return width > 1 && (spills || left < -1 || right > innerWidth + 1);
  };
  const parts = root.querySelectorAll('button, p, .counter *, h2, label, td, dt, dd, .sheet-body');
  return [...parts]
    .filter((node) => !node.closest('.unseen') && cut(node))
    .map((node) => node.textContent);
}

for (const [name, device, language, size] of [
  ['at 200% on a phone', PHONE, 'en', 32],
  ['at 200% on a desktop', DESKTOP, 'zh-Hans', 32],
  ['320 px wide', phone(320, 568), 'en', 16],
  ['on a phone on its side', phone(844, 390), 'zh-Hant', 16],
]) {
  test(`no text is cut off ${name}`, async (t) => {
    const app = await open(t, '', { device, settings: { language }, reducedMotion: 'reduce' });
    await app.page.addStyleTag({ content: `html { font-size: ${size}px }` });
    await app.settle();
    await tour(app, async (screen) =>
      assert.deepEqual(await app.page.evaluate(clipped), [], screen),
    );
  });
}
