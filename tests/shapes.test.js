// Hexagons, the torus and knight's moves, through the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { solveByOdds } from './support/puzzles.js';
import { open } from './support/suite.js';

/** No cell but a mine is free of a number, on any shape, so each click opens one. */
const BOARD = '*.*.*./.*.*../*.*.*./...*.*/.*.*../*...*.';
const on = (t, shape, options) => open(t, `#board=${BOARD}&shape=${shape}`, options);
const cells = async (app, selector) => {
  await app.settle();
  const found = await app.page.$$eval(selector, (all) =>
    all.map(({ dataset }) => `${dataset.x},${dataset.y}`),
  );
  return found.sort().join(' ');
};
const topLeft = (app) =>
  app.page.$eval('[role=gridcell]', ({ dataset }) => `${dataset.x},${dataset.y}`);

test('each shape is reached from the new-game sheet, and cleared on a phone', async (t) => {
  const app = await open(t, '', { device: PHONE });
  await app.page.locator('[data-shape=square]').waitFor();
  for (const [shape, name] of [
    ['hex', 'Hexagons'],
    ['torus', 'Torus'],
    ['knight', 'Knight'],
  ]) {
    await app.openLevels();
    await app.button(name).press('Enter');
    await app.button(/Easy/).press('Enter');
    await app.page.locator(`[data-shape=${shape}][data-status=ready]`).waitFor();
    await app.dealWith(1, () => app.tap(4, 4));
    await app.status('playing');
    await solveByOdds(app, (x, y) => app.tap(x, y));
  }
});

test('a hexagon is hit up to its tip, and not at the corner of its box', async (t) => {
  const app = await on(t, 'hex');
  const [middle, right] = [await app.centre(2, 1), await app.centre(3, 1)];
  const width = right.x - middle.x;
  for (const [dx, dy, hit] of [
    [0, -0.53, [2, 1]],
    [0.42, -0.44, [3, 0]],
    [-0.42, 0.44, [2, 2]],
  ]) {
    const point = { x: middle.x + dx * width, y: middle.y + dy * width };
    assert.deepEqual(await app.cellAt(point), hit, 'it is drawn there');
    await app.page.mouse.click(point.x, point.y, { button: 'right' });
    await app.settle();
    assert.equal(await app.cell(...hit).getAttribute('data-state'), 'flag');
  }
});

test('a number lights up the cells that it counts, and says them', async (t) => {
  for (const [shape, x, y, lit, said] of [
    ['hex', 2, 1, '1,1 2,0 2,2 3,0 3,1 3,2', /^Above left: .*Above right: .*Below right/],
    ['torus', 5, 0, '0,0 0,1 0,5 4,0 4,1 4,5 5,1 5,5', /^Above left: .*Below right/],
    ['knight', 1, 0, '0,2 2,2 3,1', /^1 down, 2 right: Covered\. 2 down, 1 left/],
  ]) {
    const app = await on(t, shape);
    await app.click(x, y);
    assert.equal(await cells(app, '[data-lit]'), lit, shape);
    await app.page.keyboard.press('s');
    await app.says(said);
    await app.page.mouse.move(5, 5);
    assert.equal(await cells(app, '[data-lit]'), '');
  }
});

test('a knight’s cells stay lit while they are played', async (t) => {
  const app = await on(t, 'knight', { device: PHONE });
  for (let tap = 0; tap < 2; tap++) await app.tap(1, 0);
  await app.hold(0, 2, 'flag');
  assert.equal(await cells(app, '[data-lit]'), '0,2 2,2 3,1');
});

test('a torus is dragged round by a finger, and taps follow it', async (t) => {
  const app = await on(t, 'torus', { device: PHONE });
  await app.tap(1, 0);
  const [from, to] = [await app.centre(1, 1), await app.centre(3, 2)];
  await app.touch('Start', from);
  await app.touch('Move', to);
  await app.touch('End');
  await app.settle();
  assert.deepEqual([await topLeft(app), await app.cellAt(to)], ['4,5', [1, 1]]);
  await app.tap(5, 5);
  assert.equal(await cells(app, '[role=gridcell]:not([data-state=covered])'), '1,0 5,5');
  await app.reload();
  assert.equal(await topLeft(app), '4,5');
});

test('a torus rolls for a mouse drag, which plays nothing, and for the arrow keys', async (t) => {
  const app = await on(t, 'torus');
  await app.point(2, 2);
  await app.page.mouse.down();
  const to = await app.centre(4, 2);
  await app.page.mouse.move(to.x, to.y, { steps: 4 });
  await app.page.mouse.up();
  await app.untouched();
  assert.equal(await topLeft(app), '4,0');

  for (let step = 0; step < 3; step++) await app.page.keyboard.press('ArrowUp');
  assert.equal(await cells(app, '[role=gridcell]:focus'), '2,5');
  assert.equal(await topLeft(app), '4,4');
});

test('a press on a torus plays nothing once another cell is under it', async (t) => {
  const app = await on(t, 'torus');
  const [from, to] = [await app.centre(1, 0), await app.centre(2, 0)];
  const { mouse } = app.page;
  for (const slip of [() => mouse.move(to.x - 10, to.y), () => mouse.wheel(0, 100)]) {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await slip();
    await app.settle();
    await mouse.up();
    await app.untouched();
  }
});

test('a hint lights up the cells of its number, and rolls them together', async (t) => {
  const app = await open(
    t,
    '#board=..*..*./......./*....../......./......./*....../.......&shape=torus',
  );
  await app.click(0, 0);
  await app.page.mouse.move(5, 5);
  await app.page.keyboard.press('h');
  await app.page.locator('[data-mark=ring]').first().waitFor();
  await app.settle();
  const gaps = await app.page.$$eval('[data-lit]', (lit) => {
    const rings = [...document.querySelectorAll('[data-mark=ring]')];
    const apart = (one, other) => {
      const [a, b] = [one, other].map((cell) => cell.getBoundingClientRect());
      return Math.hypot(a.x - b.x, a.y - b.y) / a.width;
    };
    return lit.map((cell) => Math.min(...rings.map((ring) => apart(cell, ring))));
  });
  assert.ok(gaps.length >= 8 && gaps.every((gap) => gap < 1.5), String(gaps));
});
