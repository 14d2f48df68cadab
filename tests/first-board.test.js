// A first visit: the starter plays until the page's wasm arrives, and the page takes the game over.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, phone } from './support/chromium.js';
import { openStatistics, setHidden } from './support/data.js';
import { EASY, minesOf } from './support/deals.js';
import { open, site, startEasy } from './support/suite.js';

const [MINE, OTHER_MINE] = minesOf(EASY.layout);

/** Holds back each of `files`, until the function of that name is called. */
async function visit(t, options, files = ['app']) {
  const [app, release] = [await open(t, null, options), {}];
  for (const file of files) {
    const released = new Promise((done) => (release[file] = done));
    await app.page.route(`**/${file}-*.wasm`, (route) =>
      released.then(() => route.continue()).catch(() => {}),
    );
  }
  await app.page.goto(site.url, { waitUntil: 'commit' });
  await app.page
    .locator(files.includes('starter') ? '.cell' : '.carrier[style]')
    .first()
    .waitFor();
  const handOver = async () => {
    release.app();
    await app.ready();
    await app.settle();
  };
  return { app, release, handOver };
}

/** Each part's marks, text, box and look. */
const markup = (app) =>
  app.page.$$eval('.board, .row, .cell, #mines-left, .counter .icon', (parts) =>
    parts.map((part) => {
      const { color, backgroundColor, backgroundImage, fontSize } = getComputedStyle(part);
      // The cell that was played last has a pose, for its animation.
      const { pose: _, ...marks } = part.dataset;
      return [
        [part.tagName, part.getAttribute('class'), part.role, marks, part.textContent],
        [part.getBoundingClientRect().toJSON(), color, backgroundColor, backgroundImage, fontSize],
      ];
    }),
  );

for (const device of [PHONE, phone(320, 568), phone(844, 390), DESKTOP]) {
  const { width, height } = device.viewport;
  test(`the starter's markup is the page's, at ${width}x${height}`, async (t) => {
    const { app, release, handOver } = await visit(t, { device }, ['starter', 'app']);
    const drawn = await app.page.locator('.board').boundingBox();
    release.starter();
    await app.page.locator('.carrier[style]').waitFor();
    const placed = await app.page.locator('.board').boundingBox();
    for (const side in drawn) assert.ok(Math.abs(drawn[side] - placed[side]) <= 1, side);

    await startEasy(app);
    for (const mine of minesOf(EASY.layout)) await app.click(...mine, 'right');
    const before = await markup(app);
    await handOver();
    assert.deepEqual(await markup(app), before);
  });
}

test('a tap before the starter has arrived is played when it does', async (t) => {
  const { app, release } = await visit(t, { device: PHONE }, ['starter', 'app']);
  await app.tap(2, 7);
  await app.untouched();
  release.starter();
  await app.status('playing');
  assert.equal(await app.cell(2, 7).getAttribute('data-state'), '0');
});

test('without a starter, that tap waits for the page', async (t) => {
  const { app, handOver } = await visit(t, { device: PHONE }, ['starter', 'app']);
  await app.tap(2, 7);
  await handOver();
  assert.equal(await app.cell(2, 7).getAttribute('data-state'), '0');
});

test('tap, hold, chord, the counter and the clock work, and no move is lost or doubled', async (t) => {
  const { app, handOver } = await visit(t, { device: PHONE });
  await startEasy(app, (x, y) => app.tap(x, y));
  const opening = await app.board();
  for (const mine of minesOf(EASY.layout)) await app.hold(...mine, 'flag');
  assert.equal(await app.number('mines-left'), 0);
  const { x, y } = await app.page
    .locator('[data-state="1"]:not([data-faded])')
    .first()
    .evaluate((cell) => ({ ...cell.dataset }));
  await app.tap(x, y);
  const position = await app.board();
  assert.notEqual(position.replaceAll('F', '#'), opening);
  const [seconds, records] = [await app.number('timer'), await app.savedRecords()];
  assert.ok(seconds > 0);

  await handOver();
  await app.shows(position);
  await app.status('playing');
  assert.deepEqual(await app.savedRecords(), records);
  assert.ok((await app.number('timer')) >= seconds);
});

test('a game that is taken over gets the tip on flags', async (t) => {
  const { app, handOver } = await visit(t);
  await startEasy(app);
  await handOver();
  await app.page.locator('.tip').waitFor();
});

test('the page waits for a finger that is down', async (t) => {
  const { app, release } = await visit(t, { device: PHONE });
  await startEasy(app);
  await app.page.evaluate(() => {
    const leave = window.leaveFirstBoard;
    window.leaveFirstBoard = () => Object.assign(window, { isWaiting: true }) && leave();
  });
  await app.touch('Start', await app.centre(...MINE));
  release.app();
  await app.page.waitForFunction(() => window.isWaiting);
  await app.page.locator('.shell [data-state=flag]').waitFor();
  await app.touch('End');
  await app.ready();
  await app.hold(...OTHER_MINE, 'flag');
  await app.status('playing');
  assert.equal(await app.number('mines-left'), 13);
});

test('a game that is won before the page arrives is ranked', async (t) => {
  const { app, handOver } = await visit(t);
  await startEasy(app);
  await app.clear(EASY.layout);
  await handOver();
  await app.page.locator('.result.win .verdicts').waitFor();
  await app.reload();
  await openStatistics(app, 'Easy');
  assert.equal(await app.page.locator('tbody tr').count(), 1);
});

test('a game that is lost before the page arrives gets its reason', async (t) => {
  const { app, handOver } = await visit(t);
  await startEasy(app);
  await app.click(...MINE);
  await app.status('lost');
  await handOver();
  await app.button('Show me').waitFor();
});

test('a reload before the handover keeps the game', async (t) => {
  const { app, release } = await visit(t);
  await startEasy(app);
  await app.click(...MINE, 'right');
  const records = await app.savedRecords();
  await app.page.reload({ waitUntil: 'commit' });
  await app.page.locator('.shell progress').waitFor();
  assert.equal(await app.page.getByRole('gridcell').count(), 0);
  release.app();
  await app.ready();
  assert.deepEqual(await app.savedRecords(), records);
  assert.equal(await app.number('mines-left'), 14);
});

test("the starter's clock stops while the page is hidden", async (t) => {
  const { app } = await visit(t);
  await app.page.evaluate(() => (performance.now = () => window.now ?? 0));
  const timeAt = async (now) => {
    await app.page.evaluate((now) => (window.now = now), now);
    await setHidden(app, now === 2000);
  };
  await startEasy(app);
  for (const now of [2000, 60_000, 61_000]) await timeAt(now);
  await app.page.locator('#timer', { hasText: /^3$/ }).waitFor();
});
