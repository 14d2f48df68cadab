// Races between two players, each with a browser profile of their own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, phone } from './support/chromium.js';
import { frozen } from './support/data.js';
import { EASY, minesOf } from './support/deals.js';
import { CLIPBOARD, copied } from './support/exchange.js';
import { layoutFaults } from './support/measure.js';
import { open, openWithClock, startEasy, winEasy } from './support/suite.js';
import { show } from './support/views.js';

/** A 4x4 board that was won in 4.25 s. */
const RACE = frozen('link-race-v1.txt').trim();
const BOARD = '*.*./..../..../....';
const race = (app) => app.page.locator('#result').getAttribute('data-race');
const lead = (app, text) => app.page.locator('.lead', { hasText: text }).waitFor();

test('a ghost is raced, both games are replayed, and the new time is sent back', async (t) => {
  const app = await openWithClock(t, `#${RACE}`, CLIPBOARD);
  await lead(app, '4.250 s to beat');
  await app.click(0, 3);
  const position = await app.board();
  await app.page.clock.fastForward(5000);
  await lead(app, / s behind/);
  await app.reload();
  const ghost = app.page.getByRole('progressbar', { name: 'Friend' });
  assert.equal(await ghost.getAttribute('aria-valuenow'), '100');
  await app.shows(position);
  assert.equal(await app.page.locator('[data-mark], .small-board').count(), 0);

  await app.clear(BOARD);
  assert.equal(await race(app), 'behind');
  await app.says(/^Cleared [\d.]+ s Your friend won by/);
  assert.match(await app.page.locator('.badge').textContent(), /^Your friend won by [\d.]+ s$/);
  await app.button(/Replay both/).click();
  await app.page.getByRole('slider').press('End');
  const captions = await app.page.locator('figcaption').allTextContents();
  assert.match(captions.join('|'), /^You 100% · [\d.]+ s\|Friend 100% · 4\.250 s$/);
  await app.page.goBack();
  await app.button('Send it back').click();
  await app.says('Copied', 'alert');
  const text = await app.page.evaluate(() => navigator.clipboard.readText());

  const friend = await open(t, text.slice(text.indexOf('#')), { device: PHONE });
  await lead(friend, `${text.match(/I took ([\d.]+ s)/)[1]} to beat`);
  await friend.tap(0, 3);
  await friend.clear(BOARD, (x, y) => friend.tap(x, y));
  assert.equal(await race(friend), 'ahead');
});

test('a damaged pace is named, and the board opens with its time', async (t) => {
  const app = await open(t, `#${RACE.slice(0, -5)}`);
  await app.says(/ghost could not be read\. It has been cut short/, 'alert');
  assert.equal(await app.page.locator('.level').textContent(), 'Challenge 4.250 s');
});

test('the own best is raced on a fresh board, and the game is ranked', async (t) => {
  const app = await openWithClock(t, '', CLIPBOARD);
  await startEasy(app);
  await app.page.clock.fastForward(60_000);
  await app.clear(EASY.layout);
  await app.button('Share').click();
  assert.match(await copied(app, 'Share result'), /#challenge=[\w-]+&pace=[\w-]+$/);
  await app.closeSheet();

  await app.openLevels();
  await app.page.getByRole('switch', { name: /^Race your best/ }).click();
  await app.button(/^Easy/).click();
  await startEasy(app);
  await app.page.getByRole('progressbar', { name: 'Your best' }).waitFor();
  await app.click(...minesOf(EASY.layout)[0]);
  await app.page.keyboard.press('n');
  await winEasy(app);
  assert.equal(await race(app), 'ahead');
  assert.match(await app.page.locator('.badge').textContent(), /^New best, by/);
});

test('the sender of a race learns who won from the link that comes back', async (t) => {
  const sender = await openWithClock(t, `#board=${BOARD}`, CLIPBOARD);
  await sender.click(0, 3);
  await sender.page.clock.fastForward(60_000);
  await sender.clear(BOARD);
  await sender.button('Share').click();
  const linkIn = (text) => text.slice(text.indexOf('#') + 1);
  const link = linkIn(await copied(sender, 'Share result'));
  await sender.closeSheet();

  const friend = await open(t, `#${link}`, CLIPBOARD);
  await friend.click(0, 3);
  await friend.clear(BOARD);
  await friend.button('Send it back').click();
  await friend.says('Copied', 'alert');
  const reply = await friend.page.evaluate(() => navigator.clipboard.readText());
  assert.doesNotMatch(reply, /Your turn/);

  await sender.follow(link);
  await sender.says('This is your own link', 'alert');
  await sender.follow(linkIn(reply));
  await sender.page.locator('[data-race=behind]').waitFor();
  await sender.reload();
  await sender.page
    .locator('[data-race=behind]')
    .getByText(/^Your friend won by/)
    .waitFor();
  await sender.button('Replay both').click();
  await sender.page.locator('.racers').waitFor();
  await sender.button('Rematch').click();
  await sender.untouched();
  assert.equal(await sender.page.locator('.level').textContent(), 'Custom No-guess');
});

test('a lost race offers a rematch, and a second go is shared with no time to beat', async (t) => {
  const app = await open(t, `#${RACE}`, CLIPBOARD);
  await app.click(0, 3);
  await app.click(0, 0);
  await app.button('Rematch').waitFor();
  await show(app, { ...phone(320, 568), text: 24, language: 'ru' });
  assert.deepEqual(await app.page.evaluate(layoutFaults, { mayScroll: true }), []);
  await show(app, PHONE);

  await app.button('Play again').click();
  await app.click(0, 3);
  await app.clear(BOARD);
  await app.button('Share').click();
  assert.match(await copied(app, 'Share result'), /Practice[^#]*#challenge=[\w-]+$/);
  await app.closeSheet();
  await app.follow(RACE);
  await app.button('Rematch').click();
  await app.says('A fresh board', 'alert');
});
