// One server and one browser for a test file, and a fresh profile for each test.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { App } from './app.js';
import { DESKTOP, launchProfile, launchShell } from './chromium.js';
import { EASY, minesOf } from './deals.js';
import { serve } from './server.js';

export const site = await serve();
const browser = await launchShell();
/** Removed when the file's tests are done. */
export const scratch = mkdtempSync(join(tmpdir(), 'minesweeper-'));
after(async () => {
  site.stop();
  await browser.close();
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

/**
 * Runs in the page. After 16 ms of work by `Date.now`, Yew leaves even the next input's render to a
 * timer, so the machine's load would decide what a test sees. Here no time passes while a script runs.
 */
function renderPromptly() {
  const now = Date.now;
  let held;
  Date.now = () => {
    if (held === undefined) queueMicrotask(() => (held = undefined));
    held ??= now();
    return held;
  };
}

/**
 * Opens the app, and fails the test if the page logs an error. `settings` and `stored` are in
 * storage before the first load, and `before` runs in every page before the app does. With
 * `mayLag`, a slow render holds up the next one, as it does for a player.
 */
export async function open(t, link = '', options = {}) {
  const { device = DESKTOP, url = site.url, settings, stored = {}, ...others } = options;
  const { before, clock, mayLag = false, ...rest } = others;
  const entries = { ...stored };
  if (settings) entries['minesweeper:settings'] = JSON.stringify({ version: 1, ...settings });
  const localStorage = Object.entries(entries).map(([name, value]) => ({ name, value }));
  // Playwright opens a page of its own for each origin, even one that has nothing to store.
  const origins = localStorage.length ? [{ origin: new URL(url).origin, localStorage }] : [];
  const context = await browser.newContext({
    storageState: { cookies: [], origins },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...device,
    ...rest,
  });
  t.after(() => context.close());
  if (clock) await context.clock.install(clock);
  if (!mayLag) await context.addInitScript(renderPromptly);
  if (before) await context.addInitScript(before);
  return openTab(t, context, link === null ? null : url + link);
}

/** Opens the app under a clock that the test can move. */
export function openWithClock(t, link = '', { time, ...options } = {}) {
  return open(t, link, { ...options, clock: { time } });
}

/** Opens the app with the solver's download held back, until `release` is called. */
export async function openWithSlowSolver(t, link = '', options = {}) {
  const app = await open(t, null, options);
  let release;
  const released = new Promise((done) => (release = done));
  await app.context.route('**/worker_bg.wasm', (route) =>
    released.then(() => route.continue()).catch(() => {}),
  );
  await app.page.goto(site.url + link);
  await app.ready();
  return [app, release];
}

export async function openTab(t, context, url = site.url) {
  const app = await App.open(context, url);
  t.after(() => assert.deepEqual(app.errors, []));
  return app;
}

/** Opens the app in a browser of its own, on a profile that lasts for the whole file. */
export async function openProfile(t, url = site.url) {
  const context = await launchProfile(join(scratch, 'profile'), DESKTOP);
  t.after(() => context.close());
  await context.addInitScript(renderPromptly);
  return openTab(t, context, url);
}

/** Makes the first move of the pinned Easy board, as a ranked game. */
export function startEasy(app, move = (x, y) => app.click(x, y)) {
  return app.dealWith(EASY.seed, () => move(...EASY.first));
}

/** Starts that board and plants a flag, which makes it real play. Returns the position. */
export async function startEasyInEarnest(app) {
  await startEasy(app);
  await app.click(...minesOf(EASY.layout)[0], 'right');
  return app.board();
}

/** Plants three flags on that board, so that leaving it brings a notice. Returns the position. */
export async function playEasyAWhile(app) {
  await startEasy(app);
  for (const mine of minesOf(EASY.layout).slice(0, 3)) await app.click(...mine, 'right');
  return app.board();
}

export async function winEasy(app, move) {
  await startEasy(app, move);
  await app.clear(EASY.layout, move);
}
