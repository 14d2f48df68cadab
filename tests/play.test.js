// Whole games, links, levels and best times.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOTION, PHONE, phone } from './support/chromium.js';
import { openStatistics } from './support/data.js';
import { DEALS, EASY, minesOf, SMALL } from './support/deals.js';
import { open, openWithClock, site, startEasy, winEasy } from './support/suite.js';

test('a newcomer lands on a playable Easy board, with no dialog in the way', async (t) => {
  const app = await open(t);
  await app.status('ready');
  await app.shows(Array(10).fill('#'.repeat(10)).join('/'));
  assert.deepEqual([await app.number('mines-left'), await app.number('timer')], [15, 0]);
  assert.equal(await app.page.locator('dialog').count(), 0);
});

test('a seed deals the same board in wasm as it does natively', async (t) => {
  for (const { level, first, seed, layout, mode, difficulty } of DEALS) {
    const app = await open(t, `#new=${level}&mode=${mode}`, { settings: { difficulty } });
    await app.dealWith(seed, () => app.click(...first));
    await app.click(...minesOf(layout)[0]);
    assert.equal((await app.board()).replace(/[#\d]/g, '.').replace('X', '*'), layout);
  }
});

test('a win by mouse is celebrated, and its time survives a reload', async (t) => {
  const app = await open(t, '', MOTION);
  await winEasy(app);
  assert.equal((await app.board()).match(/F/g).length, 15);
  assert.equal(await app.number('mines-left'), 0);
  const banner = await app.page.getByRole('region', { name: 'You won!' }).textContent();
  assert.match(banner, /New best!/);

  await app.reload();
  await openStatistics(app, 'Easy');
  const [place, time, date] = await app.page.locator('tbody td').allTextContents();
  assert.deepEqual([place, time.replace(/\.\d{3}/, '')], ['1', banner.match(/\d+ s/)[0]]);
  assert.ok(Math.abs(Date.now() - Date.parse(date)) < 2 * 86_400_000, date);
});

test('a loss shows every mine and wrong flag, moves nothing, and ends the game', async (t) => {
  const app = await open(t, `#board=${SMALL}`, MOTION);
  const before = await app.page.getByRole('grid').boundingBox();
  await app.click(1, 1);
  await app.click(1, 0, 'right');
  await app.click(4, 0, 'right');
  await app.click(0, 0);
  await app.status('lost');
  await app.click(2, 2);
  await app.click(3, 2, 'right');
  await app.shows('X!##F/#1###/####*');
  assert.deepEqual(await app.page.getByRole('grid').boundingBox(), before);
  await app.button('Play again').click();
  await app.shows('#####/#####/#####');
});

test('a game is won and lost by real touch input', async (t) => {
  const app = await open(t, '', { device: PHONE, ...MOTION });
  const tap = (x, y) => app.tap(x, y);
  await winEasy(app, tap);
  await app.button('Play again').tap();
  await startEasy(app, tap);
  await tap(...minesOf(EASY.layout)[0]);
  await app.status('lost');
});

test('the timer waits for the first reveal, and stops at the end', async (t) => {
  const app = await openWithClock(t, `#board=${SMALL}`);
  await app.click(4, 0, 'right');
  await app.page.clock.fastForward(50_000);
  assert.equal(await app.number('timer'), 0);
  await app.click(1, 1);
  await app.page.clock.fastForward(100_000);
  await app.click(0, 0);
  const end = await app.number('timer');
  assert.ok(end >= 100 && end < 150, String(end));
  await app.page.clock.fastForward(50_000);
  assert.equal(await app.number('timer'), end);
});

test('a win by the first click has time 0 and sets no record', async (t) => {
  const app = await open(t, '#new=4x4x7');
  await app.click(1, 1);
  await app.page.getByRole('region', { name: 'You won!' }).getByText('0 s').waitFor();
  await openStatistics(app);
  assert.doesNotMatch(await app.page.locator('.played-levels').innerText(), /\d s/);
});

test('a flag past the mine count is shown to be refused', async (t) => {
  const app = await open(t, '#board=*...');
  await app.click(1, 0, 'right');
  await app.click(2, 0, 'right');
  await app.says('No flags left', 'alert');
  await app.shows('#F##');
  assert.equal(await app.number('mines-left'), 0);
});

test('nothing in the page tells a covered mine from a covered safe cell', async (t) => {
  const pages = [];
  for (const layout of ['*.*./....', '*.../..*.']) {
    const app = await open(t, `#board=${layout}`, MOTION);
    await app.click(1, 0);
    await app.status('playing');
    pages.push(await app.page.getByRole('main').innerHTML());
  }
  assert.equal(pages[0], pages[1]);
});

test('a link is consumed, works in an open page, and its level is remembered', async (t) => {
  const app = await open(t, '#new=30x16x99&mode=random');
  assert.equal(app.page.url(), site.url);
  await app.reload();
  assert.equal(await app.page.getByRole('gridcell').count(), 480);
  await app.page.goto(`${site.url}#board=%2A.%2F..`);
  await app.cell(2, 0).waitFor({ state: 'detached' });
  await app.click(0, 0);
  await app.shows('X#/##');
});

test('a bad link gets its cause and an ordinary game', async (t) => {
  for (const [link, cause] of [
    ['#new=300x16x99', 'The width must be a whole number from 4 to 255.'],
    ['#new=9x9x73', 'This size holds from 1 to 72 mines.'],
    ['#new=big', 'as in 30x16x99'],
    ['#board=*../..', 'Row 2 has 2 cells, but the first has 3.'],
    ['#board=<b>', 'Row 1 has “<”'],
    ['#board=%E0%A4', 'Row 1 has “%”'],
    ['#what', 'It names no game'],
  ]) {
    const app = await open(t, link);
    await app.says(cause, 'alert');
    assert.equal(await app.page.getByRole('gridcell').count(), 100);
  }
});

test('each named level has its size and mines', async (t) => {
  const app = await open(t);
  const levels = {
    Medium: [225, 40],
    Hard: [400, 99],
    Evil: [600, 130],
    Beginner: [81, 10],
    Intermediate: [256, 40],
    Expert: [480, 99],
    Easy: [100, 15],
  };
  for (const [name, expected] of Object.entries(levels)) {
    await app.openLevels();
    await app.page
      .getByRole('dialog')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .click();
    await app.button(`${name} No-guess: change level`).waitFor();
    assert.deepEqual(
      [await app.page.getByRole('gridcell').count(), await app.number('mines-left')],
      expected,
    );
  }
});

test('the custom form shows the density, marks the field that is wrong, and remembers its size', async (t) => {
  const app = await open(t, '', { device: phone(360, 640) });
  await app.openLevels();
  await app.button(/^Custom level/).click();
  for (const [field, typed, note] of [
    ['Width', '3', 'The width must be a whole number from 4 to 255.'],
    ['Width', '５', '30.0% of the cells'],
    ['Height', '1,000', 'The height must be a whole number from 4 to 255.'],
    ['Height', '4,5', 'The height must be a whole number'],
    ['Height', ' 4 ', 'This size holds from 1 to 11 mines.'],
    ['Mines', '5', '25.0% of the cells'],
  ]) {
    await app.page.getByRole('textbox', { name: field }).fill(typed);
    await app.page.getByText(note).waitFor();
    assert.equal(await app.button('Start').isEnabled(), note.includes('%'));
    const marked = await app.page.locator('label:has([aria-invalid=true])').allTextContents();
    assert.deepEqual(marked, note.includes('%') ? [] : [note.includes('holds') ? 'Mines' : field]);
    const start = await app.button('Start').boundingBox();
    assert.ok(start.y + start.height <= 640);
  }
  await app.page.keyboard.press('Enter');
  await app.shows('#####/#####/#####/#####');

  await app.openLevels();
  await app.button(/^Medium/).click();
  await app.reload();
  await app.openLevels();
  await app.button(/^Custom level/).click();
  const fields = await app.page.$$eval('.custom input', (all) => all.map(({ value }) => value));
  assert.deepEqual(fields, ['5', '4', '5']);
});
