// Hints, the odds overlay, and what they do to a game's standing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, phone } from './support/chromium.js';
import { coach, marked, openWall } from './support/coach.js';
import { statistics } from './support/data.js';
import { EASY, EXPERT, minesOf } from './support/deals.js';
import { open, openTab, startEasy } from './support/suite.js';

const isAssisted = async (app) => /Assisted/.test(await app.page.locator('.level').textContent());

test('a hint takes three presses: where, why, and play it', async (t) => {
  const app = await openWall(t, { device: PHONE });
  await app.button('Hint').tap();
  await coach(app, 'Compare the two ringed numbers');
  assert.deepEqual([await marked(app, 'safe'), (await marked(app, 'ring')).length], [[], 2]);
  await app.button('Hint').tap();
  await coach(app, /^The 1-1 pattern$/);
  assert.deepEqual(
    [await marked(app, 'safe'), await marked(app, 'group')],
    [['2,0'], ['0,0', '1,0']],
  );
  assert.match(await app.cell(2, 0).getAttribute('aria-label'), /Safe$/);
  await coach(app, 'Safe: row 1, column 3.');
  await app.button('Hint').tap();
  await app.shows('##1###/111111/000000');
  assert.equal(await app.page.locator('.coach').count(), 0);
});

test('hints alone win a game by keyboard, and it sets no record', async (t) => {
  const app = await open(t, '', { settings: { language: 'zh-Hant' } });
  await startEasy(app);
  while (await app.page.locator('[data-status=playing]').count()) {
    await app.page.keyboard.press('h');
    await coach(app, /[看比數]/);
    await app.page.keyboard.press('h');
    await app.page.keyboard.press('h');
    await app.settle();
  }
  await app.status('won');
  assert.equal(await app.page.locator('.badge').textContent(), '有輔助');
});

test('a wrong flag is pointed out first, and playing the hint removes it', async (t) => {
  const app = await openWall(t);
  await app.click(3, 0, 'right');
  await app.button('Hint').click();
  await coach(app, 'The flag at A is wrong');
  assert.deepEqual(await marked(app, 'wrong'), ['3,0']);
  await app.button('Why?').click();
  await app.button('Play it').click();
  await app.shows('###1##/111111/000000');
});

test('when no cell is safe, the hint says so and gives the odds', async (t) => {
  const app = await open(t, '#board=*.../....');
  await app.click(3, 0);
  await app.button('Hint').click();
  await coach(app, 'you have to guess');
  await app.button('Why?').click();
  await coach(app, 'with a 50% chance of a mine');
});

test('a hint pans into view, and its words cover none of its cells', async (t) => {
  for (const device of [phone(320, 568), phone(667, 375)]) {
    const app = await open(t, '#new=30x16x99', { device });
    await app.page.keyboard.press('ArrowRight');
    await app.page.keyboard.press('Control+Home');
    for (const key of ['Right', 'Down'])
      for (let step = 0; step < 3; step++) await app.page.keyboard.press(`Arrow${key}`);
    await app.dealWith(EXPERT.seed, () => app.page.keyboard.press('Enter'));
    await app.page.keyboard.press('Control+End');
    await app.button('Hint').tap();
    await app.button('Why?').tap();
    await app.button('Next step').tap();
    await app.settle();
    const cells = [...(await marked(app, 'ring')), ...(await marked(app, 'mine supposed'))];
    assert.ok(cells.length > 1);
    for (const cell of cells.map((cell) => cell.split(',').map(Number)))
      assert.deepEqual(await app.cellAt(await app.centre(...cell)), cell);
  }
});

test('the overlay follows the game, and hides while it is paused', async (t) => {
  const app = await open(t, '#board=*..*/....');
  await app.click(1, 1);
  await app.page.keyboard.press('o');
  await app.page.locator('[data-odds]').first().waitFor();
  assert.equal(
    await app.cell(3, 0).getAttribute('aria-label'),
    'Covered, row 1, column 4, 50% chance of a mine',
  );
  assert.equal(await app.cell(0, 0).getAttribute('data-odds'), '20');
  await app.click(1, 0);
  await app.cell(0, 0).and(app.page.locator('[data-odds="25"]')).waitFor();
  await app.page.keyboard.press('p');
  await app.status('paused');
  assert.equal(await app.page.locator('[data-odds]').count(), 0);
});

test('odds that are estimates say so', async (t) => {
  // Numbers on a lattice, each among four mines, make one region that no budget covers.
  const side = 27;
  const symbol = (x, y) => ((x + y) % 2 ? '*' : '.');
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => symbol(x, y)).join(''),
  );
  const app = await open(t, `#board=${rows.join('/')}`, {
    viewport: { width: 1000, height: 1000 },
  });
  const [corner, size] = [await app.centre(0, 0), await app.cellSize()];
  for (let y = 1; y < side; y += 2)
    for (let x = 1; x < side; x += 2)
      await app.page.mouse.click(corner.x + x * size, corner.y + y * size);
  await app.page.keyboard.press('o');
  await coach(app, 'These odds are estimates');
  assert.match(await app.cell(2, 2).getAttribute('data-odds'), /^~\d+$/);
});

test('help marks a game as assisted, across reloads and tabs, but not before it begins', async (t) => {
  for (const key of ['h', 'o']) {
    const app = await open(t);
    await app.page.keyboard.press(key);
    await startEasy(app);
    const other = await openTab(t, app.context);
    assert.equal(await isAssisted(app), false);
    await app.page.bringToFront();
    if (await app.page.locator('.pause-cover').count()) await app.page.keyboard.press('p');
    await app.page.keyboard.press(key);
    await other.page.getByText('Assisted').waitFor();
    await other.page.close();
    await app.reload();
    assert.equal(await isAssisted(app), true);
    await app.clear(EASY.layout);
    assert.deepEqual((await statistics(app)).levels, ['Unranked games']);
    assert.deepEqual((await statistics(app, 'Unranked games')).list, ['Won']);
    await app.page.keyboard.press('n');
    assert.equal(await isAssisted(app), false);
  }
});

test('a double tap on a button of the coach presses nothing that takes its place', async (t) => {
  for (const device of [DESKTOP, phone(667, 375)]) {
    const app = await open(t, '', { device });
    const twice = async (name) => {
      const box = await app.button(name).boundingBox();
      const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      for (const clickCount of [1, 2]) {
        await app.page.mouse.move(at.x, at.y);
        if (device.hasTouch) await app.page.touchscreen.tap(at.x, at.y);
        else
          await Promise.all([
            app.page.mouse.down({ clickCount }),
            app.page.mouse.up({ clickCount }),
          ]);
        await app.frames();
      }
    };
    await startEasy(app);
    const position = await app.board();
    await app.button('Hint').click();
    await twice('Why?');
    await app.shows(position);
    await app.page.keyboard.press('Escape');
    await app.settle();
    await app.click(...minesOf(EASY.layout)[0]);
    await app.page.keyboard.press('h');
    await twice('Back to the game');
    await app.status('lost');
    await app.page.keyboard.press('h');
    await twice('Undo');
    await app.shows(position);
  }
});

test('the focus returns to the board when the panel closes', async (t) => {
  const app = await openWall(t);
  await app.button('Hint').click();
  await app.button('Why?').press('Enter');
  await app.button('Play it').press('Enter');
  await app.page.locator('[role=gridcell]:focus').waitFor();
});
