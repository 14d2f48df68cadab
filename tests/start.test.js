// The page before or without its downloads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setHidden } from './support/data.js';
import { installed } from './support/releases.js';
import { serve } from './support/server.js';
import { open, openWithClock, site, winEasy } from './support/suite.js';

test('a shell in the stored theme paints before the wasm arrives, and then makes way', async (t) => {
  const app = await open(t, null, { settings: { theme: 'dark' } });
  const held = new Promise((hold) => app.page.route('**/*.wasm', hold));
  await app.page.goto(site.url, { waitUntil: 'commit' });
  await app.page.locator('.shell').waitFor();
  const background = await app.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(background, 'rgb(13, 25, 23)');
  assert.equal(await app.page.getByRole('gridcell').count(), 0);
  await (await held).continue();
  await app.ready();
  assert.equal(await app.page.locator('.shell').count(), 0);
});

test('a first visit by link shows how much has arrived, and no board but its own', async (t) => {
  const own = await serve();
  t.after(own.stop);
  own.stalls = (file) => file.endsWith('.wasm');
  const app = await open(t, null);
  await app.page.goto(`${own.url}#daily`, { waitUntil: 'commit' });
  await app.page.waitForFunction(() => document.querySelector('progress')?.position > 0.49);
  assert.ok(await app.page.getByRole('progressbar').evaluate((bar) => bar.position < 0.51));
  assert.equal(await app.page.getByRole('gridcell').count(), 0);
  await app.page.close();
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

test('a language that stalls half-way is asked for again', async (t) => {
  const own = await serve();
  t.after(own.stop);
  let requests = 0;
  own.stalls = (file) => file.startsWith('locales/') && requests++ === 0;
  const app = await open(t, '', { url: own.url });
  assert.equal(await app.page.title(), 'Minesweeper');
  assert.equal(await app.button('Menu').count(), 1);
});

test('a download that stalls is explained, and the app still starts if it comes', async (t) => {
  const app = await openWithClock(t, null);
  const held = new Promise((hold) => app.page.route('**/app-*.wasm', hold));
  await app.page.goto(site.url, { waitUntil: 'commit' });
  await app.page.waitForFunction(() => document.documentElement.dataset.browserLanguages);
  await app.page.clock.fastForward(15_000);
  await app.says('taking long to load', 'alert');
  await (await held).continue();
  await app.ready();
  assert.equal(await app.page.locator('.stopped').count(), 0);
});

test('a solver that is silent for 17 s of its download is waited for', async (t) => {
  const app = await openWithClock(t, null);
  const routes = [];
  const asked = new Promise((done) =>
    app.context.route('**/worker_bg.wasm', (route) => done(routes.push(route))),
  );
  await app.page.goto(`${site.url}#new=10x10x16`);
  await Promise.all([app.ready(), asked]);
  await app.page.mouse.click(...Object.values(await app.centre(5, 5)));
  await app.status('dealing');
  await app.page.clock.runFor(17_000);
  assert.equal(routes.length, 1);
  await routes[0].continue();
  await app.status('playing');
  assert.equal(await app.page.locator('.notice').count(), 0);
});

test('with the solver blocked, Start in Learn says so in the sheet', async (t) => {
  const app = await open(t, null);
  await app.context.route('**/worker_bg.wasm', (route) => route.abort());
  await app.page.goto(site.url);
  await app.openSheet('Learn');
  await app.button('Start').click();
  await app.page.getByRole('dialog').getByText('the solver did not load').waitFor();
  app.errors.length = 0;
});

for (const [when, comeBack] of [
  ['a reload', (app) => app.reload()],
  ['a return to its tab', (app) => setHidden(app, false)],
]) {
  test(`a cache that another app deleted is filled again at ${when}`, {
    timeout: 30_000,
  }, async (t) => {
    const [app, own] = await installed(t);
    const cached = () =>
      app.page.evaluate(async () => {
        const [name] = await caches.keys();
        const requests = name ? await (await caches.open(name)).keys() : [];
        return requests.map(({ url }) => url).sort();
      });
    const whole = await cached();
    await app.page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await comeBack(app);
    while ((await cached()).length < whole.length) await app.frames();
    assert.deepEqual(await cached(), whole);
    own.stop();
    await app.reload();
    await winEasy(app);
  });
}
