// What a newcomer is shown, and how a game ends.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { marked } from './support/coach.js';
import { EASY, minesOf, SMALL } from './support/deals.js';
import { CLIPBOARD, copied } from './support/exchange.js';
import { open, startEasy, startEasyInEarnest, winEasy } from './support/suite.js';

test('the first screen gives the rules, which lead to the first lesson', async (t) => {
  const app = await open(t, '', { device: PHONE });
  await app.page
    .locator('.rules-card', { hasText: 'Open every cell that hides no mine' })
    .waitFor();
  assert.deepEqual(await app.page.locator('.primary').allInnerTexts(), ['How to play']);
  await app.button('How to play').tap();
  await app.page.locator('.coach', { hasText: 'Numbers' }).waitFor();
});

test('a low sideways screen gives the rules too, and keeps a way to today’s board', async (t) => {
  const app = await open(t, '', { device: { ...PHONE, viewport: { width: 667, height: 320 } } });
  await app.button('How to play').waitFor();
  await app.page.locator('.today-shortcut').waitFor();
});

test('a newcomer is told once how to plant a flag, and a flag ends the tip', async (t) => {
  const app = await open(t, '', { device: PHONE });
  const [tap, tip] = [(x, y) => app.tap(x, y), app.page.locator('.tip')];
  await startEasy(app, tap);
  await tip.getByText('Hold its cell').waitFor();
  await app.hold(...minesOf(EASY.layout)[0], 'flag');
  await tip.waitFor({ state: 'detached' });
  await app.reload();
  await app.page.keyboard.press('n');
  await startEasy(app, tap);
  assert.equal(await tip.count(), 0);
});

test('a first loss gives its reason, and offers Undo and the lesson that fits', async (t) => {
  const app = await open(t, '#board=.*..*./....../......', { device: PHONE });
  await app.tap(0, 2);
  await app.tap(2, 0);
  await app.tap(1, 0);
  const result = app.page.locator('#result');
  await result.getByText('The numbers showed that mine').waitFor();
  assert.match(await result.locator('.why p').first().textContent(), /^The .*\.$/);
  assert.notDeepEqual(await marked(app, 'ring'), []);
  assert.equal(await app.page.locator('.controls .primary').innerText(), 'Undo');
  await result.getByText('This position is kept in Learn').waitFor();
  await app.button('Learn this').tap();
  await app.page.locator('.coach', { hasText: 'Numbers' }).waitFor();
  await app.page.goBack();
  await app.button('Undo').tap();
  await app.status('playing');
});

test('a lesson’s teaching stays after the first tap', async (t) => {
  const app = await open(t, '', { device: PHONE });
  await app.openSheet(/^Learn/);
  await app.page.locator('.path button').nth(4).tap();
  await app.page.locator('.pager').waitFor();
  const says = () => app.page.locator('.says').innerText();
  const teaching = await says();
  await app.tap(3, 0);
  await app.page.getByText('Not that one').waitFor();
  await app.button('The lesson').tap();
  assert.equal(await says(), teaching);
});

test('a win shows its strip of verdicts, and shares the same', async (t) => {
  const app = await open(t, '#board=.*..*./....../......', CLIPBOARD);
  for (const cell of ['0,2', '2,0', '3,0', '0,0', '5,0']) await app.click(...cell.split(','));
  await app.page.locator('#result').getByText('Every move was proved').waitFor();
  assert.equal(await app.page.locator('.strip [data-verdict=proved]').count(), 4);
  await app.button('Share').click();
  assert.match(await copied(app, 'Share result'), /\n🟩🟩🟩🟩\nEvery move was proved\n/u);
});

test('with speed figures, a second win says how it compares with the best', async (t) => {
  const app = await open(t, '', { settings: { speed_figures: true } });
  await winEasy(app);
  await app.button('Play again').click();
  await winEasy(app);
  const badge = await app.page.locator('.badge').textContent();
  assert.match(badge, /^(New best, by [\d.]+ s|No\. 2 · [\d.]+ s off your best)$/);
  assert.match(await app.page.locator('.figures').innerText(), /^\d+\.\d{3} s\s*$/);
  await app.page.locator('.panel').getByText('3BV/s').waitFor();
});

test('a plain win shows whole seconds, and a run of wins leads to a larger board', async (t) => {
  const app = await open(t, '', { device: PHONE });
  for (const step of [/^Today’s board/, /^Today’s board/, /^Try Pocket/]) {
    await app.page.keyboard.press('n');
    await winEasy(app);
    assert.match(await app.page.locator('.figures').innerText(), /^\d+ s\s*$/);
    assert.match(await app.page.locator('.next-step').innerText(), step);
  }
  await app.page.locator('.next-step').tap();
  await app.button(/^Pocket.*change level/).waitFor();
});

test('the new-game sheet has at most ten controls, and one way out', async (t) => {
  const app = await open(t, '', { device: PHONE });
  await app.page.locator('.level').tap();
  const controls = app.page.locator('dialog :is(button, input, summary)').filter({ visible: true });
  assert.equal(await controls.count(), 9);
  const waysOut = () => app.page.locator('.sheet-head button').allTextContents();
  assert.deepEqual(await waysOut(), ['Close']);
  await app.page.getByText('More boards').tap();
  await app.button(/^Custom/).tap();
  assert.deepEqual(await waysOut(), ['Back']);
});

test('today’s board is one tap from the launch', async (t) => {
  const app = await open(t, '', { device: PHONE });
  await app.button('Today’s board').tap();
  await app.page.locator('.level', { hasText: 'Daily' }).waitFor();
});

test('leaving a game of a move or two brings no notice, and it can still be taken back', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  await app.button('New game').click();
  await app.untouched();
  assert.equal(await app.page.locator('.notice').count(), 0);
  await app.openSheet('Take back the unfinished game');
  await app.shows(position);
});

test('a number with nothing left to open fades, unless that is turned off', async (t) => {
  for (const fades of [true, false]) {
    const app = await open(t, `#board=${SMALL}`, { settings: { fade_numbers: fades } });
    const colour = () => app.cell(0, 1).evaluate((cell) => getComputedStyle(cell).color);
    await app.click(0, 2);
    const before = await colour();
    await app.click(0, 0, 'right');
    assert.equal((await colour()) !== before, fades);
  }
});

test('the classic theme’s face follows the game and starts a new one', async (t) => {
  const app = await open(t, `#board=${SMALL}`, { settings: { theme: 'classic' } });
  const face = app.button('Start again');
  const calm = await face.innerHTML();
  // 003 lights six bars twice, and then five.
  assert.equal(await app.page.locator('.leds').first().locator('.lit').count(), 17);
  await app.click(0, 0);
  await app.status('lost');
  assert.notEqual(await face.innerHTML(), calm);
  await face.click();
  await app.status('ready');
});
