// The update from a real build of the first release, which `scripts/test` makes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { coach } from './support/coach.js';
import { exportFile, frozen, importFile, localData, statistics } from './support/data.js';
import { EASY, minesOf } from './support/deals.js';
import { cellsWithOdds } from './support/puzzles.js';
import { checkForRelease, installed } from './support/releases.js';
import { DIST } from './support/server.js';
import { openTab, startEasy, startEasyInEarnest, winEasy } from './support/suite.js';

const { FIRST_RELEASE } = process.env;
const skip = !FIRST_RELEASE && 'there is no build of the first release';

const follow = (app, link) =>
  app.page.evaluate((link) => location.assign(`#${link}`), link).then(() => app.settle());

async function backup(app, sheet) {
  await app.openSheet(sheet);
  const file = JSON.parse(await exportFile(app, /^Export a backup/));
  await app.closeSheet();
  return file;
}

/** Everything that is in the earlier backup must be in the later one, unchanged. */
function assertKeeps(later, earlier) {
  const rows = (file) => [
    ...Object.entries(file.settings).filter(([name]) => name !== 'version'),
    ...file.progress.counts,
    ...file.dailies.days,
    ...(file.dailies.cleared_on_retry ?? []),
    ...(file.puzzles?.attempts ?? []),
    ...file.best_times,
    // The clock of an unfinished game goes on.
    ...file.games.map(({ date, time_ms, ...game }) => game),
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
  await follow(app, `daily=${day}`);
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
  await coach(app, 'A number counts the mines');
  for (const cell of ['2,0', '1,1', '1,0', '0,0']) await app.click(...cell.split(','));
  await coach(app, 'Well done');
  await app.page.keyboard.press('Escape');
}

async function acceptUpdate(app, site) {
  site.folder = DIST;
  assert.equal(await checkForRelease(app), 'installed');
  await Promise.all([app.page.waitForEvent('load'), app.button('Update').click()]);
  await app.page.locator('[role=grid][data-shape]').waitFor();
}

test('all that the first release stored opens whole, with no network', { skip }, async (t) => {
  const [app, site] = await installed(t, FIRST_RELEASE);
  await winEasy(app);
  await app.page.keyboard.press('n');
  await startEasy(app);
  await app.click(...minesOf(EASY.layout)[0]);
  await loseDaily(app, '2026-01-01');
  await finishFirstLesson(app);
  await app.page.keyboard.press('m');
  await follow(app, `new=${EASY.level}`);
  const position = await startEasyInEarnest(app);
  await follow(app, 'new=9x9x10');
  await app.openSheet('Backup and data');
  await importFile(app, frozen('backup-v1.json'), 'Imported');
  await app.closeSheet();
  const before = await backup(app, 'Backup and data');
  const parts = [before.games, before.best_times, before.dailies.days, before.progress.counts];
  assert.ok(parts.every((part) => part.length > 0) && !before.settings.sound);

  await acceptUpdate(app, site);
  site.stop();
  await app.reload();
  assertKeeps(await backup(app, 'Files and backups'), before);
  assert.deepEqual((await statistics(app, 'Easy')).list, ['Lost', 'Won']);
  await app.openSheet('Unfinished games');
  await app.button(/^Easy/).click();
  await app.shows(position);
  await app.clear(EASY.layout);
});

test('a tab of the first release destroys nothing that this one stores', { skip }, async (t) => {
  const [old, site] = await installed(t, FIRST_RELEASE);
  await winEasy(old);
  await old.page.keyboard.press('n');
  const app = await openTab(t, old.context, `${site.url}#new=9x9x10`);
  await acceptUpdate(app, site);

  await follow(app, 'puzzle=1-1');
  await app.page.locator('.pencil').waitFor();
  await app.click(...(await cellsWithOdds(app, '[data-odds="0"]'))[0]);
  await loseDaily(app, '2026-01-01');
  await follow(app, frozen('link-race-v1.txt').trim());
  await app.click(0, 3);
  await follow(app, 'board=*../.../..*&shape=hex');
  await app.clear('*../.../..*');
  await follow(app, 'new=10x10x15&mode=random&first=safe');
  await app.dealWith(1, () => app.click(4, 4));
  await app.openSheet('Settings');
  await app.page.getByLabel('Cell size').selectOption('32 px');
  await app.page.getByRole('switch', { name: /^Classic rules/ }).click();
  await app.closeSheet();
  const before = await backup(app, 'Files and backups');

  await old.page.keyboard.press('m');
  await winEasy(old);
  await loseDaily(old, '2026-12-21');
  await old.page.close();

  await app.reload();
  assertKeeps(await backup(app, 'Files and backups'), before);
  assert.deepEqual((await statistics(app, 'Easy')).list, ['Won', 'Won']);
  assert.deepEqual(
    Object.keys(await localData(app)).filter((key) => key.includes('damaged')),
    [],
  );
});
