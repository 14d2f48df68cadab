// Real touch input, sent through the browser's own input pipeline.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOTION, PHONE } from './support/chromium.js';
import { SMALL } from './support/deals.js';
import { open } from './support/suite.js';

/** The longest hold time, for presses that a busy machine must not stretch into a hold. */
const PATIENT = { device: PHONE, settings: { hold_ms: 1000 } };
const HUGE = '#new=255x255x9000';
const shifted = (at, x, y = 0) => ({ x: at.x + x, y: at.y + y });
const ring = (app) => app.page.locator('.ring');

test('a hold flags once while the finger is down, with or without contextmenu', async (t) => {
  const app = await open(t, `#board=${SMALL}`, { device: PHONE });
  await app.touch('Start', await app.centre(0, 0));
  await app.page.locator('[data-state=flag]').waitFor();
  const allowed = await app
    .cell(0, 0)
    .evaluate((cell) =>
      cell.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    );
  await app.touch('End');
  assert.equal(allowed, false);
  await app.shows('F####/#####/#####');
  await app.hold(0, 0, 'covered');
  await app.untouched();
  assert.equal(await app.page.evaluate(() => String(getSelection())), '');
});

test('a ring wider than a finger fills for the hold time that was set', async (t) => {
  const app = await open(t, `#board=${SMALL}`, { device: PHONE });
  await app.openSheet('Settings');
  await app.page.getByText('Rules and keys').tap();
  await app.page.getByRole('slider').fill('800');
  await app.closeSheet();
  const watched = app.page.evaluateHandle(() => {
    const seen = {};
    addEventListener('pointerdown', (event) => (seen.down = event.timeStamp), true);
    new MutationObserver(() => {
      const ring = document.querySelector('.ring');
      seen.box ??= ring?.getBoundingClientRect().toJSON();
      seen.fill ??= ring?.lastElementChild.getAnimations()[0].effect.getTiming().duration;
      if (document.querySelector('[data-state=flag]')) seen.flagged ??= performance.now();
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  await watched;
  await app.hold(2, 1, 'flag');
  const { down, flagged, box, fill } = await (await watched).jsonValue();
  assert.ok(flagged - down >= 795 && fill === 800 && box.width >= 90);
  assert.deepEqual(await app.cellAt(shifted(box, box.width / 2, box.height / 2)), [2, 1]);
  assert.equal(await ring(app).count(), 0);
});

test('moving, a second finger or a cancel abandons the press', async (t) => {
  const app = await open(t, `#board=${SMALL}`, PATIENT);
  const at = await app.centre(1, 1);
  for (const steps of [
    [['Move', shifted(at, 20)], ['Move', at], ['End']],
    [['Start', at, shifted(at, 100)], ['End']],
    [['Start', at, { x: 30, y: 30 }], ['End']],
    [['Cancel']],
  ]) {
    await app.touch('Start', at);
    await ring(app).waitFor({ state: 'attached' });
    await app.touch(...steps[0]);
    await ring(app).waitFor({ state: 'detached' });
    for (const step of steps.slice(1)) await app.touch(...step);
    await app.untouched();
  }
});

test('landing on one cell and lifting on another opens nothing, but jitter counts', async (t) => {
  const app = await open(t, `#board=${SMALL}`, PATIENT);
  const slide = (from, to) =>
    Promise.all([app.touch('Start', from), app.touch('Move', to), app.touch('End')]);
  const at = await app.centre(1, 1);
  await slide(shifted(at, 20), shifted(at, 28));
  await app.untouched();
  await slide(at, shifted(at, 5, -5));
  await app.shows('#####/#1###/#####');
});

test('every one of a burst of taps counts, and none zooms the page', async (t) => {
  const app = await open(t, '#board=*.*.*.*./*.*.*.*.', PATIENT);
  const points = await Promise.all([1, 3, 3, 5, 7].map((x) => app.centre(x, 0)));
  await Promise.all(points.flatMap((at) => [app.touch('Start', at), app.touch('End')]));
  await app.shows('#4#4#4#2/########');
  assert.equal(await app.page.evaluate(() => visualViewport.scale), 1);
});

test('the dig/flag switch swaps tap and hold, and the board shows it', async (t) => {
  const app = await open(t, `#board=${SMALL}`, { device: PHONE });
  const digging = await app.cell(2, 1).screenshot();
  await app.page.getByRole('switch', { name: 'Flag mode' }).tap();
  assert.notDeepEqual(await app.cell(2, 1).screenshot(), digging);
  await app.tap(0, 0);
  await app.hold(1, 1, '1');
  await app.shows('F####/#1###/#####');
  await app.tap(1, 1);
  await app.shows('F101#/1102#/0001#');
});

test('a tap on the chosen half of the dig/flag switch leaves it chosen', async (t) => {
  const app = await open(t, `#board=${SMALL}`, { device: PHONE });
  const mode = app.page.getByRole('switch', { name: 'Flag mode' });
  for (const word of ['Dig', 'Flag', 'Flag', 'Dig']) {
    await mode.getByText(word).tap();
    await app.settle();
    assert.equal(await mode.isChecked(), word === 'Flag');
  }
});

test('a drag keeps the cell under the finger, even once its element has been replaced', async (t) => {
  const app = await open(t, HUGE, PATIENT);
  const from = await app.centre(127, 120);
  await app.touch('Start', from);
  for (const [x, y] of [
    [20, 30],
    [-60, 200],
    [0, 900],
    [-100, 400],
  ])
    await app.touch('Move', shifted(from, x, y));
  await app.settle();
  assert.deepEqual(await app.cellAt(shifted(from, -100, 400)), [127, 120]);
  await app.touch('End');
  await app.untouched();
});

test('a flick glides on and comes to a stop', async (t) => {
  const app = await open(t, HUGE, { ...PATIENT, ...MOTION });
  const from = await app.centre(127, 127);
  // Stamped, because a flick is defined by its speed and not by this machine's.
  const start = Date.now() / 1000;
  for (const [step, type] of ['Start', 'Move', 'Move', 'Move', 'End'].entries()) {
    const touchPoints = type === 'End' ? [] : [shifted(from, 0, -20 * step)];
    await app.cdp.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints,
      timestamp: start + step * 0.016,
    });
  }
  let [last, now] = [0, from.y];
  while (now !== last || now > from.y - 200) {
    await app.settle();
    [last, now] = [now, (await app.centre(127, 127)).y];
    assert.ok(Date.now() / 1000 < start + 20, `the board stopped at ${now}`);
  }
  await app.untouched();
});

test('a pinch zooms with both cells under their fingers, and plays nothing', async (t) => {
  const app = await open(t, '', PATIENT);
  const [a, b, size] = [await app.centre(2, 6), await app.centre(4, 6), await app.cellSize()];
  const [toA, toB] = [shifted(a, -20, 10), shifted(b, size - 20, 10)];
  await app.touch('Start', a, b);
  await app.touch('Move', toA, toB);
  await app.settle();
  const under = async () => [await app.cellAt(toA), await app.cellAt(toB)];
  assert.deepEqual(await under(), [
    [2, 6],
    [4, 6],
  ]);
  await app.touch('End');
  await app.untouched();
  assert.deepEqual(await under(), [
    [2, 6],
    [4, 6],
  ]);
  assert.ok(Math.abs((await app.cellSize()) / size - 1.5) < 0.05);
  await app.button('Fit to screen').tap();
  assert.equal(await app.cellSize(), size);
  assert.equal(await app.button('Zoom in').count(), 0);
});
