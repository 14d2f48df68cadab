// Instructions follow the player's settings and device, and the words on screen are true.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { coach } from './support/coach.js';
import { open } from './support/suite.js';

/** Opening 4,2 shows the mines. */
const PLAIN = '#board=*.*../...../.....';
const KNIGHT = '#challenge=1FhICAwkJAQ8IABAQJiAogUJBAAAEBAAb94b8c19';

/** The help is for whatever pointed last, so a finger opens it. */
const help = async (app) => {
  for (const name of ['Menu', 'How to play']) await app.button(name).tap();
  const rows = await app.page.locator('details[open] .pairs > div').allInnerTexts();
  await app.closeSheet();
  return rows.map((row) => row.replace(/\s*\n\s*/, ': '));
};

test('the tip and the help follow flag mode, and a first flag rings no cell', async (t) => {
  const app = await open(t, PLAIN, { device: PHONE });
  await app.tap(4, 2);
  await app.says('Hold its cell');
  await app.page.locator('.mode > :last-child').tap();
  await app.says('Tap its cell');
  assert.deepEqual((await help(app)).slice(0, 2), ['Open a cell: Hold', 'Flag or unflag: Tap']);

  const fresh = await open(t, PLAIN, { device: PHONE });
  await fresh.tap(4, 2);
  await fresh.says('Hold its cell');
  await fresh.hold(0, 0, 'flag');
  await fresh.page.locator('.tip').waitFor({ state: 'detached' });
  await fresh.settle();
  assert.equal(await fresh.page.locator(':focus-visible').count(), 0);
});

test('without flags, the help says nothing of them', async (t) => {
  const app = await open(t, '', { device: PHONE, settings: { no_flags: true } });
  assert.deepEqual(await help(app), ['Open a cell: Tap', 'Move the board: Drag', 'Zoom: Pinch']);
});

test('a lesson tells a phone to hold, and a desktop to right-click', async (t) => {
  for (const [device, words] of [
    [PHONE, /Hold its cell to plant a flag\.$/],
    [undefined, /Right-click its cell, or press F/],
  ]) {
    const app = await open(t, '', { device });
    for (const name of ['Menu', 'Learn', 'Flags'])
      await app.button(name)[device ? 'tap' : 'click']();
    await coach(app, words);
  }
});

test("a knight's board names its shape and its rule, in a game and in its review", async (t) => {
  const app = await open(t, KNIGHT, { device: PHONE });
  assert.match(await app.page.locator('.level').textContent(), /Knight/);
  await app.page.getByText('a knight’s move away').waitFor();
  await app.click(4, 4);
  await app.page.keyboard.press('o');
  await app.page.locator('[data-odds="100"]').first().click({ force: true });
  await app.button('Show me').click();
  await app.page.getByRole('slider').fill('0');
  await coach(app, 'a knight’s move away');
  assert.match(await app.page.locator('.level').textContent(), /Knight Review/);
});

test("the week begins on the region's first day, and a streak counts days", async (t) => {
  for (const [locale, letter, streak] of [
    ['en-US', 'S', 'Streak'],
    ['en-GB', 'M', 'Streak'],
    ['ja-JP', '日', '連続日数'],
  ]) {
    const app = await open(t, '', { locale });
    await app.page.locator('.places button').first().click();
    const first = (selector) => app.page.locator(selector).first().textContent();
    const shown = [await first('.calendar p'), await first('.tiles dt')];
    assert.deepEqual(shown, [letter, streak]);
  }
});
