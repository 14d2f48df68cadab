// Stored data, as the player sees it in the sheets, and as the browser holds it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server.js';

export const frozen = (name) => readFileSync(join(ROOT, 'tests/frozen', name), 'utf8');

export const localData = (app) => app.page.evaluate(() => ({ ...localStorage }));

/** Calls a method of one of our IndexedDB stores. */
export function inStore(app, name, method, ...values) {
  return app.page.evaluate(
    async ([name, method, values]) => {
      const result = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open('minesweeper'));
      const request = database
        .transaction(name, 'readwrite')
        .objectStore(name)
        [method](...values);
      database.close();
      return result(request);
    },
    [name, method, values],
  );
}

/** Opens the statistics: the overview, or the level whose row starts with `level`. */
export async function openStatistics(app, level) {
  await app.openSheet('Statistics');
  await app.page.locator('.played-levels, .empty:not(.loading)').waitFor();
  if (!level) return;
  const name = new RegExp(`^${level}`);
  await app.page.locator('.played-levels').getByRole('button', { name }).click();
  await app.page.locator('.played-levels').waitFor({ state: 'detached' });
  await app.page.locator('.loading').waitFor({ state: 'detached' });
}

/** Returns the figures of those statistics by name, with the list of games as `list`. */
export async function statistics(app, level) {
  await openStatistics(app, level);
  const levels = await app.page.$$eval('.played-levels button > :first-child', (all) =>
    all.map((row) => row.firstChild.textContent),
  );
  const tiles = await app.page.$$eval('.tiles div', (all) =>
    all.map((tile) => [...tile.children].map((part) => part.textContent)),
  );
  const list = await app.page.locator('.games b').allTextContents();
  await app.closeSheet();
  return { ...Object.fromEntries(tiles), levels, list };
}

/** With the backup sheet open: imports `content`, and waits for `report`. */
export async function importFile(app, content, report) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.button(/^Import/).click();
  const file = content.path ?? {
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  };
  await (await chooser).setFiles(file);
  await app.says(report);
}

/** With the backup sheet open: the text of the file that `button` exports. */
export async function exportFile(app, button) {
  const download = app.page.waitForEvent('download');
  await app.button(button).click();
  return readFileSync(await (await download).path(), 'utf8');
}

/** Hides or shows the page. A headless browser's tabs are always visible, so this stands in. */
export function setHidden(app, hidden) {
  return app.page.evaluate((hidden) => {
    if (hidden) Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    else delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}
