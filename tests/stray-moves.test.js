// One intention makes one move.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOTION, PHONE } from './support/chromium.js';
import { statistics } from './support/data.js';
import { SMALL } from './support/deals.js';
import { open, playEasyAWhile } from './support/suite.js';

const LARGE = '#new=60x60x500&mode=random';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The events carry their own times, so a busy machine cannot pull the two taps apart. */
async function doubleTap(app, at) {
  const start = Date.now() / 1000;
  for (const [type, touchPoints, ms] of [
    ['touchStart', [at], 0],
    ['touchEnd', [], 20],
    ['touchStart', [at], 150],
    ['touchEnd', [], 170],
  ]) {
    await app.cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: start + ms / 1000,
    });
    if (type === 'touchEnd') await app.frames();
  }
}

/** Strikes a key twice, with times of its own too. */
async function doubleStroke(app, key) {
  const start = Date.now() / 1000;
  for (const [type, ms] of [
    ['keyDown', 0],
    ['keyUp', 20],
    ['keyDown', 150],
    ['keyUp', 170],
  ]) {
    await app.cdp.send('Input.dispatchKeyEvent', { ...key, type, timestamp: start + ms / 1000 });
    if (type === 'keyUp') await app.page.locator('[role=gridcell]:focus').waitFor();
  }
  await app.settle();
}

async function openLargeGame(t) {
  const app = await open(t, LARGE, { device: PHONE, settings: { hold_ms: 1000 }, ...MOTION });
  await app.tap(30, 30);
  const cell = await app.coveredCell();
  for (let move = 0; move < 3; move++) await app.click(...cell, 'right');
  return app;
}

/** Each puts something over the board, and returns the place on it to tap. */
const COVERS = {
  'the pause cover': async (app) => {
    await app.page.keyboard.press('p');
    return { x: 40, y: 250 };
  },
  Resume: async (app) => {
    await app.page.keyboard.press('p');
    return middleOf(app.page.locator('.pause-cover .button'));
  },
  'Take it back': async (app) => {
    await app.page.keyboard.press('n');
    return middleOf(app.button('Take it back'));
  },
  Close: async (app) => {
    await app.button('Menu').click();
    await app.button('Close').hover();
    return middleOf(app.button('Close'));
  },
  'Zoom out': (app) => middleOf(app.button('Zoom out')),
  'an edge chevron': (app) => middleOf(app.page.locator('.edge.right i')),
};

for (const [name, cover] of Object.entries(COVERS)) {
  test(`a double tap on ${name} plays no cell`, async (t) => {
    const app = await openLargeGame(t);
    const moves = await app.savedRecords();
    await doubleTap(app, await cover(app));
    await app.status('playing');
    assert.deepEqual(await app.savedRecords(), moves);
  });
}

for (const key of [
  { code: 'Enter', key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  { code: 'Space', key: ' ', text: ' ', windowsVirtualKeyCode: 32 },
]) {
  test(`a second ${key.code} that was meant for a button plays no cell`, async (t) => {
    const app = await open(t);
    const position = await playEasyAWhile(app);
    await app.page.mouse.move(0, 0);
    await app.cell(...(await app.coveredCell())).press('n');
    await app.button('Take it back').focus();
    await doubleStroke(app, key);
    await app.shows(position);

    await app.page.keyboard.press('n');
    await app.button('Close').focus();
    await doubleStroke(app, key);
    await app.untouched();
  });
}

test('a double tap on a level card plays no cell', async (t) => {
  const app = await open(t, '', { device: PHONE, ...MOTION });
  await app.page.locator('.level').click();
  await app.button(/^Medium/).hover();
  await doubleTap(app, await middleOf(app.button(/^Medium/)));
  await app.status('ready');
  await app.untouched();
});

test('flag mode, a pause and the view come back after a reload', async (t) => {
  const app = await openLargeGame(t);
  await app.page.getByRole('switch', { name: 'Flag mode' }).click();
  await app.button('Zoom in').click();
  await app.page.locator('.edge.right i').click();
  await app.page.keyboard.press('p');
  await app.settle();
  const view = async () => [await app.cellSize(), await app.cellAt({ x: 100, y: 300 })];
  await app.page.keyboard.press('p');
  const before = await view();
  await app.page.keyboard.press('p');
  await app.reload();
  await app.status('paused');
  await app.page.keyboard.press('p');
  await app.status('playing');
  assert.deepEqual(await view(), before);
  assert.equal(await app.page.getByRole('switch', { name: 'Flag mode' }).isChecked(), true);
});

test("a pen's barrel button flags", async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  const press = { ...(await app.centre(0, 0)), pointerType: 'pen', button: 'right', clickCount: 1 };
  await app.cdp.send('Input.dispatchMouseEvent', { ...press, type: 'mousePressed', buttons: 2 });
  await app.cdp.send('Input.dispatchMouseEvent', { ...press, type: 'mouseReleased', buttons: 0 });
  await app.shows('F####/#####/#####');
});

test('keys act under the pointer until an arrow key is used, in any layout', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.click(1, 1);
  await app.point(4, 0);
  await app.cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'а', code: 'KeyF' });
  await app.shows('####F/#1###/#####');
  await app.point(1, 0);
  await app.page.keyboard.press('Space');
  await app.shows('#1##F/#1###/#####');
  await app.page.keyboard.press('ArrowLeft');
  await app.page.keyboard.press('f');
  await app.shows('F1##F/#1###/#####');
});

test('on a busy page, F2 does not overtake the clicks that win the game', async (t) => {
  const app = await open(t, '#board=*.*.*.');
  await app.click(1, 0);
  const cells = [await app.centre(3, 0), await app.centre(5, 0)];
  await app.keepBusy();
  for (const { x, y } of cells) await app.page.mouse.click(x, y);
  await app.page.keyboard.press('F2');
  await app.status('ready');
  await app.reload();
  assert.deepEqual((await statistics(app)).list, ['Won']);
  await app.untouched();
});

test('a tap for the bulb does not land on Play again when a hint has won the game', async (t) => {
  const app = await open(t, '#board=*.*../...../.....', { device: PHONE, ...MOTION });
  await app.tap(4, 2);
  const { x, y, width, height } = await app.button('Hint').boundingBox();
  const tap = () => app.page.touchscreen.tap(x + width / 2, y + height / 2);
  for (const label of ['Why?', 'Play it']) {
    await tap();
    await app.button(label).waitFor();
  }
  await tap();
  await app.status('won');
  // It is too late for a double tap.
  await app.page.waitForFunction(
    (from) => performance.now() > from + 600,
    await app.page.evaluate(() => performance.now()),
  );
  await tap();
  await app.settle();
  await app.status('won');
});
