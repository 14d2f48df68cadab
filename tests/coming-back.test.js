// Whatever the player comes back to is on screen as they left it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOTION } from './support/chromium.js';
import { frozen, importFile, openStatistics } from './support/data.js';
import { open } from './support/suite.js';

const MIDDLE = { x: 500, y: 400 };

/** Begins a board that pans, and moves the view away from where it opens. */
async function beginAndPan(t) {
  const app = await open(t, '#new=60x60x700&mode=random');
  await app.click(...(await app.cellAt(MIDDLE)));
  await app.click(...(await app.coveredCell()), 'right');
  await pan(app, 300);
  return app;
}

async function pan(app, by) {
  const before = await app.cellAt(MIDDLE);
  await app.page.mouse.move(MIDDLE.x, MIDDLE.y);
  await app.page.mouse.wheel(0, by);
  while (String(await app.cellAt(MIDDLE)) === String(before)) await app.frames();
}

test('a game that is taken back has its pan and zoom', async (t) => {
  for (const key of ['1', 'n']) {
    const app = await beginAndPan(t);
    await app.button('Zoom in').click();
    await app.settle();
    const view = async () => [await app.cellAt(MIDDLE), await app.cellSize()];
    const left = await view();
    await app.page.keyboard.press(key);
    await app.status('ready');
    if (key === 'n') await pan(app, -500);
    await app.openSheet('Take back the unfinished game');
    await app.status('playing');
    await app.settle();
    assert.deepEqual(await view(), left);
  }
});

test('playing on from a review keeps the view of the review', async (t) => {
  const app = await beginAndPan(t);
  await app.page.keyboard.press('n');
  await openStatistics(app);
  await app.button(/^Abandoned/).click();
  await app.button('Review').click();
  await app.page.getByRole('slider').fill('1');
  await pan(app, -500);
  // The board has less room in a review, so its middle is elsewhere on the screen.
  const middleRow = async () => {
    const { x, y, width, height } = await app.page.locator('.surface').boundingBox();
    return (await app.cellAt({ x: x + width / 2, y: y + height / 2 }))[1];
  };
  const row = await middleRow();
  await app.button('Play on').click();
  await app.page.locator('.coach').waitFor({ state: 'detached' });
  await app.settle();
  assert.equal(await middleRow(), row);
});

test('Back from a game, or from its replay, returns to the same place in the list', async (t) => {
  const backup = JSON.parse(frozen('backup-v1.json'));
  const id = (n) => (n + 256).toString(16).padStart(16, '0');
  backup.games = Array.from({ length: 40 }, (_, n) => ({ ...backup.games[0], id: id(n) }));
  const app = await open(t, '', MOTION);
  await app.openSheet('Files and backups');
  await importFile(app, JSON.stringify(backup), 'Imported 40');
  await app.closeSheet();
  await openStatistics(app, '4×4');
  await app.button('Show more').click();
  const row = app.page.locator('.games .rows').nth(30);
  await row.scrollIntoViewIfNeeded();
  await app.settle();
  const place = await row.boundingBox();
  for (const button of await row.getByRole('button').all()) {
    await button.click();
    await app.page.locator('.games').waitFor({ state: 'detached' });
    await app.page.waitForFunction(
      () => history.state === 2 && !document.querySelector('.loading'),
    );
    await app.page.goBack();
    await row.waitFor();
    await app.page.evaluate(() => Promise.all(document.getAnimations().map((it) => it.finished)));
    assert.deepEqual(await row.boundingBox(), place);
  }
});
