// Puzzles and fair play, through the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, phone } from './support/chromium.js';
import { CLIPBOARD, copied } from './support/exchange.js';
import { CAMPAIGN, cellsWithOdds, solveByOdds } from './support/puzzles.js';
import { open, openTab, site } from './support/suite.js';

const UNPROVED = ':not([data-odds="0"], [data-odds="100"])';
const count = (app, selector) => app.page.locator(selector).count();
const coachSays = (app, text) => app.page.locator('.coach', { hasText: text }).waitFor();

test('a puzzle of each chapter is solved on a phone, from the first screen on', async (t) => {
  const app = await open(t, '', { device: PHONE });
  await app.button('Puzzles').tap();
  for (const chapter of [1, 2, 3, 4, 5, 6]) {
    const fold = app.page.locator(`.chapter:has([aria-label='Puzzle ${chapter}-3'])`);
    if (!(await fold.evaluate((fold) => fold.open))) await fold.locator('summary').click();
    await app.button(`Puzzle ${chapter}-3`).press('Enter');
    await coachSays(app, `${chapter}-3`);
    await solveByOdds(app, (x, y) => app.tap(x, y));
    assert.equal(
      await count(app, '[data-state=blank]'),
      CAMPAIGN[`${chapter}-3`].split(/[?b]/).length - 1,
    );
    await app.button('All puzzles').click();
  }
  assert.equal(await count(app, '.puzzle-tiles .solved'), 6);
});

test('a guess is refused by a few cells, and a second go earns the star', async (t) => {
  const app = await open(t, '#puzzle=2-7');
  const rows = CAMPAIGN['2-7'].split('/');
  const start = await app.board();
  assert.equal(await count(app, '#timer'), 0);
  const lucky = (await cellsWithOdds(app, UNPROVED)).find(([x, y]) => rows[y][x] === '.');
  await app.click(...lucky);
  await coachSays(app, 'could be a mine');
  assert.equal(await app.cell(...lucky).getAttribute('data-mark'), 'mine supposed');
  const supposed = await count(app, '[data-mark~=supposed]');
  assert.ok(supposed >= 2 && supposed <= 6, `${supposed} cells`);
  await app.shows(start);

  const order = await solveByOdds(app);
  await app.button('Try again').click();
  await app.shows(start);
  for (const cell of order) await app.click(...cell);
  await coachSays(app, 'Solved, with a star');
  await app.button('Next puzzle').dblclick();
  await coachSays(app, '2-8');
  assert.equal(await count(app, '.at-stake.kept'), 1, 'the second click played nothing');
});

test('pencil marks outlive a reload, reach another tab, and are rubbed out and undone', async (t) => {
  const app = await open(t, '#puzzle=4-1');
  const [one, other] = await cellsWithOdds(app, UNPROVED);
  const marks = (tab) =>
    Promise.all([one, other].map((cell) => tab.cell(...cell).getAttribute('data-mark')));
  await app.button('Pencil').click();
  await app.click(...one);
  await app.click(...other, 'right');
  await app.reload();
  assert.deepEqual(await marks(app), ['safe supposed', 'mine supposed']);
  await app.page.keyboard.press('c');
  assert.deepEqual(await marks(app), [null, null]);
  await app.page.keyboard.press('Control+z');
  const second = await openTab(t, app.context, `${site.url}#puzzle=4-1`);
  assert.deepEqual(await marks(second), ['safe supposed', 'mine supposed']);

  await second.page.goBack();
  await second.status('ready');
  assert.match(await second.page.locator('.next-puzzle').textContent(), /Next: 4-1/);
});

test('a link to a puzzle of the same size as the last shows the whole board', async (t) => {
  const app = await open(t, '#puzzle=1-6', { device: phone(820, 1180) });
  await coachSays(app, '1-6');
  await app.settle();
  const size = await app.cellSize();
  for (const id of ['1-7', '1-6', '1-7']) {
    await app.page.goto(`${site.url}#puzzle=${id}`);
    await coachSays(app, id);
    await app.settle();
    assert.deepEqual([await app.cellSize(), await count(app, '.zoom')], [size, 0]);
  }
});

test('an endless puzzle is made, and its link opens the same one', async (t) => {
  const app = await open(t, '#puzzle', CLIPBOARD);
  await app.button(/Endless puzzles/).click();
  await app.button(/All at once/).click();
  await coachSays(app, 'Tier 5');
  const start = await app.board();
  await app.page.locator('.open-menu').click();
  const link = await copied(app, 'Share the puzzle');
  const friend = await open(t, link.slice(link.indexOf('#')));
  await coachSays(friend, 'Tier 5');
  await friend.shows(start);
});

test('in fair play a forced guess is safe', async (t) => {
  const app = await open(t, '#board=*...*.&mode=fair');
  for (const x of [1, 0]) await app.click(x, 0);
  await app.page.locator('[data-x="0"][data-state="0"]').waitFor();
  await app.reload();
  await app.shows('01####');
});

test('on Expert a needless guess loses, and the proof that was missed is shown', async (t) => {
  const app = await open(t, '#new=30x16x99');
  await app.openLevels();
  await app.page.getByRole('radio', { name: 'Fair play' }).check();
  await app.closeSheet();
  await app.dealWith(3, () => app.click(15, 8));
  await app.click(0, 0);
  await app.page.locator('#result', { hasText: 'puts a mine under any guess' }).waitFor();
  await app.button('Show me').click();
  await coachSays(app, 'is provably safe');
  await app.page.locator('.pager button').first().waitFor();
});
