// Puzzles with rules, through the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { cellsOf, solveByHints } from './support/puzzles.js';
import { open } from './support/suite.js';

const count = (app, selector) => app.page.locator(selector).count();
const places = (app, selector) =>
  app.page.$$eval(selector, (cells) =>
    cells.map(({ dataset }) => [Number(dataset.x), Number(dataset.y)]),
  );

test('each rule is on screen during a hint, a hole has no cell, and hints solve the puzzle', async (t) => {
  const app = await open(t, '', { device: PHONE });
  for (const [id, rule, words] of [
    ['10-2', 'lines', /row or column/],
    ['11-2', 'colours', /Each colour/],
    ['12-2', 'quad', /2×2 block/],
    ['13-2', 'cross', /up, down, left and right/],
    ['14-1', 'liar', /one too high/],
  ]) {
    await app.follow(`puzzle=${id}`);
    await app.page.locator(`[role=grid][data-rules=${rule}]`).waitFor();
    assert.deepEqual(await places(app, '[role=gridcell]'), cellsOf(id, '.*oO+?b'));
    await app.button('Hint').tap();
    await app.button('Why?').waitFor();
    assert.ok(await app.page.locator('.puzzle-rules').getByText(words).isVisible());
    await solveByHints(app);
  }
  assert.equal(await app.page.locator('[data-state="0"]').first().textContent(), '0');
});

test('a count and a number light their cells, and a count fades once it is used up', async (t) => {
  const app = await open(t, '#puzzle=10-1', { device: PHONE });
  const row = app.button(/^Row \d/).first();
  const y = Number((await row.getAttribute('aria-label')).match(/\d/)[0]) - 1;
  await row.tap();
  await app.settle();
  assert.deepEqual(
    await places(app, '[data-lit]'),
    cellsOf('10-1', '.*o').filter((cell) => cell[1] === y),
  );
  await solveByHints(app);
  assert.equal(await count(app, '.counts button:not([data-faded])'), 0);

  await app.follow('puzzle=13-1');
  const [number] = await places(app, '[data-state="1"], [data-state="2"], [data-state="3"]');
  await app.tap(...number);
  await app.settle();
  const isOnArm = ([x, y]) => {
    const [across, down] = [Math.abs(x - number[0]), Math.abs(y - number[1])];
    return across * down === 0 && [1, 2].includes(across + down);
  };
  assert.deepEqual(await places(app, '[data-lit]'), cellsOf('13-1', '.*o').filter(isOnArm));
  assert.equal(await count(app, '.at-stake.kept'), 1);
});

test('the arrow keys step over holes, and stop at the figure’s edge', async (t) => {
  const app = await open(t, '#puzzle=12-3');
  const after = async (key) => {
    await app.page.keyboard.press(key);
    await app.settle();
    return (await places(app, '[role=gridcell]:focus'))[0];
  };
  await app.cell(2, 1).focus();
  assert.deepEqual(await after('ArrowDown'), [2, 3]);
  await app.follow('puzzle=12-1');
  assert.deepEqual(await places(app, '[role=gridcell][tabindex="0"]'), [[1, 0]]);
  await app.cell(1, 0).focus();
  assert.deepEqual(
    [await after('ArrowLeft'), await after('End')],
    [
      [1, 0],
      [3, 0],
    ],
  );
});

test('the pencil groups cells, says so, and keeps them over a reload', async (t) => {
  const app = await open(t, '#puzzle=11-6');
  const cells = cellsOf('11-6', '*').slice(0, 3);
  await app.button('Pencil').click();
  await app.button('One-mine group 2').click();
  for (const cell of cells) await app.click(...cell);
  await app.says('One-mine group 2');
  await app.reload();
  await app.page.locator('.outlines .pencilled').waitFor();
  assert.deepEqual(await places(app, '[role=gridcell][aria-label*="One-mine group 2"]'), cells);
});

test('an endless puzzle takes a pair of rules, and today’s takes its weekday’s', async (t) => {
  const app = await open(t, '#puzzle');
  await app.button(/Endless puzzles/).click();
  await app.page.getByLabel('Kind').selectOption({ label: 'Quad + Liar' });
  await app.page.locator('.tiers .menu button').first().click();
  await app.page.locator('[data-rules="quad liar"]').waitFor();
  assert.equal(await count(app, '.puzzle-rules li'), 2);
  await app.follow('daily-puzzle=2026-12-24');
  await app.page.locator('[data-rules=cross]').waitFor();
});

test('a puzzle with lines gets their margin, though the last one had its size', async (t) => {
  const app = await open(t, '#puzzle=12-2');
  await app.follow('puzzle=10-2');
  const [count, cell] = await Promise.all(
    [app.button(/^Row 1/), app.cell(0, 0)].map((one) => one.boundingBox()),
  );
  assert.ok(count.x + count.width <= cell.x);
});
