// The game in progress is never lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { frozen, setHidden, statistics } from './support/data.js';
import { EASY, minesOf, SMALL } from './support/deals.js';
import {
  open,
  openProfile,
  openTab,
  openWithClock,
  playEasyAWhile,
  site,
  startEasyInEarnest,
} from './support/suite.js';

const reaches = (app, seconds) =>
  app.page.waitForFunction((n) => document.querySelector('#timer').textContent >= n, seconds);

test('a reload opens on the same position and time, and a link is not dealt again', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.reload();
  await app.click(0, 0, 'right');
  await app.reload();
  await app.click(1, 1);
  await reaches(app, 2);
  await app.reload();
  await app.shows('F####/#1###/#####');
  assert.ok((await app.number('timer')) >= 2);
  await app.clear(SMALL);
});

test('so does a crash with no unload event', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  await reaches(app, 3);
  const crashed = app.page.waitForEvent('crash');
  app.cdp.send('Page.crash').catch(() => {});
  await crashed;

  const next = await openTab(t, app.context);
  assert.ok((await next.number('timer')) >= 2);
  await next.shows(position);
});

test('so does closing the browser', async (t) => {
  const app = await openProfile(t);
  const position = await startEasyInEarnest(app);
  await app.context.close();
  const next = await openProfile(t);
  await next.page.locator('[data-state=flag]').waitFor();
  await next.shows(position);
});

test('so does losing what localStorage had yet to write, as a killed browser does', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  await reaches(app, 1);
  const blank = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
  await app.context.route('**/blank', (route) => route.fulfill(blank));
  await app.page.goto(`${site.url}blank`);
  await app.page.evaluate(() => localStorage.clear());
  const next = await openTab(t, app.context);
  // The database is read after the first render.
  await next.status('playing');
  await next.shows(position);
});

test('the clock runs as soon as a reloaded board can be seen', async (t) => {
  const app = await open(t);
  await startEasyInEarnest(app);
  await app.reload();
  await reaches(app, (await app.number('timer')) + 1);
  assert.equal(await app.button('Pause').getAttribute('aria-disabled'), null);
});

test('every unfinished game can be taken back from the menu', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  await app.follow(`board=${SMALL}`);
  await app.click(1, 1);
  await app.click(0, 0, 'right');
  await app.page.keyboard.press('n');
  await app.reload();
  await app.openSheet('Unfinished games');
  assert.equal(await app.page.locator('.shelf button').count(), 2);
  await app.button(/^Easy/).click();
  await app.shows(position);
});

test('a saved game of version 1 resumes', async (t) => {
  const app = await open(t, '', {
    stored: { 'minesweeper:game:0000000000000006': frozen('game-v1.json') },
  });
  assert.ok((await app.number('timer')) >= 42);
  await app.shows('F###/1211/0000/0000');
});

test('hiding the page stops the clock and covers the board; one tap resumes and plays nothing', async (t) => {
  const app = await openWithClock(t, `#board=${SMALL}`, { device: PHONE });
  await app.tap(1, 1);
  await app.status('playing');
  await setHidden(app, true);
  await app.page.clock.fastForward(600_000);
  await setHidden(app, false);
  await app.status('paused');
  await app.untouched();
  await app.tap(0, 0);
  await app.status('playing');
  await app.shows('#####/#1###/#####');
  assert.ok((await app.number('timer')) < 60);
});

test('there is a pause button and key, and a pause shows a screen reader nothing', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.click(1, 1);
  await app.page.keyboard.press('p');
  await app.says('Paused');
  assert.equal(await app.cell(1, 1).getAttribute('aria-label'), 'Covered, row 2, column 2');
  await app.page.keyboard.press('Control+Home');
  await app.page.keyboard.press('Enter');
  await app.shows('#####/#1###/#####');
  await app.button('Pause').click();
  await app.status('paused');
  await app.button('Resume').click();
  await app.status('playing');
});

test('moving the system clock changes nothing', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  const shift = (days) => {
    const { now } = Date;
    Date.now = () => now() + days * 86_400_000;
  };
  await app.page.evaluate(shift, -400);
  await reaches(app, 1);
  await app.context.addInitScript(shift, 400);
  await app.reload();
  await app.shows(position);
  await app.clear(EASY.layout);
  assert.ok((await app.number('timer')) < 600);
});

test('a game that is left counts as a loss, until it is taken back, even after a reload', async (t) => {
  const app = await open(t);
  const position = await playEasyAWhile(app);
  await app.button('New game').dblclick();
  await app.button('Take it back').click();
  await app.shows(position);

  await app.page.keyboard.press('n');
  await app.status('ready');
  assert.deepEqual((await statistics(app)).list, ['Abandoned']);
  await app.reload();
  await app.openSheet('Take back the unfinished game');
  await app.shows(position);
  assert.deepEqual((await statistics(app)).list, []);
  await app.click(...minesOf(EASY.layout)[3]);
  assert.deepEqual((await statistics(app)).list, ['Lost']);
});

test('a move that was drawn is saved even if the page goes before any timer fires', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  // After a slow render, Yew leaves the effects to a timer. Here the move's render looks slow.
  await app.page.evaluate(() => {
    const [{ setAttribute }, { now }] = [Element.prototype, Date];
    Element.prototype.setAttribute = function (name, value) {
      if (value === 'flag') {
        Date.now = () => now() + 1000;
        globalThis.setTimeout = () => 0;
      }
      setAttribute.call(this, name, value);
    };
  });
  await app.click(1, 1, 'right');
  await app.shows('#####/#F###/#####');
  await app.reload();
  await app.shows('#####/#F###/#####');
});
