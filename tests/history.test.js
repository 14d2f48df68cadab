// The history, the statistics and backups.
import assert from 'node:assert/strict';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import {
  exportFile,
  frozen,
  importFile,
  inStore,
  localData,
  openStatistics,
  statistics,
} from './support/data.js';
import { EASY, minesOf, SMALL } from './support/deals.js';
import { figures } from './support/exchange.js';
import { open, openTab, scratch, startEasy, startEasyInEarnest, winEasy } from './support/suite.js';

const BACKUP = frozen('backup-v1.json');
const TINY = '4×4 · 2 mines';

async function withBackupSheet(t, options) {
  const app = await open(t, '', options);
  await app.openSheet('Files and backups');
  return app;
}

test('each game is filed once, and the figures and charts follow', async (t) => {
  const app = await open(t);
  for (const won of [true, true, false, true]) {
    if (won) await winEasy(app);
    else await startEasy(app).then(() => app.click(...minesOf(EASY.layout)[0]));
    await app.reload();
  }
  const all = await statistics(app, 'Easy');
  assert.deepEqual(all.list, ['Won', 'Lost', 'Won', 'Won']);
  assert.deepEqual(
    [all.Games, all['Win rate'], all.Streak, all['Best streak']],
    ['4', '75.0%', '1', '2'],
  );
  assert.ok(Number.parseFloat(all['Best time']) <= Number.parseFloat(all['Median time']));
  assert.equal(await inStore(app, 'games', 'count'), 4);
  assert.equal(Object.keys(await localData(app)).filter((key) => key.includes(':game:')).length, 1);

  await openStatistics(app, 'Easy');
  await app.page.getByText(/^From [\d.]+ s on .* to [\d.]+ s on /).waitFor();
  assert.equal(await app.page.locator('.trend svg').count(), 2);
  const bars = await app.page.locator('.spread dd').allTextContents();
  assert.equal(
    bars.reduce((sum, wins) => sum + Number(wins), 0),
    3,
  );
  await app.button(/^Lost/).click();
  await app.page.getByText('Estimated time').waitFor();
});

test('the banner shows a few figures, and the rest are one tap away, explained', async (t) => {
  const app = await open(t, `#board=${SMALL}`, {
    device: PHONE,
    settings: { speed_figures: true },
  });
  await app.click(1, 1);
  await app.click(0, 0, 'right');
  await app.click(1, 1);
  await app.click(4, 1);
  await app.button(/3BV\/s [\d.]+ Efficiency 50%/).click();
  await app.page.getByText('Won · Practice').waitFor();
  await figures(app);
  const rows = await app.page.$$eval('.explained div', (all) =>
    all.map((row) =>
      [row.querySelector('span').firstChild, row.querySelector('small'), row.lastChild].map(
        (part) => part.textContent,
      ),
    ),
  );
  assert.ok(rows.every(([, why]) => why.length > 20));
  const {
    Time,
    '3BV/s': speed,
    ...rest
  } = Object.fromEntries(rows.map(([name, , value]) => [name, value]));
  assert.ok(Math.abs(speed - 2 / Number.parseFloat(Time)) < 0.01);
  assert.deepEqual(rest, {
    '3BV': '2',
    Clicks: '2 + 1 + 1',
    Par: '2',
    Efficiency: '50%',
    Correctness: '100%',
    Throughput: '0.50',
    Openings: '1',
    Islands: '1',
    ZiNi: '2',
    'Without flags': 'No',
  });
  await app.closeSheet();
  const { levels, list } = await statistics(app);
  assert.deepEqual([levels, list], [['Unranked games'], ['Won']]);
});

test('a game that ends on its first click shows no NaN or infinity', async (t) => {
  for (const x of [0, 1]) {
    const app = await open(t, '#board=*.');
    await app.click(x, 0);
    await app.page.locator('#result .figures').click();
    await app.page.getByText('Throughput').waitFor();
    const text = await app.page.locator('#app').innerText();
    assert.ok(text.includes('–') && !/NaN|inf|∞|\d{7}/i.test(text), text);
  }
});

test('a backup carries everything to another device, and importing twice changes nothing', async (t) => {
  const from = await open(t, '', { settings: { theme: 'light' } });
  await winEasy(from);
  await from.button('Play again').click();
  const position = await startEasyInEarnest(from);
  await from.openSheet('Files and backups');
  await from.page.getByText('does not share Safari’s data').waitFor();
  const backup = await exportFile(from, /^Export a backup/);

  const to = await withBackupSheet(t, { settings: { theme: 'classic' } });
  const older = JSON.parse(BACKUP);
  await importFile(
    to,
    JSON.stringify({ ...older, games: older.games.slice(0, 5) }),
    'Imported 5 new',
  );
  await importFile(to, backup, 'Imported 2 new games; 0 were here already.');
  const once = [await localData(to), await inStore(to, 'games', 'getAll')];
  await importFile(
    to,
    Buffer.from(`\ufeff${backup.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'Imported 0 new games; 2 were',
  );
  assert.deepEqual([await localData(to), await inStore(to, 'games', 'getAll')], once);

  await to.closeSheet();
  await to.reload();
  await to.openSheet('Take back the unfinished game');
  await to.shows(position);
  const { theme, hold_ms } = JSON.parse((await localData(to))['minesweeper:settings']);
  assert.deepEqual([theme, hold_ms], ['classic', 500], 'a setting that was chosen here stands');
  assert.deepEqual((await statistics(to, 'Easy No-guess')).list, ['Won']);
  assert.deepEqual((await statistics(to, TINY)).list, ['Abandoned', 'Lost', 'Won']);
  await openStatistics(to, 'Easy No-guess');
  assert.equal(await to.page.locator('tbody tr').count(), 1);
});

test('a refused import names the cause and changes nothing', async (t) => {
  const app = await withBackupSheet(t);
  const [before, path] = [await localData(app), join(scratch, 'huge.json')];
  writeFileSync(path, BACKUP);
  truncateSync(path, 256_000_001);
  for (const [content, cause] of [
    ['name,score\n', 'not a backup from this app'],
    [BACKUP.slice(0, -200), 'cut short'],
    [BACKUP.replace('"assisted"', '"<b>"'), 'Game 5 in the file is damaged'],
    [BACKUP.replace('"version":1', '"version":3'), 'newer version'],
    [{ path }, 'larger than 256 MB'],
  ]) {
    await importFile(app, content, cause);
  }

  // The fourth game finds the disk full.
  await app.page.evaluate(() => {
    let [{ put }, room] = [IDBObjectStore.prototype, 3];
    IDBObjectStore.prototype.put = function (...values) {
      if (room-- === 0) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await importFile(app, BACKUP, 'Nothing was imported. There is not enough storage space.');
  assert.deepEqual([await localData(app), await inStore(app, 'games', 'count')], [before, 0]);
});

test('the CSV has a row for each game, in order, and nothing that could be a formula', async (t) => {
  const app = await withBackupSheet(t, { timezoneId: 'Asia/Taipei' });
  await importFile(app, BACKUP, 'Imported 6');
  const csv = await exportFile(app, /^Export games as CSV/);
  assert.ok(csv.startsWith('\ufeffgame,date,level,'));
  const rows = csv
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(','));
  assert.deepEqual(
    rows.map((row) => row[8]),
    ['won', 'lost', 'abandoned', 'won', 'won'],
  );
  assert.equal(rows[0][1], '2026-12-24 12:26:40');
  for (const field of rows.flat()) assert.match(field, /^(\w[\w .:-]*)?$/);
});

test('erasing asks first, and spares other apps', async (t) => {
  const app = await withBackupSheet(t, { stored: { 'other-app': 'theirs' } });
  await importFile(app, BACKUP, 'Imported 6');
  await app.button(/^Erase everything/).click();
  await app.button('Cancel').click();
  assert.equal(await inStore(app, 'games', 'count'), 5);
  await app.button(/^Erase everything/).click();
  await app.button('Erase').click();
  await app.says('Everything has been erased.');
  await app.reload();
  const kept = await localData(app);
  assert.deepEqual([await inStore(app, 'games', 'count'), kept['other-app']], [0, 'theirs']);
  assert.doesNotMatch(JSON.stringify(kept), /best:|"dark|0000000000000006/);
  await app.untouched();
});

test('erasing reaches the other tabs, and does not claim what it could not do', async (t) => {
  const playing = await open(t);
  await startEasyInEarnest(playing);
  const app = await openTab(t, playing.context);
  await app.openSheet('Files and backups');
  const erase = async (report) => {
    await app.button(/^Erase everything/).click();
    await app.button('Erase').click();
    await app.says(report);
  };
  const original = await app.page.evaluateHandle(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('lost', 'UnknownError');
    };
    return transaction;
  });
  await erase('could not read or write');
  await original.evaluate(
    (transaction) => void Object.assign(IDBDatabase.prototype, { transaction }),
  );
  await erase('Everything has been erased.');
  await playing.status('ready');
});
