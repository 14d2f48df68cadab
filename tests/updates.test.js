// Moving from one release to the next.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { statistics } from './support/data.js';
import { EASY } from './support/deals.js';
import { checkForRelease, installed } from './support/releases.js';
import { DIST } from './support/server.js';
import { openTab, scratch, startEasyInEarnest, winEasy } from './support/suite.js';

const read = (folder, file) => readFileSync(join(folder, file), 'utf8');
const hash = (text) => createHash('sha256').update(text).digest('base64');

// The next release has a new stamp, and one file that changes under the same name.
const [OLD, NEW, NEXT] = [
  read(DIST, 'sw.js').match(/BUILD = '(\w+)'/)[1],
  'next-release',
  join(scratch, 'next'),
];
const manifest = read(DIST, 'manifest.webmanifest');
const nextManifest = manifest.replace('"games"', `"${NEW}"`);
cpSync(DIST, NEXT, { recursive: true });
writeFileSync(join(NEXT, 'manifest.webmanifest'), nextManifest);
for (const file of ['index.html', 'sw.js']) {
  writeFileSync(
    join(NEXT, file),
    read(DIST, file).replace(OLD, NEW).replace(hash(manifest), hash(nextManifest)),
  );
}

/** The release of the page, and of the changed file. */
const releases = (app) =>
  app.page.evaluate(async () => [
    document.querySelector('meta[name=build]').content,
    (await (await fetch('manifest.webmanifest')).json()).categories[0],
  ]);

test('a release is offered between games, and the data and other apps survive it', async (t) => {
  const [app, site] = await installed(t);
  const theirs = ['other-app', `minesweeper ${new URL('/elsewhere/', site.url)} ${OLD}`];
  await app.page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), theirs);
  await startEasyInEarnest(app);
  site.folder = NEXT;
  assert.equal(await checkForRelease(app), 'installed');
  await app.settle();
  assert.equal(await app.button('Update').count(), 0);

  await app.clear(EASY.layout);
  assert.deepEqual(await releases(app), [OLD, 'games']);
  await Promise.all([app.page.waitForEvent('load'), app.button('Update').click()]);
  assert.deepEqual(await releases(app), [NEW, NEW]);
  assert.deepEqual((await statistics(app)).list, ['Won']);
  assert.deepEqual(await app.page.evaluate(() => caches.keys()), [
    ...theirs,
    `minesweeper ${site.url} ${NEW}`,
  ]);
});

test('updating in one tab does not reload a game in another', async (t) => {
  const [idle, site] = await installed(t);
  const playing = await openTab(t, idle.context, site.url);
  const position = await startEasyInEarnest(playing);
  site.folder = NEXT;
  await checkForRelease(idle);
  await Promise.all([idle.page.waitForEvent('load'), idle.button('Update').click()]);
  assert.equal((await releases(playing))[0], OLD);

  await playing.reload();
  assert.deepEqual(await releases(playing), [NEW, NEW]);
  await playing.shows(position);
});

test('a download that is cut, or that mixes releases, leaves one whole version', async (t) => {
  const [app, site] = await installed(t);
  const mixed = (file) => {
    const folder = join(scratch, `stale-${file}`);
    cpSync(NEXT, folder, { recursive: true });
    cpSync(join(DIST, file), join(folder, file));
    return { folder, drops: () => false };
  };
  for (const fault of [
    { folder: NEXT, drops: (file) => file.endsWith('.wasm') },
    mixed('index.html'),
    mixed('manifest.webmanifest'),
  ]) {
    Object.assign(site, fault);
    assert.equal(await checkForRelease(app), 'redundant');
  }
  site.stop();
  await app.page.close();
  const next = await openTab(t, app.context, site.url);
  assert.deepEqual(await releases(next), [OLD, 'games']);
  await winEasy(next);
});
