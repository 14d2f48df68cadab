// Replays, boards and positions: each way in, and each way out.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { coach, marked } from './support/coach.js';
import { statistics } from './support/data.js';
import { SMALL } from './support/deals.js';
import { CLIPBOARD, drop, figures, paste, pick, saved } from './support/exchange.js';
import { ROOT } from './support/server.js';
import { open, scratch, startEasyInEarnest } from './support/suite.js';

/** A win on `0*0`. The name is markup around a character in GBK. */
const RAWVF = Buffer.from(
  `RawVF_Version: Rev6\nPlayer: <b>\xc0\xd7</b>\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:
0.00 lc (8 8)\n0.00 lr (8 8)\n0.50 mv (24 2)\n1.25 lc (40 8)\n1.25 lr (40 8)\n`,
  'latin1',
);

function onDisk(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

test('each export opens again as the same game or board', async (t) => {
  const app = await open(t, `#board=${SMALL}`);
  await app.click(1, 1);
  await app.click(0, 0, 'right');
  await app.click(1, 1);
  await app.clear(SMALL);
  await app.page.locator('.figures').click();
  const played = await figures(app);
  await app.button('Share and export').click();
  const files = {};
  for (const format of ['EVF', 'RAWVF', 'MBF', 'Text']) files[format] = await saved(app, format);
  assert.deepEqual(
    Object.values(files).map(({ name }) => name.replace(/.*\./, '')),
    ['evf', 'rawvf', 'mbf', 'txt'],
  );
  await app.closeSheet();

  for (const { buffer } of [files.EVF, files.RAWVF]) {
    await pick(app, { name: 'no extension', buffer });
    await app.button('Game statistics').click();
    assert.deepEqual(await figures(app), played);
    await app.page.keyboard.press('Escape');
    await app.button('Back to the game').click();
  }
  for (const file of [files.MBF, files.Text]) {
    await pick(app, file);
    await app.status('ready');
    await app.click(0, 0);
    await app.shows('X###*/#####/####*');
  }
});

test('a dropped replay shows its player as text, its pointer and its verdicts', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  await drop(app, onDisk('game.rawvf', RAWVF));
  await coach(app, '<b>雷</b> · Won · 1.250 s');
  await app.button('Previous move').click();
  await coach(app, 'Move 2 of 2: proved');
  assert.equal(await app.page.locator('.way').getAttribute('d'), 'M10 10L30 2L50 10L50 10h.1');

  await app.button('Game statistics').click();
  await app.button('Share and export').click();
  assert.match(String((await saved(app, 'RAWVF')).buffer), /Player: <b>雷<\/b>.*\(24 2\)/s);
  await app.page.keyboard.press('Escape');
  await app.button('Back to the game').click();
  await app.page.keyboard.press('p');
  await app.shows(position);
  assert.deepEqual((await statistics(app)).list, []);
});

test("the installed app's file handler opens a file", async (t) => {
  const before = () => {
    const getFile = async () => new File([Uint8Array.of(3, 1, 0, 1, 1, 0)], 'board.mbf');
    const launchQueue = { setConsumer: (take) => take({ files: [{ getFile }] }) };
    Object.defineProperty(window, 'launchQueue', { value: launchQueue });
  };
  const app = await open(t, '', { before });
  await app.page.locator('.level', { hasText: 'Practice' }).waitFor();
  await app.shows('###');
  const { data } = await app.cdp.send('Page.getAppManifest');
  const accepted = Object.values(JSON.parse(data).file_handlers[0].accept).flat();
  assert.ok(
    ['.avf', '.evf', '.mbf', '.mvf', '.rawvf', '.rmv'].every((kind) => accepted.includes(kind)),
  );
});

test("a pasted Tatham ID is a board to play, from Tatham's first cell", async (t) => {
  const app = await open(t, '', CLIPBOARD);
  await paste(app, '9x9:4,4,u004000007c00010022080');
  await app.page.locator('.level', { hasText: 'Practice' }).waitFor();
  assert.deepEqual(await marked(app, 'safe'), ['4,4']);
  assert.equal(await app.number('mines-left'), 10);
});

test('a position asks for its mine total, then gives odds and hints or says why none fit', async (t) => {
  const app = await open(t);
  const type = async (text) => {
    await app.openSheet('Files and backups');
    await app.page.getByRole('textbox', { name: /^Or paste/ }).fill(text);
    await app.button('Open').click();
    await app.page.locator('dialog').waitFor({ state: 'detached' });
  };
  const total = async (mines) => {
    await app.page.getByRole('textbox', { name: 'Mines' }).fill(mines);
    await app.page.keyboard.press('Enter');
  };
  await pick(app, { name: 'position.txt', buffer: Buffer.from('```\r\n....\r\n1111\r\n```') });
  await coach(app, 'How many mines');
  await total('4');
  await coach(app, 'no fewer than 2 and no more than 2');
  await total('２');
  await app.cell(0, 0).and(app.page.locator('[data-odds="100"]')).waitFor();
  await app.click(3, 0, 'right');
  await app.click(2, 0);
  await coach(app, 'Hint');
  await app.shows('###F/1111');

  await app.openSheet('Files and backups');
  assert.equal(await app.page.locator('textarea').inputValue(), 'mines: 2\n....\n1111');
  await app.page.keyboard.press('Escape');
  await type('mines: 1\n.3\n11');
  await coach(app, 'cannot all be right');
  assert.deepEqual(await marked(app, 'wrong'), ['1,0']);
});

test('a bad file names its cause, and the game goes on', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  const huge = onDisk('huge.avf', '');
  truncateSync(huge, 3e9);
  for (const [path, words] of [
    [huge, 'larger than 16 MB'],
    [onDisk('cut.mbf', Uint8Array.of(4, 3, 0, 2, 3)), 'cut short'],
    [onDisk('lives.rawvf', String(RAWVF).replace('Width', 'Lives: 3\nWidth')), 'played with'],
    [onDisk('song.mp3', Uint8Array.of(73, 68, 51, 4, 0, 0, 0, 0, 0, 0)), 'any known format'],
    [join(ROOT, 'tests/frozen/backup-v1.json'), 'It is a backup'],
    [join(ROOT, 'docs'), 'could not be read'],
  ]) {
    await drop(app, path);
    await app.says(words, 'alert');
  }
  await app.shows(position);
  await pick(app, { name: 'empty.evf', buffer: Buffer.alloc(0) });
  await app.says('It is empty');
});

test('a file worker that hangs can be cancelled, and blocks no later task', async (t) => {
  const app = await open(t);
  let hang;
  const hangs = new Promise((done) => (hang = done));
  await app.context.route('**/worker_files_bg.wasm', hang, { times: 1 });
  await drop(app, onDisk('slow.txt', 'mines: 1\n1.'));
  await hangs;
  await app.button('Cancel').click();
  await drop(app, onDisk('next.txt', 'mines: 3\n01..\n02..\n02..'));
  await coach(app, 'Analysis');
  await app.reload();
  await app.shows('01##/02##/02##');
});

const SHARED = join(ROOT, '../shared/formats');
const skip = !existsSync(SHARED) && '../shared/formats is absent';

test('a real replay of each format opens with its known figures', { skip }, async (t) => {
  const app = await open(t);
  const expected = JSON.parse(readFileSync(join(SHARED, 'expected.json'), 'utf8')).samples;
  for (const name of [
    'expert-01.avf',
    'v4-expert-01.evf',
    'v1-expert-02.rmv',
    'v097-expert-01.mvf',
  ]) {
    const known = { ...expected[name], ...expected[name].correct };
    await drop(app, join(SHARED, 'samples', name));
    await coach(app, `${(known.time_ms / 1000).toFixed(3)} s`);
    await app.button('Game statistics').click();
    assert.equal((await figures(app)).Clicks, `${known.left} + ${known.right} + ${known.double}`);
    await app.page.keyboard.press('Escape');
  }
});
