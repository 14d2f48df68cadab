// The daily board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, phone, SERVICE_WORKER } from './support/chromium.js';
import { marked } from './support/coach.js';
import { exportFile, frozen, importFile } from './support/data.js';
import { minesOf } from './support/deals.js';
import { CLIPBOARD, copied } from './support/exchange.js';
import { layoutFaults } from './support/measure.js';
import { solveByHints } from './support/puzzles.js';
import { openWithClock, site } from './support/suite.js';
import { show } from './support/views.js';

/** The boards that the Rust tests deal natively. */
const BOARDS = Object.fromEntries(
  frozen('daily-boards.txt')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([day, start, layout]) => [day, { start: start.split(',').map(Number), layout }]),
);
const [MONDAY, TUESDAY] = [BOARDS['2026-12-21'], BOARDS['2026-12-22']];

function openAt(t, time, link, options = {}) {
  return openWithClock(t, link, { time: new Date(time), timezoneId: 'UTC', ...options });
}

async function tiles(app) {
  await app.page.locator('.tiles').waitFor();
  return app.page.locator('.tiles dd').allTextContents();
}

test('wasm deals the pinned boards, each with its start marked and whole on a small phone', async (t) => {
  const app = await openAt(t, '2028-03-01T12:00Z', '', { device: phone(320, 568) });
  for (const [day, { start, layout }] of Object.entries(BOARDS)) {
    await app.page.goto(`${site.url}#daily=${day}`);
    await app.page.locator('.level', { hasText: day }).waitFor();
    // A board of another size is drawn once its room has been measured.
    await app.page.locator('[data-state=exploded]').waitFor({ state: 'detached' });
    await app.page.locator('[data-mark=safe]').waitFor();
    assert.deepEqual(await marked(app, 'safe'), [String(start)]);
    assert.equal(await app.page.locator('.zoom').count(), 0);
    await app.tap(...start);
    await app.tap(...minesOf(layout).at(-1));
    assert.equal((await app.board()).replace(/X/, '*').replace(/[#\d]/g, '.'), layout, day);
  }
});

test('the date is the local one, and the board is there offline', async (t) => {
  const app = await openAt(t, '2026-12-21T23:00Z', '', {
    timezoneId: 'Asia/Tokyo',
    ...SERVICE_WORKER,
  });
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.context.setOffline(true);
  await app.reload();
  await app.openSheet('Today');
  await app.button('Play').click();
  await app.says('Start at the marked cell', 'alert');
  await app.click(0, 9);
  await app.clear(TUESDAY.layout);
});

test('a double tap away from the start opens the start alone', async (t) => {
  const app = await openAt(t, '2026-12-21T12:00Z', '#daily', { device: PHONE });
  // The clock stands still, so a busy machine cannot pull the two taps apart.
  const stopClockAt = (ms) => app.page.evaluate((ms) => (performance.now = () => ms), ms);
  const mine = minesOf(MONDAY.layout).at(-1);
  await stopClockAt(100_000);
  await app.tap(...mine);
  await app.status('playing');
  await stopClockAt(100_150);
  await app.tap(...mine);
  await app.settle();
  await app.status('playing');
  await stopClockAt(100_500);
  await app.tap(...mine);
  await app.status('lost');
});

test('midnight disturbs no game, and a win is shared, kept and backed up', async (t) => {
  const app = await openAt(t, '2026-12-21T23:50Z', '#daily', CLIPBOARD);
  await app.click(...MONDAY.start);
  const position = await app.board();
  await app.openSheet('Today');
  await app.page.clock.fastForward('11:00');
  await app
    .button(/December 22.*Not played/)
    .and(app.page.locator(':enabled'))
    .waitFor();
  await app.button('Resume').click();
  await app.reload();
  await app.shows(position);
  await app.clear(MONDAY.layout);

  await app.page.goto(`${site.url}#daily`);
  await app.page.locator('.level', { hasText: '2026-12-22' }).waitFor();
  await app.click(...TUESDAY.start);
  await app.clear(TUESDAY.layout);
  await app.button('Share').click();
  assert.deepEqual(await tiles(app), ['2', '2', '2']);
  const text = await copied(app, 'Share result');
  assert.match(
    text,
    /^Minesweeper daily 2026-12-22\n★ Cleared in [\d.]+ s · 2-day streak.*\n.+\n.+\nhttp\S+\/#daily=2026-12-22&pace=[\w-]+$/,
  );

  await app.closeSheet();
  await app.openSheet('Files and backups');
  const backup = await exportFile(app, /^Export a backup/);
  const other = await openAt(t, '2026-12-23T09:00Z', '');
  await other.openSheet('Files and backups');
  await importFile(other, backup, 'Imported 2 new games');
  await other.reload();
  await other.openSheet('Today');
  assert.deepEqual(await tiles(other), ['2', '2', '2']);
});

test('the calendar plays past days, where only the first attempt counts', async (t) => {
  const app = await openAt(t, '2027-01-05T12:00Z', '', { device: PHONE });
  const choose = async () => {
    await app.openSheet('Today');
    assert.ok(await app.button(/January 6/).isDisabled());
    for (const way of ['Previous', 'Next']) await app.button(`${way} month`).click();
    await app.page.getByRole('heading', { name: /January 5/ }).waitFor();
    await app.button('Previous month').click();
    await app.button(/December 21/).click();
  };
  await choose();
  await app.button('Play').click();
  await app.tap(...MONDAY.start);
  await app.tap(...minesOf(MONDAY.layout)[0]);
  await app.status('lost');
  await choose();
  await app.button('Practise it').click();
  await app.tap(...MONDAY.start);
  await app.clear(MONDAY.layout);
  await choose();
  assert.match(
    await app.page.locator('.day-row small').first().textContent(),
    /^Hit a mine.*played later$/,
  );
  assert.deepEqual(await tiles(app), ['0', '0', '0']);
});

test('a daily win leads to the day’s puzzle, whose star counts for the month', async (t) => {
  const app = await openAt(t, '2026-12-21T12:00Z', '#daily', { device: PHONE });
  await app.tap(...MONDAY.start);
  await app.clear(MONDAY.layout);
  await app.page.locator('.controls').getByRole('button', { name: 'Daily puzzle' }).tap();
  await app.page.locator('.level', { hasText: /Puzzle.*2026-12-21/ }).waitFor();
  const start = await app.board();
  await solveByHints(app);
  await app.button('Your month').tap();
  await app.page.getByText('★ 1 · Bronze trophy: 7 more stars').waitFor();
  await app.button('Your times by weekday').press('Enter');
  assert.match(await app.page.locator('tbody tr').first().innerText(), /^Monday\s+1 of 1 won\s+\d/);

  const other = await openAt(t, '2027-03-01T12:00Z', '#daily-puzzle=2026-12-21');
  await other.page.locator('.pencil').waitFor();
  await other.shows(start);
});

test('a lost board says that the streak can be kept, and a retry is shared as the day’s', async (t) => {
  const app = await openAt(t, '2026-12-21T12:00Z', '#daily', CLIPBOARD);
  await app.click(...MONDAY.start);
  await app.click(...minesOf(MONDAY.layout).at(-1));
  await app.page.locator('#result').getByText('counts for your streak').waitFor();
  await app.page.locator('.why p:not(.note)').waitFor();
  await show(app, { ...phone(320, 568), text: 24, language: 'ru' });
  assert.deepEqual(await app.page.evaluate(layoutFaults, { mayScroll: true }), []);
  await show(app, PHONE);

  await app.button('Undo').click();
  await app.clear(MONDAY.layout);
  await app.button('Share').click();
  assert.match(await copied(app, 'Share result'), /^Minesweeper daily 2026-12-21\n/);
});
