// Every screen's layout and accessibility. A page's pointer is fixed, so there is one tour by phone
// and one by desktop. All else changes at each stop.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, desktop, PHONE, phone } from './support/chromium.js';
import { layoutFaults } from './support/measure.js';
import { open } from './support/suite.js';
import { tour } from './support/tour.js';
import { show } from './support/views.js';

const layout = (page) => page.evaluate(layoutFaults, { mayScroll: true });
const layoutUnscrolled = (page) => page.evaluate(layoutFaults, { mayScroll: false });

const axeFaults = (options) => (page) =>
  page.evaluate(async (options) => {
    const { violations } = await globalThis.axe.run({ ...options, resultTypes: ['violations'] });
    return violations.map(
      ({ id, nodes: [node] }) => `${id} at ${node.target} ${node.failureSummary}`,
    );
  }, options);
const accessibility = axeFaults({});
/** For a theme that has the light one's markup. */
const colours = axeFaults({ runOnly: ['color-contrast', 'link-in-text-block'] });

/** Each view's name, its settings and its checks. */
const PHONE_VIEWS = [
  ['a phone', PHONE, layoutUnscrolled],
  ['the dark theme', { ...PHONE, theme: 'dark' }, colours],
  ['the classic theme', { ...PHONE, theme: 'classic' }, accessibility],
  ['the smallest phone', phone(320, 480), layout],
  ['the smallest phone on its side', phone(568, 270), layout],
  ['a low window', phone(802, 293), layout],
  ['a tablet', phone(820, 1180), layoutUnscrolled],
  ['200% text', { ...phone(320, 568), text: 32 }, layout],
  ['150% text, in German', { ...phone(320, 568), text: 24, language: 'de' }, layout],
  ['150% text, in Russian', { ...phone(320, 568), text: 24, language: 'ru' }, layout],
  ['150% text, in French', { ...phone(320, 568), text: 24, language: 'fr' }, layout],
  ['a phone with a browser’s bars', { ...phone(390, 664), language: 'zh-Hans' }, layout],
  ['a phone on its side', { ...phone(844, 390), language: 'zh-Hant' }, layoutUnscrolled],
];
const DESKTOP_VIEWS = [
  ['a desktop', DESKTOP, layoutUnscrolled, accessibility],
  ['the contrast theme', { ...DESKTOP, theme: 'contrast' }, colours],
  ['300% zoom', desktop(640, 320), layout],
  ['200% text', { ...DESKTOP, text: 32, language: 'zh-Hans' }, layout],
];

/** A brief notice would otherwise go before every view had seen it. */
function dropLongTimers() {
  const schedule = setTimeout;
  window.setTimeout = (run, ms, ...rest) => schedule(ms > 2000 ? () => {} : run, ms, ...rest);
}

for (const [name, device, views] of [
  ['phone', PHONE, PHONE_VIEWS],
  ['desktop', DESKTOP, DESKTOP_VIEWS],
]) {
  test(`every screen is whole, in reach and accessible in each view of a ${name}`, async (t) => {
    const app = await open(t, '', { device, before: dropLongTimers });
    const { page } = app;
    await page.evaluate(axe.source);
    const faults = [];
    await tour(app, async (screen, mark) => {
      await page.locator(mark).first().waitFor({ state: 'attached' });
      for (const [name, view, ...checks] of views) {
        await show(app, view);
        for (const check of checks)
          faults.push(...(await check(page)).map((fault) => `${screen}, ${name}: ${fault}`));
      }
      await show(app, device);
      assert.ok(await page.locator(mark).count(), `${screen} went away as it was checked`);
    });
    assert.deepEqual(faults, []);
  });
}
