// Storage that is blocked, full, damaged or newer; two tabs; panics.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  exportFile,
  frozen,
  importFile,
  inStore,
  localData,
  openStatistics,
  setHidden,
  statistics,
} from './support/data.js';
import { EASY, minesOf, SMALL } from './support/deals.js';
import {
  open,
  openTab,
  playEasyAWhile,
  site,
  startEasy,
  startEasyInEarnest,
  winEasy,
} from './support/suite.js';

const notice = (app) => app.page.locator('.notice');
async function winSmall(app) {
  await app.follow(`board=${SMALL}`);
  await app.clear(SMALL);
}
const TINY = '4×4 · 2 mines';

function block(...names) {
  const refusal = `{ get() { throw new DOMException('blocked', 'SecurityError') } }`;
  return names.map((name) => `Object.defineProperty(window, '${name}', ${refusal});`).join('');
}

function fill() {
  for (let [size, key] = [1 << 22, 0]; size >= 1; ) {
    try {
      localStorage.setItem(`other-${key++}`, 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

for (const [fault, before, words] of [
  ['blocked', block('localStorage', 'sessionStorage', 'indexedDB'), 'This browser blocks storage'],
  ['full', fill, 'Your games are still kept'],
  ['blocked for the history alone', block('indexedDB'), 'Your games wait in a smaller store'],
]) {
  test(`with storage ${fault}, play goes on and the player is told once`, async (t) => {
    const app = await open(t, '', { before });
    await winEasy(app);
    await app.says(words, 'alert');
    await notice(app).getByRole('button', { name: 'Close' }).click();
    await app.button('Play again').click();
    await winEasy(app);
    await openStatistics(app, 'Easy');
    assert.equal(await app.page.locator('tbody tr').count(), 2);
    assert.equal(await notice(app).count(), 0);
  });
}

test('a result that the history had no room for is filed at the next launch', async (t) => {
  const app = await open(t, null);
  const origin = new URL(site.url).origin;
  await app.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await app.page.goto(site.url);
  await app.ready();
  await winEasy(app);
  await app.says('The game history is full', 'alert');
  await app.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await app.reload();
  assert.deepEqual((await statistics(app)).list, ['Won']);
});

test('damaged values are set aside, the others load, and a backup holds both', async (t) => {
  const damaged = {
    'minesweeper:settings': '{"version":1,"the',
    'minesweeper:best:2': 'junk',
    'minesweeper:game:3': frozen('game-v1.json').replace('AQ', 'AA'),
  };
  const sound = {
    'minesweeper:best:0000000000000001': frozen('best-v1.json'),
    'minesweeper:game:0000000000000006': frozen('game-v1.json'),
  };
  const app = await open(t, '', { stored: { ...damaged, ...sound } });
  await app.says('has been set aside', 'alert');
  await app.shows('F###/1211/0000/0000');
  await app.page.keyboard.press('m');
  await openStatistics(app, '.* Random');
  await app.page.getByText('4.250 s').waitFor();
  await app.closeSheet();
  await app.openSheet('Files and backups');
  const backup = JSON.parse(await exportFile(app, /^Export a backup/));
  assert.deepEqual(backup.set_aside.toSorted(), Object.values(damaged).toSorted());
});

test('a damaged game in the history is set aside, and a damaged index is rebuilt', async (t) => {
  const app = await open(t);
  await app.openSheet('Files and backups');
  await importFile(app, frozen('backup-v1.json'), 'Imported 6');
  await app.closeSheet();

  await inStore(app, 'games', 'put', 'first junk', '0000000000000002');
  // The level's statistics read its last games, to find what they show together.
  await openStatistics(app, TINY);
  await app.page.getByRole('dialog').getByText('has been set aside').waitFor();
  await app.closeSheet();
  assert.deepEqual((await statistics(app, TINY)).list, ['Abandoned', 'Won']);

  await inStore(app, 'games', 'put', { second: 'junk' }, '0000000000000003');
  await inStore(app, 'index', 'put', 'junk', 1);
  await app.reload();
  assert.deepEqual((await statistics(app, TINY)).list, ['Won']);
  await inStore(app, 'index', 'clear');
  await app.reload();
  assert.deepEqual((await statistics(app, TINY)).list, ['Won']);
  assert.deepEqual(await inStore(app, 'damaged', 'getAll'), ['first junk', '{"second":"junk"}']);
});

test('data from a newer version is left untouched', async (t) => {
  const newer = '{"version":99,"shape":"unknown"}';
  const stored = {
    'minesweeper:settings': newer,
    'minesweeper:best:1': newer,
    'minesweeper:game:1': newer,
  };
  const app = await open(t, '', { stored });
  await app.page.evaluate(
    () => new Promise((done) => (indexedDB.open('minesweeper', 99).onsuccess = done)),
  );
  await app.says('newer version', 'alert');
  await app.page.keyboard.press('m');
  await winEasy(app);
  await app.openSheet('Statistics');
  await app.page.getByRole('dialog').getByText('newer version').waitFor();
  const kept = await localData(app);
  assert.deepEqual(
    Object.keys(stored).map((key) => kept[key]),
    [newer, newer, newer],
  );
  assert.deepEqual(await app.page.evaluate(() => indexedDB.databases()), [
    { name: 'minesweeper', version: 99 },
  ]);
});

test('two tabs keep their own games, and lose and double no result', async (t) => {
  const first = await open(t);
  const position = await startEasyInEarnest(first);
  const second = await openTab(t, first.context, `${site.url}#new=10x10x15`);
  await startEasy(second);
  const other = await second.board();
  assert.notEqual(other, position);
  await Promise.all([first.reload(), second.reload()]);
  await Promise.all([first.shows(position), second.shows(other)]);

  await Promise.all([first.clear(EASY.layout), second.clear(EASY.layout)]);
  for (const tab of [first, second]) {
    await tab.reload();
    assert.deepEqual((await statistics(tab)).list, ['Won', 'Won']);
    await openStatistics(tab, 'Easy');
    assert.equal(await tab.page.locator('tbody tr').count(), 2);
  }
});

test('two tabs on one game follow each other to one result', async (t) => {
  const first = await open(t);
  const position = await startEasyInEarnest(first);
  const second = await openTab(t, first.context);
  await second.shows(position);
  await second.click(...minesOf(EASY.layout)[1]);
  await first.status('lost');
  assert.deepEqual((await statistics(first)).list, ['Lost']);
});

test('a game that one tab abandons goes on in the other, and counts once', async (t) => {
  const first = await open(t);
  const position = await startEasyInEarnest(first);
  const second = await openTab(t, first.context);
  await second.button('New game').click();
  await first.reload();
  await first.shows(position);
  await first.clear(EASY.layout);
  assert.deepEqual((await statistics(first)).list, ['Won']);
  await second.reload();
  assert.deepEqual((await statistics(second)).list, ['Won']);
});

test('taking a game back finds it as the other tab left it', async (t) => {
  const first = await open(t);
  await playEasyAWhile(first);
  const second = await openTab(t, first.context);
  await second.button('New game').click();
  await first.click(...minesOf(EASY.layout)[3], 'right');
  const position = await first.board();
  await second.button('Take it back').click();
  await second.shows(position);

  await second.button('New game').click();
  await second.button('Take it back').waitFor();
  await first.click(...minesOf(EASY.layout)[4]);
  await second.button('Take it back').waitFor({ state: 'detached' });
});

test('a tab that follows another runs no clock of its own', async (t) => {
  const first = await open(t);
  await first.click(9, 9, 'right');
  const second = await openTab(t, first.context);
  await startEasy(first);
  await second.status('paused');
});

test('a loss stands even if localStorage had no room for it', async (t) => {
  const app = await open(t);
  await startEasyInEarnest(app);
  await app.page.evaluate(fill);
  await app.click(...minesOf(EASY.layout)[1]);
  assert.deepEqual((await statistics(app)).list, ['Lost']);
  await app.reload();
  await app.untouched();
});

/** Yew panics when the browser refuses an attribute. */
function refuseAttribute(refused) {
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (name, value) {
    if (value === refused && !window.isMended) throw new Error('refused');
    setAttribute.call(this, name, value);
  };
}

async function reloadAfterPanics(app, panics) {
  await app.page.reload();
  for (let panic = 0; panic < panics; panic++) {
    await app.says('Something went wrong', 'alert');
    await Promise.all([app.page.waitForEvent('load'), app.button('Reload').click()]);
  }
  await app.ready();
  assert.match(app.errors.splice(0).join(), /panicked/);
}

test('a panic shows a notice, and the reload keeps the game', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  await app.page.evaluate(refuseAttribute, 'exploded');
  await app.click(...minesOf(EASY.layout)[1]);
  await app.says('Something went wrong', 'alert');
  await reloadAfterPanics(app, 0);
  await app.shows(position);
});

test('a saved game that panics every time is set aside, and offered back', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  await app.context.addInitScript(refuseAttribute, 'flag');
  await reloadAfterPanics(app, 2);
  await app.says('set aside', 'alert');
  await app.untouched();
  await app.button('Take it back').waitFor();

  await startEasy(app);
  const healthy = await app.board();
  await app.reload();
  await app.shows(healthy);
  await app.page.evaluate(() => (window.isMended = true));
  await app.openSheet('Take back the unfinished game');
  await app.shows(position);
});

test('if something else that is stored panics, the tab runs without storage', async (t) => {
  const app = await open(t, '#new=9x9x10');
  await app.context.addInitScript(refuseAttribute, 'Beginner No-guess: change level');
  await reloadAfterPanics(app, 3);
  await app.says('runs without your saved data', 'alert');
  await winEasy(app);
  assert.match((await localData(app))['minesweeper:settings'], /9x9x10/);
});

test('a tab that slept through the end of its game learns of it on waking', async (t) => {
  const before = () =>
    addEventListener('storage', (event) => event.stopImmediatePropagation(), true);
  const app = await open(t, '', { before });
  await startEasyInEarnest(app);
  await setHidden(app, true);
  const other = await openTab(t, app.context);
  await other.click(...minesOf(EASY.layout)[1]);
  await other.page.waitForFunction(
    () => !Object.keys(localStorage).some((key) => key.includes('game:')),
  );
  await setHidden(app, false);
  await app.status('lost');
});

test('a history that the browser has cleared is noticed', async (t) => {
  const app = await open(t);
  await winSmall(app);
  assert.deepEqual((await statistics(app)).list, ['Won']);
  const origin = new URL(site.url).origin;
  await app.cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await app.reload();
  await app.says('Your game history is gone', 'alert');
  await app.button('Import a backup').click();
  await app.button(/^Export a backup/).waitFor();
});

test('at the third win the app asks to be kept, and a Safari tab offers a backup', async (t) => {
  const userAgent = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile Safari/604.1';
  const before = () => (navigator.storage.persist = async () => (window.wasAsked = true));
  const app = await open(t, '', { userAgent, before });
  for (const wasAsked of [undefined, undefined, true]) {
    await winSmall(app);
    assert.equal(await app.page.evaluate(() => window.wasAsked), wasAsked);
  }
  await app.says('seven days', 'alert');
  assert.equal(JSON.parse(await exportFile(app, 'Export a backup')).games.length, 3);
});

test('a second tab leaves an import alone, and a reload that cuts it short is reported', async (t) => {
  const app = await open(t);
  await app.openSheet('Files and backups');
  // The import's writes never end.
  await app.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const again = () => (this.count().onsuccess = again);
      if (this.name === 'games' && !window.isHeld) window.isHeld = again();
      return put.apply(this, values);
    };
  });
  await importFile(app, frozen('backup-v1.json'), 'Working');
  await app.page.waitForFunction(() => window.isHeld);
  const second = await openTab(t, app.context);
  await second.page.locator('.home, .rules-card').waitFor();
  assert.ok('minesweeper:importing' in (await localData(second)));
  await second.page.close();
  await app.reload();
  await app.says('An import had not finished', 'alert');
});
