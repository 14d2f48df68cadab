// What real phones and hosts do: share sheets, launches with a file, and scripts of their own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { coach } from './support/coach.js';
import { open, startEasyInEarnest, winEasy } from './support/suite.js';

/** Stands in for the system's share sheet, which ends as `window.outcome` says. */
function shareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    window.shared = { name: files[0].name, text: await files[0].text() };
    if (window.outcome) throw new DOMException('', window.outcome);
  };
}

async function openBackups(t, outcome) {
  const app = await open(t, '', { device: PHONE, before: shareSheet });
  await app.page.evaluate((outcome) => (window.outcome = outcome), outcome);
  await app.openSheet('Files and backups');
  return app;
}

test('a phone gets a file by the share sheet, and is not told that it was saved', async (t) => {
  const app = await openBackups(t);
  await app.button(/^Export a backup/).click();
  await app.says('Check that your browser has saved the file');
  const { name, text } = await app.page.evaluate(() => window.shared);
  assert.match(name, /^minesweeper-backup-.*\.json$/);
  assert.equal(JSON.parse(text).version, 2);
});

test('closing the share sheet claims nothing', async (t) => {
  const app = await openBackups(t, 'AbortError');
  await app.button(/^Export a backup/).click();
  await app.page.waitForFunction(() => window.shared);
  await app.settle();
  assert.equal(await app.page.locator('.report').textContent(), '');
});

test('a share sheet that refuses the file gives way to a download', async (t) => {
  const app = await openBackups(t, 'NotAllowedError');
  const download = app.page.waitForEvent('download');
  await app.button(/^Export a backup/).click();
  assert.match((await download).suggestedFilename(), /\.json$/);
});

test('a file that the installed app is launched with opens', async (t) => {
  const before = () => {
    const file = new File(['mines: 3\n01..\n02..\n02..'], 'position.txt');
    const setConsumer = (take) => take({ files: [{ getFile: async () => file }] });
    Object.defineProperty(window, 'launchQueue', { value: { setConsumer } });
  };
  const app = await open(t, '', { before });
  await coach(app, 'Analysis');
  await app.shows('01##/02##/02##');
});

test("an error in someone else's script neither stops the app nor costs the game", async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  await app.context.addInitScript(() => {
    addEventListener('DOMContentLoaded', () => {
      Promise.reject(new Error('not ours'));
      throw new Error('not ours');
    });
  });
  for (let visit = 0; visit < 3; visit++) await app.reload();
  await app.shows(position);
  assert.ok(app.errors.length >= 3 && app.errors.every((error) => error.includes('not ours')));
  app.errors.length = 0;
});

test('a result and its link are shared as one item', async (t) => {
  const before = () => {
    navigator.share = async (data) => Object.assign(window, { shared: data }) && undefined;
  };
  const app = await open(t, '', { device: PHONE, before });
  await winEasy(app);
  await app.button('Share').click();
  await app.button('Share result').click();
  const { text, ...otherItems } = await app.page.evaluate(() => window.shared);
  assert.match(text, /^Minesweeper.*\nhttp\S+#challenge=\S+$/s);
  assert.deepEqual(otherItems, {});
});
