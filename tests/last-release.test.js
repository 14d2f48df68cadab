// The update from a real build of the last release, which `scripts/test` makes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { coach } from './support/coach.js';
import { exportFile, frozen, importFile, localData, statistics } from './support/data.js';
import { EASY, minesOf, SMALL } from './support/deals.js';
import { cellsWithOdds, solveByOdds } from './support/puzzles.js';
import { checkForRelease, installed } from './support/releases.js';
import { DIST } from './support/server.js';
import { openTab, startEasy, startEasyInEarnest, winEasy } from './support/suite.js';

const { LAST_RELEASE } = process.env;
const skip = !LAST_RELEASE && 'there is no build of the last release';

async function backup(app) {
  await app.openSheet('Files and backups');
  const file = JSON.parse(await exportFile(app, /^Export a backup/));
  await app.closeSheet();
  return file;
}

/** Everything that is in the earlier backup must be in the later one, unchanged. */
function assertKeeps(later, earlier) {
  const rows = (file) => [
    ...Object.entries(file.settings).filter(([name]) => name !== 'version'),
    ...((file.records ?? file).progress?.counts ?? []),
    ...((file.records ?? file).dailies?.days ?? []),
    ...((file.records ?? file).dailies?.cleared_on_retry ?? []),
    ...((file.records ?? file).puzzles?.attempts ?? []).map(({ best, ...attempt }) => attempt),
    ...Object.entries(file.records ?? {}).filter(([key]) => key.includes(':')),
    ...file.best_times.map(({ version, ...time }) => time),
    // The clock of an unfinished game goes on.
    ...file.games.map(({ version, date, time_ms, ...game }) => game),
  ];
  const kept = new Set(rows(later).map((row) => JSON.stringify(row)));
  assert.deepEqual(
    rows(earlier).filter((row) => !kept.has(JSON.stringify(row))),
    [],
  );
  assert.deepEqual(later.set_aside, []);
}

async function loseDaily(app, day) {
  const boards = frozen('daily-boards.txt').split('\n');
  const [, start, layout] = boards.find((line) => line.startsWith(day)).split(' ');
  await app.follow(`daily=${day}`);
  await app.click(...start.split(',').map(Number));
  await app.click(...minesOf(layout).at(-1));
  await app.status('lost');
}

async function finishFirstLesson(app) {
  await app.openSheet('Learn');
  await app
    .button(/Numbers/)
    .first()
    .click();
  await coach(app, 'Numbers');
  // The two releases teach it on different boards.
  const isWide = await app.cell(4, 0).count();
  for (const cell of isWide ? ['2,0', '1,1', '1,0', '0,0'] : ['3,2', '3,4'])
    await app.click(...cell.split(','));
  await coach(app, 'Well done');
  await app.page.keyboard.press('Escape');
}

async function beginPuzzle(app, link) {
  await app.follow(link);
  await app.page.locator('.pencil').waitFor();
  await app.click(...(await cellsWithOdds(app, '[data-odds="0"]'))[0]);
}

async function winBoard(app, more = '') {
  await app.follow(`board=${SMALL}${more}`);
  await app.clear(SMALL);
}

/** Leaves data of every kind. Returns the position of an unfinished Easy game. */
async function playEverything(app) {
  await app.follow(`new=${EASY.level}`);
  await startEasy(app);
  await app.click(...minesOf(EASY.layout)[0]);
  await app.page.keyboard.press('n');
  const position = await startEasyInEarnest(app);

  await loseDaily(app, '2026-01-01');
  await finishFirstLesson(app);
  await app.follow('puzzle=1-1');
  await solveByOdds(app);
  await beginPuzzle(app, 'puzzle=7-1');
  await beginPuzzle(app, frozen('link-puzzle-v1.txt').trim());
  await app.follow(frozen('link-race-v1.txt').trim());
  await app.click(0, 3);
  await app.clear('*.*./..../..../....');
  for (const more of ['&shape=hex', '&shape=torus', '&shape=knight']) await winBoard(app, more);

  // A mine is hit and undone.
  await app.follow(`board=${SMALL}`);
  await app.click(1, 1);
  await app.click(0, 0);
  await app.button('Undo').click();
  await app.status('playing');

  for (const link of ['new=9x9x10&mode=fair', 'new=9x9x10&mode=random&first=safe']) {
    await app.follow(link);
    await app.dealWith(1, () => app.click(4, 4));
  }
  await app.openSheet('Settings');
  await app.page.getByLabel('Cell size').selectOption('32 px');
  await app.page.getByRole('switch', { name: /^Classic rules/ }).click();
  await app.closeSheet();
  return position;
}

/** An update would pass for a kind of data that was never stored. */
function assertHoldsEverything(file) {
  const text = JSON.stringify(file);
  const kinds = [
    ...['no-guess', 'random', 'fair', 'classic'].map((mode) => `"dealing":"${mode}"`),
    ...['ranked', 'daily', 'practice', 'assisted'].map((standing) => `"standing":"${standing}`),
    ...[
      '"lesson:',
      '"mistake:',
      file.records ? '"board:' : '"seen:',
      '1-1"',
      '"campaign":',
      '"endless":',
      '"hex:',
    ],
    ...['"ghost":', '"before_classic":', '"cell_size":32', '"2026-01-01",'],
  ];
  assert.deepEqual(
    kinds.filter((kind) => !text.includes(kind)),
    [],
  );
  assert.ok(file.best_times.length > 0);
}

async function acceptUpdate(app, site) {
  const build = () => app.page.locator('meta[name=build]').getAttribute('content');
  const old = await build();
  site.folder = DIST;
  assert.equal(await checkForRelease(app), 'installed');
  await Promise.all([app.page.waitForEvent('load'), app.button('Update').click()]);
  await app.ready();
  assert.notEqual(await build(), old);
}

test('all that the last release stored opens whole, with no network', { skip }, async (t) => {
  const [app, site] = await installed(t, LAST_RELEASE);
  await winEasy(app);
  const position = await playEverything(app);
  await app.follow('new=9x9x10');
  const sample = JSON.parse(frozen('backup-v1.json'));
  sample.dailies = JSON.parse(frozen('dailies-retried-v1.json'));
  sample.best_times = [JSON.parse(frozen('best-torus-v2.json'))];
  await app.openSheet('Files and backups');
  await importFile(app, JSON.stringify(sample), 'Imported');
  await app.closeSheet();
  const before = await backup(app);
  assertHoldsEverything(before);

  await acceptUpdate(app, site);
  site.stop();
  await app.reload();
  assertKeeps(await backup(app), before);
  await app.openSheet('Unfinished games');
  await app.button(/^Easy/).click();
  await app.shows(position);
  await app.clear(EASY.layout);
  assert.deepEqual((await statistics(app, 'Easy')).list, ['Won', 'Lost', 'Won']);
});

test('a tab of the last release destroys nothing that this one stores', { skip }, async (t) => {
  const [old, site] = await installed(t, LAST_RELEASE);
  await winEasy(old);
  await old.page.keyboard.press('n');
  const app = await openTab(t, old.context, `${site.url}#new=9x9x10`);
  await acceptUpdate(app, site);
  await playEverything(app);
  const before = await backup(app);
  assertHoldsEverything(before);

  // The old tab writes settings, games, daily results, progress and puzzles.
  await old.page.keyboard.press('m');
  await winBoard(old);
  await loseDaily(old, '2026-12-21');
  await old.follow('puzzle=1-2');
  await solveByOdds(old);
  await old.page.close();

  await app.reload();
  const after = await backup(app);
  assertKeeps(after, { ...before, settings: { ...before.settings, sound: false } });
  assert.equal(after.games.length, before.games.length + 2);
  assert.deepEqual(
    Object.keys(await localData(app)).filter((key) => key.includes('damaged')),
    [],
  );
});
