// The speed player's kit, figures and records.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { MOTION, PHONE } from './support/chromium.js';
import { frozen, inStore, openStatistics, statistics } from './support/data.js';
import { EASY, minesOf, SMALL } from './support/deals.js';
import { ROOT } from './support/server.js';
import { open, site, startEasy, winEasy } from './support/suite.js';

const panel = async (app) =>
  Object.fromEntries(
    await app.page.$$eval('.panel dl div', (all) =>
      all.map((pair) => [...pair.children].map((part) => part.textContent)),
    ),
  );

/** Clicks covered cells until the game is over, or has made way for another. */
async function playOut(app) {
  do await app.click(...(await app.coveredCell()));
  while (await app.page.locator('[data-status=playing]').count());
}

/** The key does nothing for a moment after a game, and a test is quicker than a player. */
async function playAgain(app, key) {
  while (await app.page.locator('#result').count()) await app.page.keyboard.press(key);
}

test('the cell size follows the keys, the wheel and the setting, and is remembered', async (t) => {
  const app = await open(t);
  const sizeAfter = async (action) => {
    await action();
    await app.settle();
    return app.cellSize();
  };
  const key = (name) => () => app.page.keyboard.press(name);
  assert.equal(await sizeAfter(key('-')), 44);
  await app.point(5, 5);
  await app.page.keyboard.down('Control');
  for (let notch = 0; notch < 8; notch++) await sizeAfter(() => app.page.mouse.wheel(0, 100));
  await app.page.keyboard.up('Control');
  assert.equal(await sizeAfter(key('3')), 16);
  assert.equal(await sizeAfter(() => app.reload()), 16);
  const board = await app.page.getByRole('grid').boundingBox();
  const counter = await app.page.locator('#mines-left').boundingBox();
  assert.ok(board.y - counter.y - counter.height < 24, 'the counters stay on the board');

  await app.openSheet('Settings');
  await app.page.getByLabel('Cell size').selectOption('64 px');
  assert.equal(await sizeAfter(() => app.closeSheet()), 64);
  await app.click(...(await app.coveredCell()));
  await app.status('playing');
  assert.equal(await sizeAfter(key('0')), 27);
});

test('twenty quick games have nothing between them', async (t) => {
  const app = await open(t, '', MOTION);
  await app.flip(/^Classic rules and look/);
  await app.page.keyboard.press('1');
  const board = await app.page.getByRole('grid').boundingBox();
  for (let game = 0; game < 20; game++) {
    await playOut(app);
    await playAgain(app, game % 2 ? 'Space' : 'Enter');
    await app.untouched();
    assert.equal(await app.page.locator('dialog, .notice, canvas').count(), 0);
    assert.equal(await app.page.evaluate(() => document.getAnimations().length), 0);
    assert.deepEqual(await app.page.getByRole('grid').boundingBox(), board);
  }
  assert.equal((await statistics(app, 'Beginner Classic start')).Games, '20');
  await app.flip(/^Classic rules and look/);
  assert.equal(await app.page.locator('.level').textContent(), 'Beginner No-guess');
  assert.equal(await app.page.locator('html').getAttribute('data-palette'), 'light');
});

test('a second Space that was meant for the board keeps the result', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.page.clock.setFixedTime(Date.now());
  await app.point(0, 0);
  for (const key of ['Space', 'Space']) await app.page.keyboard.press(key);
  await app.settle();
  await app.status('lost');
  await app.page.clock.setFixedTime(Date.now() + 5000);
  await app.page.keyboard.press('Space');
  await app.untouched();
});

test('a loss can restart at once, and flags can be turned off', async (t) => {
  const app = await open(t, '', { device: PHONE });
  await app.flip(/^Restart at once/);
  await app.flip(/^Play without flags/);
  assert.equal(await app.page.getByRole('switch').count(), 0);
  await startEasy(app, (x, y) => app.tap(x, y));
  const position = await app.board();
  await app.click(...minesOf(EASY.layout)[0], 'right');
  await app.shows(position);
  await app.tap(...minesOf(EASY.layout)[0]);
  await app.untouched();
  assert.deepEqual((await statistics(app)).list, ['Lost']);
});

test('the panel keeps 3BV for the end, and estimates the time of a loss', async (t) => {
  const app = await open(t, '', { settings: { speed_figures: true } });
  await startEasy(app);
  await app.click(...minesOf(EASY.layout)[1], 'right');
  await app.page.locator('.panel').waitFor();
  const during = await panel(app);
  assert.deepEqual([during.Clicks, during['3BV'], during['3BV/s']], ['2', '–', '–']);
  assert.match(during.Cleared, /^\d+%$/);
  await app.click(...minesOf(EASY.layout)[0]);
  const after = await panel(app);
  assert.deepEqual([after.Clicks, after['3BV']], ['3', '1/17']);
  assert.match(after['Est. time'], /^[\d.]+ s$/);
  await playAgain(app, 'Space');
  await winEasy(app);
  assert.equal(await app.page.locator('.last-games span').textContent(), 'Streak 1');
  assert.equal(await app.page.locator('.last-games i').count(), 2);
});

test('a win names its records, and the list is sorted and opens a replay', async (t) => {
  const app = await open(t, '', { settings: { speed_figures: true } });
  await startEasy(app);
  for (const mine of minesOf(EASY.layout)) await app.click(...mine, 'right');
  await app.clear(EASY.layout);
  await app.page.keyboard.press('n');
  await winEasy(app);
  for (const record of ['No-flag time', 'Efficiency', 'Best streak'])
    await app.page.locator('#result .record', { hasText: record }).waitFor();

  await openStatistics(app, 'Easy');
  const figures = () => app.page.$$eval('.games .rows', (all) => all.map((row) => row.textContent));
  await app.page.getByLabel('Sort by').selectOption('Efficiency');
  const shares = (await figures()).map((row) => Number(row.match(/(\d+)%/)[1]));
  assert.ok(shares.length === 2 && shares[0] > shares[1], String(shares));
  const scrolled = () => app.page.locator('.sheet-body').evaluate((body) => body.scrollTop);
  const row = app.page.locator('.games .rows button').first();
  await row.hover();
  await app.settle();
  const place = await scrolled();
  await row.click();
  await app.button('Back').click();
  await app.settle();
  assert.deepEqual([place > 0, await scrolled()], [true, place]);
  assert.equal(await app.page.getByLabel('Sort by').inputValue(), 'Efficiency');
  await app.page.getByLabel('Show').selectOption('No-flag wins');
  assert.equal((await figures()).length, 1);
  await app.button('Play the replay').click();
  await app.page.locator('.timeline').waitFor();
});

test('a history with an index of version 1 gets all its records', async (t) => {
  const app = await open(t, null);
  await app.page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  await app.page.goto(`${site.url}blank`);
  const game = JSON.parse(frozen('backup-v1.json')).games[0];
  const page = [...readFileSync(join(ROOT, 'tests/frozen/index-v1.bin'))];
  await app.page.evaluate(
    ([game, page]) => {
      const request = indexedDB.open('minesweeper', 1);
      request.onupgradeneeded = () => {
        const [games, index] = ['games', 'index', 'damaged'].map((name) =>
          request.result.createObjectStore(name),
        );
        games.put(JSON.stringify(game), game.id);
        for (let number = 0; number < 64; number++)
          index.put(Uint8Array.from(number === 1 ? page : [1]), number);
      };
      return new Promise((done) => (request.onsuccess = () => done(request.result.close())));
    },
    [game, page],
  );
  await app.page.goto(site.url);
  await openStatistics(app, '4×4');
  await app.page.locator('.records').getByText('75%').waitFor();
  assert.equal((await inStore(app, 'index', 'get', 1))[0], 2);
});
