// Start-up and the statistics, with more and more Expert games stored. Two in five are wins.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from '../tests/support/app.js';
import { DESKTOP, launchProfile } from '../tests/support/chromium.js';
import { importFile } from '../tests/support/data.js';
import { serve } from '../tests/support/server.js';
import { storedGame } from './games.js';
import { LAST_RELEASE, median, table } from './report.js';
import { keepMemory } from './wasm.js';

const RUNS = 15;

/**
 * Notes when things appear. Runs in the page.
 * @returns {void}
 */
function watch() {
  globalThis.seen = {};
  addEventListener('click', ({ timeStamp }) => (seen.click = timeStamp), true);
  const afterFrame = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  new MutationObserver(() => {
    if (document.querySelector('[role=gridcell]')) seen.board ??= afterFrame();
    if (document.querySelector('dialog :is(.played-levels, .empty)'))
      seen.statistics ??= afterFrame();
  }).observe(document, { subtree: true, childList: true });
}

/**
 * @param {string} url
 * @param {string} profile
 * @returns {Promise<App>}
 */
async function start(url, profile) {
  const context = await launchProfile(profile, DESKTOP);
  await context.addInitScript(watch);
  await context.addInitScript(keepMemory);
  return App.open(context, `${url}#new=30x16x99`);
}

/**
 * Imports `count` games into a new profile, and exports them again.
 * @param {string} url
 * @param {string} profile
 * @param {number} count
 * @returns {Promise<number[]>} The backup's megabytes, and the seconds of each way.
 */
async function fill(url, profile, count) {
  const games = Array.from({ length: count }, (_, index) => {
    const loses = index % 5 > 1;
    return storedGame({
      width: 30,
      height: 16,
      mines: 99,
      seed: index + 1,
      share: loses ? 0.4 : 1,
      loses,
    });
  });
  const path = `${profile}.json`;
  const backup = {
    format: 'minesweeper-backup',
    version: 1,
    settings: { version: 1 },
    best_times: [],
    games,
  };
  writeFileSync(path, JSON.stringify(backup));

  const app = await start(url, profile);
  app.page.setDefaultTimeout(300_000);
  const seconds = async (task) => {
    const began = performance.now();
    await task();
    return (performance.now() - began) / 1000;
  };
  await app.openSheet('Files and backups');
  const importing = await seconds(() =>
    importFile(app, { path }, `Imported ${count.toLocaleString('en')} new`),
  );
  const exporting = await seconds(() =>
    app
      .button(/^Export a backup/)
      .click()
      .then(() => app.says('Exported')),
  );
  await app.context.close();
  return [statSync(path).size / 1e6, importing, exporting];
}

/**
 * @param {App} app
 * @returns {Promise<number[]>} Milliseconds to the board and to the statistics, then megabytes.
 */
async function measure(app) {
  await app.reload();
  await app.openSheet('Statistics');
  await app.page.locator('.played-levels, .empty').waitFor();
  await app.cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await app.cdp.send('Runtime.getHeapUsage');
  const figures = await app.page.evaluate(async () => [
    await seen.board,
    (await seen.statistics) - seen.click,
    memory.buffer.byteLength / 1e6,
  ]);
  await app.closeSheet();
  return [...figures, usedSize / 1e6];
}

/**
 * @param {import('playwright-core').Browser} _browser Unused: this needs profiles on disk.
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function history(_browser, url) {
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-'));
  const last = Object.assign(await serve(), { folder: LAST_RELEASE });
  const cases = [
    ...[0, 5000, 50_000].map((count) => ({ count, url, name: count.toLocaleString('en') })),
    { count: 50_000, url: last.url, name: '50,000, in the last release' },
  ].map((one, index) => ({ ...one, profile: join(folder, `${index}`), runs: [] }));
  try {
    for (const one of cases) one.backup = await fill(one.url, one.profile, one.count);
    // New browsers, with nothing of the import in memory, take turns, and so share the noise.
    for (const one of cases) one.app = await start(one.url, one.profile);
    for (let run = 0; run < RUNS; run++) {
      for (const one of cases) one.runs.push(await measure(one.app));
    }
  } finally {
    await Promise.all(cases.map(({ app }) => app?.context.close()));
    last.stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  }
  const head = [
    'Games',
    'Start-up (ms)',
    'Statistics (ms)',
    'wasm memory (MB)',
    'JavaScript heap (MB)',
    'Backup (MB)',
    'Import (s)',
    'Export (s)',
  ];
  const medians = (runs) => runs[0].map((_, column) => median(runs.map((run) => run[column])));
  table(
    'The history',
    head,
    cases.map(({ name, runs, backup }) => [name, ...medians(runs), ...backup]),
  );
}
