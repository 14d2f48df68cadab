// The classic mouse.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL } from './support/deals.js';
import { open } from './support/suite.js';

const CHORDED = 'F101#/1102#/0001#';

async function sunk(app) {
  await app.settle();
  return app.page.$$eval('[data-pose=sunk]', (cells) =>
    cells.map(({ dataset }) => dataset.x + dataset.y).join(' '),
  );
}

/** Words such as `left+` and `right-`. */
async function buttons(app, words) {
  for (const word of words.split(' ')) {
    await app.page.mouse[word.endsWith('+') ? 'down' : 'up']({ button: word.slice(0, -1) });
  }
}

test('the pressed cell sinks and follows the pointer, and the release reveals', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.point(0, 0);
  await buttons(app, 'left+');
  assert.equal(await sunk(app), '00');
  await app.point(1, 1);
  assert.equal(await sunk(app), '11');
  await app.untouched();
  await buttons(app, 'left-');
  await app.shows('#####/#1###/#####');
});

test('a release off the board cancels', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.point(0, 0);
  await buttons(app, 'left+');
  await app.page.mouse.move(640, 30);
  assert.equal(await sunk(app), '');
  await buttons(app, 'left-');
  await app.untouched();
});

test('right and Ctrl-click flag on the press, and no context menu opens', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  const menus = await app.page.evaluateHandle(() => {
    const prevented = [];
    addEventListener('contextmenu', (event) => prevented.push(event.defaultPrevented));
    return prevented;
  });
  await app.point(0, 0);
  await buttons(app, 'right+');
  await app.shows('F####/#####/#####');
  await buttons(app, 'right-');
  assert.deepEqual(await menus.jsonValue(), [true]);
  await app.page.keyboard.down('Control');
  await app.click(0, 0);
  await app.click(4, 0);
  await app.shows('####F/#####/#####');
});

test('both buttons in any order, or the middle one, sink the 3×3 and chord', async (t) => {
  for (const [press, release] of [
    ['left+ right+', 'left- right-'],
    ['right+ left+', 'right- left-'],
    ['middle+', 'middle-'],
  ]) {
    const app = await open(t, `#board=${SMALL}`, { settings: { one_click_chord: false } });
    await app.click(0, 0, 'right');
    await app.click(1, 1);
    await buttons(app, press);
    assert.equal(await sunk(app), '10 20 01 21 02 12 22');
    await buttons(app, release);
    await app.shows(CHORDED);
  }
});

test('the 1.5 click flags and chords in one motion', async (t) => {
  const app = await open(t, `#board=${SMALL}`, { settings: { one_click_chord: false } });
  await app.click(1, 1);
  await app.point(0, 0);
  await buttons(app, 'right+');
  await app.point(1, 1);
  await buttons(app, 'left+ left- right-');
  await app.shows(CHORDED);
});

test('a click on a number chords only when its flags equal it', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.click(1, 1);
  await app.click(1, 1);
  await app.shows('#####/#1###/#####');
  await app.click(0, 0, 'right');
  await app.click(1, 1);
  await app.shows(CHORDED);
});

test('the wheel pans, and with Ctrl zooms about the pointer', async (t) => {
  const app = await open(t, '#new=255x255x9000');
  const [at, size] = [await app.centre(120, 125), await app.cellSize()];
  await app.page.mouse.move(at.x, at.y);
  await app.page.mouse.wheel(2 * size, 3 * size);
  await app.settle();
  assert.deepEqual(await app.cellAt(at), [122, 128]);
  await app.page.keyboard.down('Control');
  await app.page.mouse.wheel(0, -100);
  await app.settle();
  assert.ok((await app.cellSize()) > size * 1.1);
  assert.deepEqual(await app.cellAt(at), [122, 128]);
});

test('a press plays nothing behind a sheet, on the next board, or after a resize', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  for (const interrupt of [
    () => app.page.setViewportSize({ width: 1380, height: 800 }),
    () => app.page.keyboard.press('F2'),
    () => app.page.keyboard.press('F1'),
  ]) {
    await app.point(2, 0);
    await buttons(app, 'left+');
    await interrupt();
    await app.settle();
    await buttons(app, 'left-');
    await app.untouched();
  }
});

test('a double click on a level does not play the first move', async (t) => {
  const app = await open(t);
  await app.button(/change level/).click();
  await app.button(/^Medium/).dblclick();
  await app.button('Medium No-guess: change level').waitFor();
  await app.untouched();
});
