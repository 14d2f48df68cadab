// Keys, focus and what a screen reader is told.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL } from './support/deals.js';
import { open, site, winEasy } from './support/suite.js';

async function press(app, keys) {
  for (const key of keys.split(' ')) await app.page.keyboard.press(key);
  await app.settle();
}

const focused = (app) =>
  app.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function tabToBoard(app) {
  do await press(app, 'Tab');
  while (!/row \d/.test(await focused(app)));
}

test('the grid has one tab stop, and arrows, Home and End move in it', async (t) => {
  const app = await open(t);
  await tabToBoard(app);
  for (const [keys, row, column] of [
    ['ArrowLeft ArrowUp', 1, 1],
    ['ArrowRight ArrowRight ArrowDown', 2, 3],
    ['End', 2, 10],
    ['Home', 2, 1],
    ['Control+End', 10, 10],
    ['Control+Home PageDown', 10, 1],
    ['Tab Shift+Tab', 10, 1],
  ]) {
    await press(app, keys);
    assert.equal(await focused(app), `Covered, row ${row}, column ${column}`);
  }
  await press(app, 'Tab');
  assert.equal(await focused(app), 'New game');
});

test('a game is played by keys alone, and each move is announced', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await tabToBoard(app);
  for (const [keys, said, name] of [
    ['ArrowDown ArrowRight Enter', 'Opened: 1.', '1, row 2, column 2'],
    ['Space', 'Nothing opened', '1, row 2, column 2'],
    ['Control+Home f', 'Flagged. 2 mines left.', 'Flag, row 1, column 1'],
    ['Enter', 'A flagged cell stays covered.', 'Flag, row 1, column 1'],
    ['s', 'Right: Covered. Below: Covered. Below right: 1.', 'Flag, row 1, column 1'],
    ['ArrowDown ArrowRight Space', 'Opened 10 cells.', '1, row 2, column 2'],
    ['End Enter', 'You won!', '2, row 2, column 5'],
    ['n', 'New game. Minefield, 10 by 10, 15 mines.', 'Covered, row 1, column 1'],
  ]) {
    await press(app, keys);
    await app.says(said);
    assert.equal(await focused(app), name);
  }
});

test('a screen reader hears pencil marks, and the numbers that they contradict', async (t) => {
  const app = await open(t, '#puzzle=2-1');
  await app.button('Pencil').click();
  await app.click(2, 0, 'right');
  await app.click(2, 1, 'right');
  await app.says(/^Would be a mine.* Wrong: row 1, column 2\./);
  await app.point(1, 0);
  await press(app, 's');
  await app.says('Right: Covered, Would be a mine.');
});

test('a first hint changes its live region after that has entered the page', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.click(1, 1);
  const changes = await app.page.evaluateHandle(() => {
    const inRegion = [];
    new MutationObserver((records) =>
      inRegion.push(records.every(({ target }) => target.closest?.('.says'))),
    ).observe(document.querySelector('.cards'), { subtree: true, childList: true });
    return inRegion;
  });
  await press(app, 'h');
  await app.page.waitForFunction((inRegion) => inRegion.includes(true), changes);
});

test('a button that goes away with its card leaves the focus on the board', async (t) => {
  const app = await open(t);
  await winEasy(app);
  await app.page.locator('.next-step').press('Enter');
  await app.page.locator('[role=gridcell]:focus').waitFor();
});

test('the first tab stop leads to the board, and a daily board has the focus at its start', async (t) => {
  const app = await open(t);
  await press(app, 'Tab Enter');
  assert.equal(await focused(app), 'Covered, row 1, column 1');
  await app.button('Today').press('Enter');
  await app.button('Play').press('Enter');
  const start = app.page.locator('[data-mark=safe]:focus');
  const [place] = (await start.getAttribute('aria-label')).match(/row \d+, column \d+/);
  await app.says(place, 'alert');
});

test('without keys, a screen reader hears a number’s cells, flags one, and surveys the board', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  const activate = async (control) => {
    await control.evaluate((element) => element.click());
    await app.settle();
  };
  await activate(app.cell(1, 1));
  assert.equal(await app.cell(1, 1).getAttribute('aria-description'), 'Needs 1 more, 8 covered');
  await activate(app.cell(1, 1));
  await app.says('Above left: Covered. Above: Covered.');
  assert.equal(await focused(app), 'Flag: Above left');
  await activate(app.button('Flag: Above left'));
  assert.equal(await focused(app), 'Unflag: Above left');
  assert.equal(
    await app.cell(1, 1).getAttribute('aria-description'),
    'Has all its flags, 7 covered',
  );
  await activate(app.button('Dig: Above'));
  await activate(app.button('Read this row'));
  await app.says('Row 2. Covered. 1. Covered, 3 times.');
  await activate(app.button('Time and mines left'));
  await app.says('2 mines left.');
  await activate(app.button('Next unfinished number'));
  assert.equal(await focused(app), '1, row 1, column 2');
});

test('a screen reader can activate a cell', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.cell(1, 1).evaluate((cell) => cell.click());
  await app.shows('#####/#1###/#####');
});

test('the focus survives panning, windowing and turning', async (t) => {
  const app = await open(t, '#new=255x200x9000');
  await tabToBoard(app);
  await press(app, 'Control+End');
  assert.deepEqual(await app.cellAt(await app.centre(254, 199)), [254, 199]);
  assert.equal(await app.cell(254, 199).getAttribute('aria-colindex'), '255');
  await app.page.mouse.move(600, 400);
  for (const [x, y] of [
    [-3000, 0],
    [0, -3000],
    [3000, 3000],
    [-500, -9000],
  ]) {
    await app.page.mouse.wheel(x, y);
    await app.settle();
    assert.equal(await focused(app), 'Covered, row 200, column 255');
  }
  await app.page.setViewportSize({ width: 500, height: 800 });
  await app.settle();
  await press(app, 'f f');
  assert.equal(await focused(app), 'Flag, row 200, column 255');
  assert.deepEqual(await app.cellAt(await app.centre(254, 199)), [254, 199]);
});

test('a dialog holds the focus and gives it back', async (t) => {
  const app = await open(t);
  await tabToBoard(app);
  await press(app, 'ArrowDown ?');
  assert.equal(await focused(app), 'How to play');
  for (let tab = 0; tab < 8; tab++) {
    await press(app, 'Tab');
    assert.equal(await app.page.locator('#app > :not(dialog) :focus').count(), 0);
  }
  await app.closeSheet();
  assert.equal(await focused(app), 'Covered, row 2, column 1');

  await app.openSheet('Settings');
  await app.button('Close').click();
  await app.settle();
  assert.equal(await focused(app), 'Menu');
});

test('on a busy page, a dialog gives the focus back to where the last arrow led', async (t) => {
  const app = await open(t);
  await tabToBoard(app);
  await app.keepBusy();
  await press(app, 'ArrowDown ?');
  await app.page.locator('dialog[open]').waitFor();
  await app.closeSheet();
  assert.equal(await focused(app), 'Covered, row 2, column 1');
});

test('a notice that is closed hands the focus to the board', async (t) => {
  const app = await open(t);
  await tabToBoard(app);
  await press(app, 'ArrowDown');
  await app.follow('board=nonsense');
  await app.button('Close').press('Enter');
  await app.page.locator('.notice').waitFor({ state: 'detached' });
  assert.equal(await focused(app), 'Covered, row 2, column 1');
});

test('when a task ends under the focus, the sheet takes it', async (t) => {
  const app = await open(t);
  const held = new Promise((hold) => app.context.route('**/worker_files_bg.wasm', hold));
  await app.openSheet('Files and backups');
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Choose a file').press('Enter');
  const file = { name: 'empty.evf', mimeType: 'application/octet-stream', buffer: Buffer.alloc(0) };
  await (await chooser).setFiles(file);
  await app.button('Cancel').focus();
  await (await held).continue();
  await app.says('It is empty');
  assert.equal(await focused(app), 'Files and backups');
});

test('the key that shows why a game was lost leaves the focus on the explanation', async (t) => {
  const app = await open(t, '#board=*..*');
  await tabToBoard(app);
  await press(app, 'Space');
  await app.status('lost');
  await press(app, 'h');
  await app.page.locator('[data-study=review] .coach:focus').waitFor();
});

test('Back and the backdrop close a sheet, and neither leaves the app', async (t) => {
  const app = await open(t);
  for (const close of [() => app.page.goBack(), () => app.page.mouse.click(20, 400)]) {
    await app.openSheet('Settings');
    await close();
    await app.page.locator('dialog').waitFor({ state: 'detached' });
    await app.page.waitForFunction(() => history.state === null);
    assert.equal(app.page.url(), site.url);
  }
  await app.page.goBack();
  assert.equal(app.page.url(), 'about:blank');
});

test('letter keys can be confined to the board', async (t) => {
  const app = await open(t, '', { settings: { letter_shortcuts: false } });
  const sound = () =>
    app.page.evaluate(() => JSON.parse(localStorage['minesweeper:settings']).sound);
  await press(app, 'm');
  assert.notEqual(await sound(), false);
  await tabToBoard(app);
  await press(app, 'm');
  assert.equal(await sound(), false);
});

test('the focus goes to the board when its control goes away, or on an arrow key', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  const focusedCorner = app.page.locator('[data-x="0"][data-y="0"][data-state=covered]:focus');
  await press(app, 'ArrowRight');
  await focusedCorner.waitFor();
  await press(app, 'Enter');
  await app.button('Play again').press('Enter');
  await focusedCorner.waitFor();
});

test('a cell out of view is shown before it is played, and a sheet keeps the view', async (t) => {
  const app = await open(t, '#new=100x100x2000');
  await tabToBoard(app);
  const middle = { x: 630, y: 390 };
  await app.page.mouse.move(middle.x, middle.y);
  await app.page.mouse.wheel(900, 900);
  await app.settle();
  const panned = await app.cellAt(middle);
  await press(app, 'F1');
  await app.closeSheet();
  assert.deepEqual(await app.cellAt(middle), panned);
  await press(app, 'Space');
  await app.untouched();
  await press(app, 'Space');
  await app.status('playing');
});

test('the keys carry on from the cell that the mouse last played', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.click(1, 1);
  await app.click(4, 0, 'right');
  await press(app, 'ArrowDown');
  assert.equal(await focused(app), 'Covered, row 2, column 5');
  await app.click(3, 1);
  await app.click(0, 0, 'right');
  await press(app, 'f');
  await app.shows('####F/#1#2#/#####');
});

test('a sheet that closes onto a smaller board does not take the focus off its edge', async (t) => {
  const app = await open(t);
  for (const key of ['ArrowDown', 'Control+End', '?']) await app.page.keyboard.press(key);
  await app.page.locator('dialog[open]').waitFor();
  // With no `popstate` first, the sheet closes in the same render as the board changes.
  await app.page.evaluate(() => {
    history.replaceState(null, '', '#board=*./..');
    dispatchEvent(new HashChangeEvent('hashchange'));
  });
  await app.shows('##/##');
  for (const key of ['ArrowDown', 'f']) await app.page.keyboard.press(key);
  assert.equal(await app.number('mines-left'), 0);
});
