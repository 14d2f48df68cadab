// A board from another game: a screenshot or a paste, the check of its reading, and its link.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { coach, marked } from './support/coach.js';
import { CLIPBOARD, drop, paste } from './support/exchange.js';
import { installed } from './support/releases.js';
import { bring, DOUBTFUL, key, openWaysIn, STUCK, screenshot } from './support/screenshots.js';
import { open, openTab, openWithSlowSolver, scratch, site } from './support/suite.js';

async function openPicture(t, position, options) {
  const app = await open(t, '', options);
  await bring(app, await screenshot(app.page, position));
  await app.page.locator('.analysis').waitFor();
  return app;
}

const cachedPaths = (app) =>
  app.page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url.slice(location.href.length));
  });

test('a screenshot leads to a safe cell, and the number found there to the next', async (t) => {
  const app = await open(t, '', { device: PHONE });
  const sent = [];
  app.context.on('request', (request) => sent.push(request));
  await bring(app, await screenshot(app.page, STUCK, { width: 1170, height: 2532, cell: 120 }));
  await coach(app, 'Is this your board?');
  await app.shows(STUCK);
  await app.button('Show a safe cell').press('Enter');
  await coach(app, 'The ticked cell is safe.');
  await coach(app, 'Safe: row 1, column 5.');
  assert.deepEqual(await marked(app, 'safe'), ['4,0']);

  await app.tap(4, 0);
  await coach(app, 'What did you find here?');
  await key(app.page, 1).tap();
  await coach(app, 'The ticked cells are safe.');
  assert.deepEqual(await marked(app, 'safe'), ['5,0', '5,1']);
  const isOwn = (url) => url.startsWith(site.url) || url.startsWith('blob:');
  assert.ok(sent.every((request) => request.method() === 'GET' && isOwn(request.url())));
});

test('a JPEG that is dropped is read, and so is a PNG that is pasted, by keys or by the button', async (t) => {
  const app = await open(t, '', CLIPBOARD);
  const { page } = app;
  const path = join(scratch, 'board.jpg');
  writeFileSync(path, (await screenshot(page, STUCK, { type: 'image/jpeg' })).buffer);
  const { buffer } = await screenshot(page, STUCK);
  await page.evaluate(
    (bytes) => {
      const picture = new Blob([Uint8Array.from(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    [...buffer],
  );
  for (const way of [
    () => drop(app, path),
    () => page.keyboard.press('ControlOrMeta+v'),
    () => openWaysIn(page).then(() => app.button('Paste').click()),
  ]) {
    await way();
    await page.locator('.analysis').waitFor();
    await app.shows(STUCK);
    await app.button('Back to the game').press('Enter');
    await page.waitForFunction(() => history.state === null);
  }
});

test('a cell in doubt is asked about beside its picture, and outlasts a reload without it', async (t) => {
  const app = await openPicture(t, DOUBTFUL);
  const { page } = app;
  assert.deepEqual(await marked(app, 'ring'), ['2,5']);
  await coach(app, /row 6, column 3/);
  await app.button('Picture').click();
  const shown = await page.getByRole('grid').evaluate((grid) => getComputedStyle(grid).background);
  assert.match(shown, /blob:/);

  await app.reload();
  await coach(app, '1 cell is in doubt.');
  assert.equal(await app.button('Picture').count(), 0);
  await page.keyboard.press('1');
  await app.says('1: row 6, column 3.');
  await app.shows(STUCK);

  const other = await openTab(t, app.context);
  await other.untouched();
  await page.goBack();
  await openWaysIn(page);
  await app.button('Back to your last board').click();
  await app.shows(STUCK);
});

test('a correction changes the cells that look alike, or just one, and can be undone', async (t) => {
  const app = await openPicture(t, STUCK);
  await app.click(3, 0);
  await key(app.page, 3).click();
  await app.shows(STUCK.replaceAll('1', '3'));
  await coach(app, 'No board fits');
  await app.button('Undo').press('Enter');
  await app.cell(2, 0).press('ArrowRight');
  await app.page.keyboard.press('Enter');
  await app.page.getByRole('switch', { name: 'Also the 10 cells like it' }).press('Space');
  await key(app.page, 2).press('Enter');
  await app.shows(STUCK.replace('1', '2'));
});

test('a double tap answers one question, and not the next as well', async (t) => {
  const app = await open(t);
  await bring(app, await screenshot(app.page, DOUBTFUL.replace('0001#', '0008#')));
  await app.page.locator('.keypad').waitFor();
  const first = await marked(app, 'ring');
  for (const answer of [app.button('That’s right'), key(app.page, 1)]) {
    await answer.dblclick();
    await app.settle();
    assert.notDeepEqual(await marked(app, 'ring'), first);
    await coach(app, 'in doubt');
    await app.page.keyboard.press('u');
    await app.settle();
    assert.deepEqual(await marked(app, 'ring'), first);
  }
});

test('a picture with no board says so, and marking the corners reads just that part', async (t) => {
  const app = await open(t);
  const { page } = app;
  await bring(app, await screenshot(page, ''));
  await app.says('No board was found in this picture.');
  await app.closeSheet();

  await bring(app, await screenshot(page, STUCK));
  await app.button('Size and sides').click();
  await app.button('Mark the corners').press('Enter');
  const { x, y, width, height } = await page.locator('.corners').boundingBox();
  // The first seven rows and columns, of cells 48 pixels wide in a picture of 600 by 900.
  await page.mouse.move(x + 0.86 * width, y + 0.74 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.7 * width, y + 0.633 * height, { steps: 4 });
  await page.mouse.up();
  await app.button('Read this part').press('Enter');
  await page.locator('dialog').waitFor({ state: 'detached' });
  const rows = STUCK.split('/').map((row) => row.slice(0, 7));
  await app.shows(rows.slice(0, 7).join('/'));
});

test('a picture that is too large or damaged is refused, and the game is left alone', async (t) => {
  const app = await open(t);
  const file = await screenshot(app.page, STUCK);
  const huge = Buffer.from(file.buffer);
  huge.writeUInt32BE(50_000, 20);
  huge.writeUInt32BE(1000, 16);
  await bring(app, { ...file, buffer: huge });
  await app.says('more than 40 megapixels');
  await bring(app, { ...file, buffer: file.buffer.subarray(0, 40) });
  await app.says('That picture could not be opened.');
  await app.closeSheet();
  await app.untouched();
});

test('on a busy page, each digit goes into the cell that the arrows have reached', async (t) => {
  const app = await open(t);
  await openWaysIn(app.page);
  await app.button('9×9').press('Enter');
  await app.page.locator('[data-study] [data-state=covered]').first().waitFor();
  await app.settle();
  await app.cell(0, 0).focus();
  await app.keepBusy();
  for (const name of ['1', 'ArrowRight', '2', 'ArrowRight', '3'])
    await app.page.keyboard.press(name);
  await app.page.locator('[data-state="3"]').waitFor();
  assert.match(await app.board(), /^123#/);
});

test('a board is entered by keyboard, cut, given its mines, and shared', async (t) => {
  const app = await open(t, '', CLIPBOARD);
  const { page } = app;
  await openWaysIn(page);
  await app.button('9×9').press('Enter');
  await app.button('Size and sides').press('Enter');
  await page.getByLabel('Width').fill('4');
  await page.keyboard.press('Tab');
  await page.getByLabel('Height').fill('2');
  await page.getByRole('switch', { name: 'Left' }).press('Space');
  await app.button('Done').press('Enter');
  await app.cell(0, 1).focus();
  for (const name of ['1', 'ArrowRight', 'Enter', '1', 'f', 'Escape'])
    await page.keyboard.press(name);
  await app.shows('####/11F#');
  await page.keyboard.press('h');
  await coach(app, 'No cell can be proved safe in this part of the board.');

  await page.keyboard.press('Escape');
  await app.button('Edit').press('Enter');
  await app.button('Size and sides').press('Enter');
  await page.getByRole('switch', { name: 'Left' }).press('Space');
  await app.button('Done').press('Enter');
  await page.getByLabel('Mines left').fill('1');
  await page.keyboard.press('Enter');
  await app.button('Show a safe cell').press('Enter');
  await coach(app, 'is wrong');
  await page.keyboard.press('Escape');
  assert.equal(await page.getByLabel('Mines in all').inputValue(), '2');

  await app.button('Share the position').press('Enter');
  await app.says('Copied', 'alert');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await open(t, link.slice(link.indexOf('#')));
  await coach(friend, 'The framed flag is wrong.');
  await friend.shows('####/11F#');
  await friend.follow(link.slice(link.indexOf('#') + 1, -2));
  await friend.says(/cut short/, 'alert');
});

test('what is being typed outlasts an answer of the solver, and what was refused gives way to an undo', async (t) => {
  const [app, release] = await openWithSlowSolver(t);
  const { page } = app;
  await openWaysIn(page);
  await app.button('9×9').press('Enter');
  await app.cell(0, 0).press('8');
  const mines = page.getByLabel('Mines in all');
  await mines.pressSequentially('12');
  release();
  await coach(app, 'No board fits');
  await page.keyboard.press('Enter');
  assert.equal(await mines.inputValue(), '12');

  await mines.fill('many');
  await page.keyboard.press('Enter');
  assert.match(await mines.evaluate((input) => input.validationMessage), /whole number/);
  await app.button('Undo').press('Enter');
  await app.settle();
  assert.equal(await mines.inputValue(), '');
  assert.equal(await mines.evaluate((input) => input.validationMessage), '');
});

test('the mine total cannot be begun while a hint is on its way to take its place', async (t) => {
  const [app, release] = await openWithSlowSolver(t);
  await bring(app, await screenshot(app.page, STUCK));
  await app.button('Show a safe cell').press('Enter');
  await coach(app, 'How many mines');
  const { x, y } = await app.page.locator('.mine-total input').first().boundingBox();
  await app.page.mouse.click(x + 9, y + 9);
  assert.equal(await app.page.locator('input:focus').count(), 0);
  release();
  await coach(app, 'The ticked cell is safe.');
});

test('a paste that reads in two ways is asked about', async (t) => {
  const app = await open(t, '', CLIPBOARD);
  await paste(app, '2 mines left\n??1..\n??1..\n??1..');
  await coach(app, 'What does “.” stand for?');
  await app.button('Empty').click();
  await app.shows('##100/##100/##100');
});

test('the reader is fetched when first wanted, and then reads a shared picture offline', async (t) => {
  const [app, own] = await installed(t);
  const { page } = app;
  const before = await cachedPaths(app);
  assert.ok(before.includes('worker_bg.wasm') && !before.some((path) => /reader/.test(path)));
  const file = await screenshot(page, STUCK);
  await bring(app, file);
  await app.button('Back to the game').click();
  while ((await cachedPaths(app)).length < before.length + 2) await app.frames();
  const kept = await cachedPaths(app);

  // This is the form that the system posts for the manifest's share target.
  const manifest = await (await fetch(`${own.url}manifest.webmanifest`)).json();
  const { action, method, enctype, params } = manifest.share_target;
  own.stop();
  await page.goto('about:blank');
  await page.setContent(`
    <form action="${new URL(action, own.url)}" method="${method}" enctype="${enctype}">
      <input type="file" name="${params.files[0].name}"><button>Share</button>
    </form>`);
  await page.locator('input').setInputFiles(file);
  await page.locator('button').click();
  await coach(app, 'Is this your board?');
  await app.shows(STUCK);
  assert.deepEqual(await cachedPaths(app), kept);

  await app.reload();
  await coach(app, 'Is this your board?');
  assert.equal(await app.button('Picture').count(), 0);
});
