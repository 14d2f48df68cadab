// Any board on any screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, phone } from './support/chromium.js';
import { EASY, EXPERT, minesOf, SMALL } from './support/deals.js';
import { open } from './support/suite.js';

const SCREENS = [
  phone(320, 568),
  PHONE,
  phone(844, 390),
  DESKTOP,
  { viewport: { width: 2560, height: 1440 } },
];

const edges = (app) =>
  app.page.$$eval('.edge:not([hidden])', (all) => all.map((edge) => edge.classList[1]).join(' '));
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('Expert fits a phone either way up, and rotating changes nothing in the game', async (t) => {
  const app = await open(t, '#new=30x16x99', { device: PHONE });
  await app.dealWith(EXPERT.seed, () => app.tap(...EXPERT.first));
  const position = await app.board();
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [390, 844],
  ]) {
    await app.page.setViewportSize({ width, height });
    await app.shows(position);
    const box = await app.page.getByRole('grid').boundingBox();
    assert.equal(box.height > box.width, height > width);
    assert.deepEqual(
      [await app.cellSize(), await edges(app), await app.button('Zoom in').count()],
      [24, '', 0],
    );
    for (const corner of [
      [0, 0],
      [29, 15],
    ])
      assert.deepEqual(await app.cellAt(await app.centre(...corner)), corner);
  }
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  test(`every corner is reachable by finger at ${width}x${height}`, async (t) => {
    const app = await open(t, '#new=40x40x99', {
      device: phone(width, height),
    });
    assert.equal(await edges(app), 'top right bottom left');
    for (const [x, y, rest] of [
      [0, 0, 'right bottom'],
      [39, 0, 'bottom left'],
      [39, 39, 'top left'],
      [0, 39, 'top right'],
    ]) {
      for (let drag = 0; drag < 8; drag++) {
        await app.touch('Start', { x: 160, y: 200 });
        await app.touch('Move', { x: x ? 10 : 310, y: y ? 50 : 350 });
        await app.touch('End');
      }
      await app.hold(x, y, 'flag');
      assert.equal(await edges(app), rest);
    }
  });
}

test('the zoom buttons zoom, and fit shows the whole board', async (t) => {
  const app = await open(t, '#new=30x16x99', { device: phone(320, 568) });
  const size = await app.cellSize();
  await app.button('Zoom in').tap();
  assert.ok((await app.cellSize()) > size);
  await app.button('Zoom out').tap();
  assert.equal(await app.cellSize(), size);
  await app.button('Fit to screen').tap();
  assert.equal(await edges(app), '');
  await app.hold(29, 15, 'flag');
});

test('controls are large and on screen, the page never scrolls, the banner hides no cell', async (t) => {
  for (const device of SCREENS) {
    for (const deal of [EASY, EXPERT]) {
      const app = await open(t, `#new=${deal.level}`, { device });
      const { width, height } = device.viewport;
      for (const control of await app.page.locator('button:visible').all()) {
        const box = await control.boundingBox();
        assert.ok(box.width >= 44 && box.height >= 44, JSON.stringify(box));
        assert.ok(
          box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height,
          JSON.stringify(box),
        );
      }
      if (await app.button('Fit to screen').count()) await app.button('Fit to screen').click();
      await app.dealWith(deal.seed, () => app.click(...deal.first));
      await app.click(...minesOf(deal.layout)[0]);
      const banner = await app.page.locator('#result').boundingBox();
      assert.ok(!overlap(banner, await app.page.getByRole('grid').boundingBox()), `${width}`);
      assert.ok(
        !overlap(banner, await app.page.getByRole('contentinfo').boundingBox()),
        `${width}`,
      );
      const page = await app.page.evaluate(() => [
        document.body.scrollWidth,
        document.body.scrollHeight,
      ]);
      assert.deepEqual(page, [width, height]);
      await app.context.close();
    }
  }
});

test('the largest board keeps only the cells in view in the page', async (t) => {
  const app = await open(t, '#new=255x255x1');
  assert.ok((await app.page.getByRole('gridcell').count()) < 1100);
  // A mine one cell from the edge would leave a cell covered.
  await app.dealWith(1, () => app.click(127, 127));
  await app.status('won');
});

test('an opening and a loss restyle only the cells that they change', async (t) => {
  const app = await open(t, `#new=${EXPERT.level}`);
  const browser = app.context.browser();
  const moves = [
    () => app.dealWith(EXPERT.seed, () => app.click(...EXPERT.first)),
    () => app.click(...minesOf(EXPERT.layout)[0]),
  ];
  for (const move of moves) {
    const categories = ['disabled-by-default-devtools.timeline.invalidationTracking'];
    await browser.startTracing(app.page, { categories });
    await move();
    await app.settle();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const restyled = traceEvents
      .filter(({ name }) => name === 'StyleRecalcInvalidationTracking')
      .filter(({ args }) => args.data.nodeName.includes("class='cell'"));
    const cells = new Set(restyled.map(({ args }) => args.data.nodeId)).size;
    assert.ok(cells > 0 && cells < 240, `${cells} of 480 cells`);
  }
});

test('a timer tick renders nothing but the timer, and a flag only its own cell', async (t) => {
  const app = await open(t, `#board=${SMALL}`, { before: () => (window.renders = []) });
  const rendered = () => app.page.evaluate(() => window.renders.splice(0));
  await app.click(0, 0, 'right');
  await app.click(1, 1);
  await app.click(4, 0, 'right');
  await app.settle();
  assert.ok((await rendered()).includes('Cell'));
  await app.page.waitForFunction(
    (then) => document.querySelector('#timer').textContent > then + 1,
    await app.number('timer'),
  );
  assert.deepEqual([...new Set(await rendered())], ['Timer']);
  await app.click(4, 0, 'right');
  await app.settle();
  const onFlag = (await rendered()).filter((name) => name !== 'Timer');
  assert.deepEqual([...new Set(onFlag)].sort(), ['App', 'Cell', 'Header', 'Row']);
  assert.equal(onFlag.filter((name) => name === 'Cell').length, 1);
});
