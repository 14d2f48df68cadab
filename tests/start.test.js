// The page before or without the wasm.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, site } from './support/suite.js';

test('a shell in the stored theme paints before the wasm arrives, and then makes way', async (t) => {
  const app = await open(t, null, { settings: { theme: 'dark' } });
  const held = new Promise((hold) => app.page.route('**/*.wasm', hold));
  await app.page.goto(site.url, { waitUntil: 'commit' });
  await app.page.locator('.shell').waitFor();
  const background = await app.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(background, 'rgb(13, 25, 23)');
  await (await held).continue();
  await app.ready();
  assert.equal(await app.page.locator('.shell').count(), 0);
});

test('a browser without JavaScript is told so', async (t) => {
  const app = await open(t, null, { javaScriptEnabled: false });
  await app.page.goto(site.url);
  assert.ok(await app.page.locator('noscript h1').isVisible());
});

test('a browser without WebAssembly is told so', async (t) => {
  const app = await open(t, null, { before: () => delete globalThis.WebAssembly, locale: 'zh-TW' });
  await app.page.goto(site.url);
  await app.says('掃雷遊戲需要 WebAssembly', 'alert');
  app.errors.length = 0;
});

test('a download that fails is reported', async (t) => {
  for (const pattern of ['**/*.wasm', '**/app-*.js']) {
    const app = await open(t, null);
    await app.page.route(pattern, (route) => route.abort());
    await app.page.goto(site.url);
    await app.says('could not be loaded', 'alert');
    app.errors.length = 0;
  }
});
