// Drills and runs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { coach, marked } from './support/coach.js';
import { exportFile, importFile } from './support/data.js';
import { open, openTab, openWithClock } from './support/suite.js';
import { answer, missToTheEnd } from './support/workouts.js';

test('a drill lasts a minute, has no button between positions, and travels in a backup', async (t) => {
  const app = await openWithClock(t);
  await app.openSheet('Learn');
  await app.button(/^1-2-1/).click();
  const seen = new Set();
  while (seen.size < 4) seen.add(await answer(app));
  await app.page.clock.fastForward(60_000);
  await coach(app, /Reaction: [\d.]+ s/);
  assert.equal(await app.number('score'), 4);
  await app.openSheet('Files and backups');
  const backup = await exportFile(app, /^Export a backup/);

  const other = await open(t);
  await other.openSheet('Files and backups');
  await importFile(other, backup, 'New on this device');
  await other.closeSheet();
  await other.openSheet('Learn');
  await other.button(/^1-2-1 4 solved/).waitFor();
});

test('a run outlasts a reload, proves each miss, and cannot be begun afresh', async (t) => {
  const app = await open(t, '#run=7&score=5', { device: PHONE });
  await coach(app, 'Friend: 5');
  for (let answers = 0; answers < 2; answers++) await answer(app, (x, y) => app.tap(x, y));
  const third = await app.board();
  await app.reload();
  assert.equal(await app.number('score'), 2);
  await app.page.keyboard.press('p');
  assert.equal(await answer(app), third);

  await missToTheEnd(app);
  await app.button(/^Misses/).press('Enter');
  await coach(app, /Miss 1 of/);
  assert.equal((await marked(app, 'safe')).length, 1);

  const other = await openTab(t, app.context);
  await other.follow('run=7');
  await coach(other, 'Run: your score');
  assert.equal(await other.number('score'), 3);
});
