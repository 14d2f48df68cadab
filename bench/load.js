// From navigation to the first opened cell, on a slow line and from the service worker.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { brotliCompressSync } from 'node:zlib';
import { sizes } from '../scripts/sizes.js';
import { App } from '../tests/support/app.js';
import { PHONE } from '../tests/support/chromium.js';
import { DIST, TYPES } from '../tests/support/server.js';
import { LAST_RELEASE, median, table } from './report.js';

const BYTES_A_MS = 1_600_000 / 8 / 1000;
const LATENCY_MS = 150;
const PACKET = 2000;
const RUNS = 7;
/** Asking the page where its board is would delay the tap. */
const ON_THE_BOARD = { x: 210, y: 480 };

/**
 * Serves the site in brotli, through one slow line that every request shares. Chromium's own
 * throttling would leave out the requests of workers.
 * @param {string} site
 * @returns {Promise<import('node:http').Server>}
 */
async function slowServer(site) {
  const names = readdirSync(site, { recursive: true }).filter(extname);
  const files = new Map(
    names.map((name) => [name, brotliCompressSync(readFileSync(join(site, name)))]),
  );
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, 'http://site').pathname.slice(1) || 'index.html';
    await wait(LATENCY_MS);
    const body = files.get(name);
    response.writeHead(200, { 'content-type': TYPES[extname(name)], 'content-encoding': 'br' });
    let sentAt = performance.now();
    for (let at = 0; at < body.length; at += PACKET) {
      const packet = body.subarray(at, at + PACKET);
      sentAt = freeAt = Math.max(freeAt, sentAt) + packet.length / BYTES_A_MS;
      await wait(sentAt - performance.now());
      response.write(packet);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/**
 * Runs in the page.
 * @returns {void}
 */
function watch() {
  const frameWith = (selector) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.board = frameWith('[role=gridcell]');
  window.opened = frameWith('[data-state="0"]');
}

/**
 * Taps the board as soon as there is one.
 * @param {import('playwright-core').BrowserContext} context
 * @param {string} url
 * @param {number} rate
 * @returns {Promise<number[]>}
 */
async function visit(context, url, rate) {
  const app = await App.open(context);
  await app.page.addInitScript(watch);
  await app.cdp.send('Emulation.setCPUThrottlingRate', { rate });
  await app.page.goto(url, { waitUntil: 'commit' });
  const board = await app.page.evaluate(() => window.board);
  await Promise.all([app.touch('Start', ON_THE_BOARD), app.touch('End')]);
  const opened = await app.page.evaluate(() => window.opened);
  const paint = await app.page.evaluate(
    () => performance.getEntriesByName('first-paint')[0].startTime,
  );
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  // So that the next visit finds a new board.
  await app.ready();
  await app.page.keyboard.press('n');
  await app.status('ready');
  await app.page.close();
  return [paint, board, opened];
}

/**
 * @param {import('playwright-core').Browser} browser
 * @returns {Promise<void>}
 */
export async function load(browser) {
  const weights = sizes(DIST).map(({ name, bytes, budget }) => [
    name,
    bytes / 1000,
    String(budget / 1000),
  ]);
  table('After brotli, KB', ['', 'Size', 'Budget'], weights);

  const servers = await Promise.all([DIST, LAST_RELEASE].map(slowServer));
  const visits = { 'Cold, throttled 4×': [[], []], Warm: [[], []], 'Warm, throttled 4×': [[], []] };
  // The two builds take turns, and so share the noise.
  for (let run = 0; run < RUNS; run++) {
    for (const [build, server] of servers.entries()) {
      const url = `http://127.0.0.1:${server.address().port}/`;
      const context = await browser.newContext(PHONE);
      for (const [name, times] of Object.entries(visits)) {
        times[build].push(await visit(context, url, name.includes('4×') ? 4 : 1));
      }
      await context.close();
    }
  }
  for (const server of servers) server.close();
  const row = ([name, builds]) => {
    const [now, before] = builds.map((times) =>
      [0, 1, 2].map((step) => median(times.map((run) => run[step]))),
    );
    return [
      name,
      ...[...now, before[2]].map((ms) => ms.toFixed(0)),
      (now[2] / before[2]).toFixed(2),
    ];
  };
  table(
    'From navigation, ms',
    ['', 'First paint', 'The board', 'The first opened cell', 'In the last release', 'Ratio'],
    Object.entries(visits).map(row),
  );
}
