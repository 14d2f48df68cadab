// Where the board and its counters lie.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, desktop, PHONE, phone } from './support/chromium.js';
import { EASY, EXPERT, minesOf } from './support/deals.js';
import { layoutFaults } from './support/measure.js';
import { open, startEasy, winEasy } from './support/suite.js';

/** Shows the whole board, on a screen that is too small for that at first. */
async function fit(app) {
  await app.settle();
  if (await app.page.locator('.zoom').count())
    await app.page.locator('.zoom button').last().click();
}

for (const [name, device] of Object.entries({
  'a phone': PHONE,
  'a small phone': phone(360, 640),
  'a phone on its side': phone(844, 390),
  'a tablet': phone(820, 1180),
  'a desktop': DESKTOP,
})) {
  test(`on ${name} a hint and a result leave the board where it is`, async (t) => {
    for (const deal of [EASY, EXPERT]) {
      const app = await open(t, `#new=${deal.level}`, { device });
      const { page } = app;
      await fit(app);
      const place = () => app.settle().then(() => page.getByRole('grid').boundingBox());
      const before = await place();
      const faults = () => page.evaluate(layoutFaults, { mayScroll: true });
      await app.dealWith(deal.seed, () => app.click(...deal.first));
      await page.keyboard.press('h');
      await page.locator('[data-mark=ring]').first().waitFor();
      assert.deepEqual([await place(), await faults()], [before, []]);
      const { x, y } = await page
        .locator('[data-mark=ring]')
        .first()
        .evaluate((cell) => ({ ...cell.dataset }));
      assert.deepEqual(await app.cellAt(await app.centre(x, y)), [Number(x), Number(y)]);
      await page.keyboard.press('Escape');
      await app.click(...minesOf(deal.layout)[0]);
      await page.locator('#result').waitFor();
      assert.deepEqual([await place(), await faults()], [before, []]);
      await app.context.close();
    }
  });
}

test('Show me pans to the fatal cell at full size, and the next game is as it was', async (t) => {
  const app = await open(t, `#new=${EXPERT.level}`, { device: PHONE });
  const before = await app.page.getByRole('grid').boundingBox();
  await app.dealWith(EXPERT.seed, () => app.tap(...EXPERT.first));
  const mine = minesOf(EXPERT.layout).at(-1);
  await app.tap(...mine);
  await app.button('Show me').tap();
  await app.page.locator('.pager button').first().waitFor();
  await app.settle();
  assert.ok((await app.cellSize()) >= 24);
  assert.deepEqual(await app.cellAt(await app.centre(...mine)), mine);
  await app.page.keyboard.press('n');
  await app.settle();
  assert.deepEqual(await app.page.getByRole('grid').boundingBox(), before);
});

test('the counters sit on the board, even on a large screen', async (t) => {
  const app = await open(t, '', { device: desktop(2560, 1440) });
  const board = await app.page.getByRole('grid').boundingBox();
  const counter = await app.page.locator('#mines-left').boundingBox();
  assert.ok(board.y - counter.y - counter.height < 24 && Math.abs(counter.x - board.x) < 48);
});

test('the upright levels fill a phone, and need no panning on a small one', async (t) => {
  for (const device of [PHONE, phone(360, 640)]) {
    const app = await open(t, '', { device });
    for (const level of ['Pocket', 'Tall', 'Tower']) {
      await app.button(/change level/).click();
      await app.button(new RegExp(`^${level}`)).click();
      await app.settle();
      const { width } = await app.page.getByRole('grid').boundingBox();
      assert.ok(width > 0.84 * device.viewport.width, `${level}: ${width}`);
      assert.equal(await app.button('Zoom in').count(), 0);
    }
  }
});

const covers = (one, other) =>
  one.x < other.x + other.width - 1 &&
  other.x < one.x + one.width - 1 &&
  one.y < other.y + other.height - 1 &&
  other.y < one.y + one.height - 1;

const inReach = (locator) =>
  locator.evaluate((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

for (const [width, height] of [
  [375, 553],
  [360, 640],
  [412, 400],
  [320, 480],
]) {
  test(`at ${width}x${height} a tip covers no cell, a hint no clock, and a win leads on`, async (t) => {
    const app = await open(t, '', { device: phone(width, height) });
    const part = (selector) => app.page.locator(selector);
    await startEasy(app);
    assert.ok(!covers(await part('.tip').boundingBox(), await part('.board').boundingBox()));
    assert.ok((await inReach(part('.pause'))) && (await inReach(part('#timer'))));

    await app.page.keyboard.press('h');
    await part('.level').getByText('Assisted').waitFor();
    assert.ok((await inReach(part('.pause'))) && (await inReach(part('.level'))));

    await app.page.keyboard.press('n');
    await winEasy(app);
    await part('#result').getByText('You won!').waitFor();
    assert.ok(await inReach(part('.next-step')));
    await part('.level, .other-level').filter({ visible: true }).tap();
    await app.button(/^Medium/).waitFor();
  });
}

test('on the narrowest phone a win keeps its header, and its review shows a move on the whole board', async (t) => {
  const app = await open(t, '', { device: phone(320, 568) });
  await winEasy(app);
  assert.ok(await inReach(app.page.locator('.level')));
  await app.page.locator('.verdicts').tap();
  await app.button('Next move').press('Enter');
  await app.page.locator('.reviewing').waitFor();
  await app.button('Zoom in').waitFor({ state: 'detached' });
  for (const corner of [app.cell(0, 0), app.cell(9, 9)]) assert.ok(await inReach(corner));
});

test('a loss that leaves no room still gives its reason', async (t) => {
  const app = await open(t, `#new=${EXPERT.level}`, { device: phone(375, 553) });
  await fit(app);
  await app.dealWith(EXPERT.seed, () => app.click(...EXPERT.first));
  await app.click(...minesOf(EXPERT.layout)[0]);
  await app.page.locator('.why p:not(.kept)').waitFor();
});

test('a hint on the narrowest phone lies above the cells that it is about', async (t) => {
  const app = await open(t, '', { device: phone(320, 568) });
  await startEasy(app);
  for (const mark of ['ring', 'mine']) {
    await app.page.keyboard.press('h');
    const cell = await app.page.locator(`[data-mark=${mark}]`).first().boundingBox();
    const card = await app.page.locator('.coach').boundingBox();
    assert.ok(card.y + card.height < cell.y - cell.height, mark);
  }
});

test('a small phone’s first screen has the name and the places in words', async (t) => {
  const app = await open(t, '', { device: phone(360, 640) });
  await app.button('How to play').waitFor();
  assert.deepEqual((await app.page.locator('.places').innerText()).split(/\s+/), [
    'Minesweeper',
    'Today',
    'Puzzles',
    'Learn',
  ]);
  assert.ok(await inReach(app.page.locator('.brand span')));
});
