// The site as it ships: its weight, its archive, its policy, and its manners while it loads or idles.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sizes } from '../scripts/sizes.js';
import { DESKTOP, MOTION, PHONE, SERVICE_WORKER } from './support/chromium.js';
import { ARCHIVE, DIST, serve } from './support/server.js';
import {
  open,
  openProfile,
  openWithClock,
  scratch,
  site,
  startEasy,
  winEasy,
} from './support/suite.js';

const pngSize = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

test('every download of code is weighed, and is under its ceiling', () => {
  const parts = sizes(DIST);
  for (const { name, bytes, budget } of parts)
    assert.ok(bytes > 0 && bytes <= budget, `${name}: ${bytes} bytes`);
  const code = readdirSync(DIST).filter(
    (file) => /\.(js|wasm|css)$/.test(file) && file !== 'sw.js',
  );
  assert.deepEqual(
    code.filter((file) => !parts.some(({ files }) => files.includes(file))),
    [],
  );
});

test("a game needs no worker but the solver's", async (t) => {
  const own = await serve();
  t.after(own.stop);
  own.drops = (file) => file.startsWith('worker_') && file !== 'worker_bg.wasm';
  await winEasy(await open(t, '', { url: own.url }));
});

for (const base of ['/', '/games/mines/']) {
  test(`the archive, unpacked at ${base}, installs and plays offline, asking no other origin`, async (t) => {
    const own = await serve(base);
    t.after(own.stop);
    own.folder = join(scratch, `site${base.length}`);
    mkdirSync(own.folder);
    execFileSync('tar', ['-xzf', ARCHIVE, '-C', own.folder]);
    const app = await openProfile(t, null);
    const requests = [];
    app.context.on('request', (request) => requests.push(request.url()));
    await app.page.goto(own.url);
    await app.page.waitForFunction(() => navigator.serviceWorker.controller);

    assert.deepEqual((await app.cdp.send('Page.getInstallabilityErrors')).installabilityErrors, []);
    const { errors, data } = await app.cdp.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    const { icons, screenshots, shortcuts } = JSON.parse(data);
    assert.ok(icons.some((icon) => icon.purpose === 'maskable'));
    for (const { src, sizes } of [...icons, ...screenshots]) {
      const png = Buffer.from(await (await fetch(own.url + src)).arrayBuffer());
      assert.equal(pngSize(png), sizes, src);
    }

    own.stop();
    await app.cdp.send('Network.clearBrowserCache');
    await app.page.goto(`${own.url}index.html?from=home`);
    await app.reload();
    await winEasy(app);
    await app.openSheet('Files and backups');
    await app.button(/^Export games/).click();
    await app.says('Exported 1 game');
    await app.page.goto(new URL(shortcuts[0].url, own.url).href);
    await app.page.locator('.level', { hasText: 'Daily' }).waitFor();
    assert.ok(requests.length > 3);
    assert.deepEqual(
      requests.filter((url) => !url.replace('blob:', '').startsWith(new URL(own.url).origin)),
      [],
    );
  });
}

test('a chat that reads the page finds a title, a description and a picture', async (t) => {
  const app = await open(t, null, { javaScriptEnabled: false });
  await app.page.goto(site.url);
  const tag = (name) => app.page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  assert.equal(await tag('title'), 'Minesweeper');
  assert.match(await tag('description'), /never makes you guess/);
  const picture = (await tag('image')).slice(process.env.SITE_URL?.length ?? 0);
  assert.equal(
    pngSize(readFileSync(join(DIST, picture))),
    `${await tag('image:width')}x${await tag('image:height')}`,
  );
});

test('the policy refuses an inline script, and another origin', async (t) => {
  const [app, other] = [await open(t), await serve()];
  t.after(other.stop);
  const refused = await app.page.evaluate(async (url) => {
    const refusal = () =>
      new Promise((done) =>
        addEventListener('securitypolicyviolation', (event) => done(event.effectiveDirective)),
      );
    const script = refusal();
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = 1' }),
    );
    const refused = [await script];
    const connection = refusal();
    fetch(url).catch(() => {});
    return [...refused, await connection, window.ran];
  }, other.url);
  assert.deepEqual(refused, ['script-src-elem', 'connect-src', undefined]);
  await app.settle();
  app.errors.length = 0;
});

test('the menu offers installation once the browser does', async (t) => {
  const app = await open(t);
  await app.button('Menu').click();
  assert.equal(await app.button('Install the app').count(), 0);
  await app.closeSheet();
  await app.page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await app.openSheet('Install the app');
  await app.page.waitForFunction(() => window.prompted);
});

for (const device of [PHONE, DESKTOP]) {
  test(`nothing shifts as the app starts, ${device.viewport.width} px wide`, async (t) => {
    const app = await open(t, null, { device, ...MOTION });
    const held = new Promise((hold) => app.page.route('**/app-*.wasm', hold));
    await app.page.goto(site.url, { waitUntil: 'commit' });
    const shell = await app.page.locator('.shell .minefield').boundingBox();
    await app.frames();
    await (await held).continue();
    await app.ready();
    await app.settle();
    const board = await app.page.locator('.minefield').boundingBox();
    for (const side in shell) assert.ok(Math.abs(shell[side] - board[side]) <= 1, side);
    const shifts = await app.page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().length;
    });
    assert.equal(shifts, 0);
  });
}

test('an idle page sets no timer, asks for no frame and runs no animation', async (t) => {
  // A page does wake at midnight.
  const app = await openWithClock(t, null, {
    time: '2026-12-25T09:00:00Z',
    timezoneId: 'UTC',
    ...MOTION,
    ...SERVICE_WORKER,
  });
  await app.page.addInitScript(() => {
    window.wakings = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name];
      const counted =
        (run) =>
        (...values) => {
          window.wakings++;
          run(...values);
        };
      window[name] = (run, ...rest) => schedule(counted(run), ...rest);
    }
  });
  await app.page.goto(site.url);
  await app.ready();
  const wakingsInAnHour = async () => {
    await app.page.clock.runFor(30_000);
    await app.page.evaluate(() => Promise.all(document.getAnimations().map((it) => it.finished)));
    const before = await app.page.evaluate(() => window.wakings);
    await app.page.clock.fastForward('01:00:00');
    return (await app.page.evaluate(() => window.wakings)) - before;
  };
  assert.equal(await wakingsInAnHour(), 0, 'before a game');
  await startEasy(app);
  assert.ok((await wakingsInAnHour()) > 0, "a game's clock does tick");
  await app.page.keyboard.press('p');
  assert.equal(await wakingsInAnHour(), 0, 'paused');
});
