import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openStatistics } from './support/data.js';
import { EXPERT } from './support/deals.js';
import { safeCells } from './support/logic.js';
import { open, openWithSlowSolver, site, winEasy } from './support/suite.js';

/** No board is found here, and the search takes over a second. */
const HOPELESS = '#new=30x16x400';

/** Only a custom level is always dealt in the worker. */
const CUSTOM = '#new=10x10x16';

const label = (app) => app.page.locator('.level').getAttribute('aria-label');

/** A click that does not wait for the deal. */
async function press(app, x, y, button = 'left') {
  await app.point(x, y);
  await app.page.mouse.down({ button });
  await app.page.mouse.up({ button });
}

/** A worker's script that answers every request with `message`. */
const answering = (message) =>
  `onmessage = ({ data }) => data.type === 'request' && postMessage(${message})`;

/** Opens the app with `script` in place of its first `count` workers. */
async function openWithBadWorkers(t, count, script) {
  const app = await open(t, null);
  await app.context.route(
    '**/worker-start.js',
    (route) => route.fulfill({ contentType: 'text/javascript', body: script }),
    { times: count },
  );
  await app.page.goto(site.url + CUSTOM);
  await app.ready();
  return app;
}

test('logic alone wins a tough Expert game, from what the page shows', async (t) => {
  const app = await open(t, '#new=30x16x99', {
    settings: { difficulty: 'tough' },
  });
  await app.dealWith(EXPERT.seed, () => app.click(...EXPERT.first));
  const corner = await app.centre(0, 0);
  const size = await app.cellSize();
  while (await app.page.locator('[data-status=playing]').count()) {
    const safe = safeCells(await app.board(), 99);
    assert.notDeepEqual(safe, [], 'a guess is needed');
    for (const [x, y] of safe) await app.page.mouse.click(corner.x + x * size, corner.y + y * size);
    await app.settle();
  }
  await app.status('won');
  await app.page.locator('.figures').click();
  await app.page.getByText(/^(A chain|Mine count)$/).waitFor();
});

test('no-guess is the default, random is one tap away, and each has its own records', async (t) => {
  const app = await open(t);
  assert.match(await label(app), /Easy No-guess/);
  await winEasy(app);
  await app.openLevels();
  await app.page.getByRole('radio', { name: 'Random' }).click();
  assert.equal(await app.page.getByRole('radio', { name: 'Tough' }).count(), 0);
  await app.button(/^Evil/).click();
  assert.equal(await app.number('mines-left'), 130);
  await app.reload();
  assert.match(await label(app), /Evil Random/);

  await openStatistics(app);
  const rows = await app.page.locator('.played-levels button').allInnerTexts();
  assert.equal(rows.length, 1);
  assert.match(rows[0], /^Easy\s+No-guess.*\d\.\d{3} s$/s);
});

test('a named level and the daily board open without the worker', async (t) => {
  for (const link of ['#new=30x16x99', '#daily']) {
    const [app] = await openWithSlowSolver(t, link);
    await press(app, 3, 3);
    await app.status('playing');
  }
});

test('input during a deal plays nothing, and the timer starts with the opening', async (t) => {
  const [app, release] = await openWithSlowSolver(t, '#new=30x16x98');
  await press(app, 3, 3);
  await app.status('dealing');
  await press(app, 29, 15);
  await press(app, 28, 15, 'right');
  await app.page.getByRole('progressbar').waitFor();
  const waited = await app.page.evaluate(() => performance.now());
  await app.page.waitForFunction((since) => performance.now() > since + 1100, waited);
  await app.point(29, 0);
  await app.page.mouse.down({ button: 'left' });
  release();
  await app.status('playing');
  assert.equal(await app.number('timer'), 0);
  const opening = await app.board();
  await app.page.mouse.up();
  await app.shows(opening);
  assert.equal(await app.number('mines-left'), 98);
  assert.equal(await app.cell(3, 3).getAttribute('data-state'), '0');
});

test('a deal can be cancelled, by button or by Escape, and the next one opens its own cell', async (t) => {
  const [app, release] = await openWithSlowSolver(t, CUSTOM);
  for (const cancel of [
    () => app.button('Cancel').click(),
    () => app.page.keyboard.press('Escape'),
  ]) {
    await press(app, 0, 0);
    await app.status('dealing');
    await cancel();
    await app.status('ready');
  }
  await press(app, 9, 9);
  release();
  await app.settle();
  assert.equal(await app.cell(9, 9).getAttribute('data-state'), '0');
  assert.equal(await app.page.locator('.notice').count(), 0);
});

test('when no board is found it says so, and offers fewer mines or a random board', async (t) => {
  for (const [offer, mines, mode] of [
    ['Fewer mines', 160, /No-guess/],
    ['Random board', 400, /Random/],
  ]) {
    const app = await open(t, HOPELESS);
    await press(app, 15, 8);
    await app.page.locator('progress[value]').waitFor({ state: 'attached' });
    await app.says('every board that was tried needed a guess', 'alert');
    await app.untouched();
    await app.button(offer).click();
    await app.status('playing');
    assert.equal(await app.number('mines-left'), mines);
    assert.match(await label(app), mode);
  }
});

test('a worker that fails, or stays silent, is reported and restarted', async (t) => {
  for (const script of [
    answering('{ type: "failed" }'),
    answering('{ type: "reply", reply: Uint8Array.of(99) }'),
    '',
  ]) {
    const app = await openWithBadWorkers(t, 1, script);
    await app.click(4, 4);
    await app.says('The solver stopped, and was restarted.', 'alert');
    assert.equal(await app.cell(4, 4).getAttribute('data-state'), '0');
  }
});

test('after two failures in a row the player chooses what to do', async (t) => {
  const app = await openWithBadWorkers(t, 2, answering('{ type: "failed" }'));
  await app.click(4, 4);
  await app.says('No board was dealt', 'alert');
  await app.untouched();
  await app.button('Try again').click();
  await app.status('playing');
});

test('a worker from a later release asks for a reload', async (t) => {
  const app = await openWithBadWorkers(
    t,
    1,
    answering('{ type: "reply", reply: Uint8Array.of(0) }'),
  );
  await app.click(4, 4);
  await app.says('The app has been updated', 'alert');
});
