// Lessons and drills.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { coach, openWall } from './support/coach.js';
import { statistics } from './support/data.js';
import { open } from './support/suite.js';

async function choose(app, name) {
  await app.openSheet('Learn');
  await app.button(name).click();
  await app.page.locator('dialog').waitFor({ state: 'detached' });
  await app.settle();
}

const shown = (app, x, y, state) =>
  app
    .cell(x, y)
    .and(app.page.locator(`[data-state="${state}"]`))
    .waitFor();

test('a wrong move in a lesson gets the reason and another try', async (t) => {
  const app = await open(t, '', { device: PHONE });
  await choose(app, 'Numbers');
  await coach(app, 'This 1 touches eight cells');
  assert.equal(await app.page.locator('[data-lit]').count(), 8);
  const position = await app.board();
  await app.tap(2, 2);
  await coach(app, /A is a mine, and the numbers prove it.*Hold its cell/s);
  await app.shows(position);
  await app.hold(2, 2, 'flag');
  await coach(app, 'Tap the cell to open it');
  await app.tap(3, 2);
  await coach(app, 'This 2 touches two mines');
  await app.hold(2, 4, 'flag');
  await coach(app, 'Your turn');
  await app.tap(3, 4);
  await coach(app, 'Well done');

  await app.button('Next lesson').tap();
  await coach(app, 'so both are mines');
  await app.tap(0, 0);
  await app.says('In this lesson, only flag.', 'alert');
  for (const cell of [
    [2, 0],
    [1, 1],
    [2, 1],
    [4, 3],
  ])
    await app.hold(...cell, 'flag');
  await app.button('Next lesson').tap();
  await coach(app, 'a chord, opens them');
  await app.tap(2, 3);
  await shown(app, 1, 1, '1');
  await app.tap(0, 3);
  await app.tap(0, 2);
  await coach(app, 'Well done');

  await app.reload();
  await app.untouched();
  assert.ok(!(await statistics(app)).levels.includes('Easy'));
  await app.openSheet('Learn');
  assert.equal(await app.button(/Done$/).count(), 3);
});

test('a mistake comes back until it is solved at the first go', async (t) => {
  const app = await openWall(t);
  await app.click(1, 0);
  await app.page.getByText('The numbers showed that mine').waitFor();
  await statistics(app);
  await app.reload();
  await choose(app, 'Your mistakes 1 position to put right');
  await app.shows('######/111111/000000');
  await app.click(4, 0);
  await coach(app, 'Not that one');
  await app.click(2, 0);
  await coach(app, 'This position comes back');
  await app.button('Another').click();
  await coach(app, 'You lost a game from here');
  await app.click(2, 0);
  await app.button('All topics').click();
  await app.page.getByText('When you lose a game that logic could have saved').waitFor();
});

test('a change of language changes the words of a lesson, and keeps its board', async (t) => {
  const app = await open(t);
  await choose(app, 'Flags');
  await app.click(2, 0, 'right');
  await shown(app, 2, 0, 'flag');
  await app.openSheet('Settings');
  await app.page.getByRole('combobox', { name: 'Language' }).selectOption('简体中文');
  await app.page.keyboard.press('Escape');
  await coach(app, '给它们都插上旗');
  await shown(app, 2, 0, 'flag');
});
