// The best guess's win rate, and the time to review a game.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { App } from '../tests/support/app.js';
import { DESKTOP } from '../tests/support/chromium.js';
import { ROOT } from '../tests/support/server.js';
import { median, table } from './report.js';

const SWEEP = join(ROOT, 'target/release/sweep');
/** The weights were tuned on seeds below 100. */
const SEED = '2026';
const GAMES = '400000';
const REVIEWS = 5;

/**
 * @param {string[]} words
 * @returns {any}
 */
const sweep = (...words) => JSON.parse(execFileSync(SWEEP, [...words, '--json']));

/** @returns {void} */
export function guessing() {
  const percent = (share) => `${(100 * share).toFixed(2)}%`;
  const rows = ['safe', 'opening'].map((start) => {
    const played = sweep('play', '--start', start, '--games', GAMES, '--seed', SEED);
    return [
      start,
      percent(played.rate),
      played.interval.map(percent).join(' to '),
      played.ms_per_game,
    ];
  });
  table(
    `${Number(GAMES).toLocaleString('en')} Expert games`,
    ['Start', 'Won', '95% interval', 'ms a game'],
    rows,
  );
}

/**
 * Runs in the page: the milliseconds from the next click to the frame that shows the verdicts.
 * @returns {void}
 */
function watch() {
  window.reviewed = new Promise((done) => {
    let clicked = 0;
    addEventListener('click', (event) => (clicked = event.timeStamp), {
      capture: true,
      once: true,
    });
    new MutationObserver(() => {
      if (document.querySelector('.timeline i'))
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - clicked)));
    }).observe(document.body, { subtree: true, childList: true });
  });
}

/**
 * Each game takes its cells in reading order, so that many moves are guesses, the dearest to judge.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function review(browser, url) {
  const times = [];
  for (let seed = 1; seed <= REVIEWS; seed++) {
    const { rows } = sweep('generate', '--mode', 'random', '--seed', String(seed));
    const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce' });
    const app = await App.open(context, `${url}#board=${rows.join('/')}`);
    const [corner, size] = [await app.centre(0, 0), await app.cellSize()];
    for (const [y, row] of rows.entries()) {
      for (const [x, symbol] of [...row].entries()) {
        if ((await app.cell(x, y).getAttribute('data-state')) !== 'covered') continue;
        await app.page.mouse.click(corner.x + x * size, corner.y + y * size, {
          button: symbol === '*' ? 'right' : 'left',
        });
      }
    }
    await app.page.locator('.figures').click();
    await app.page.evaluate(watch);
    await app.button('Review').click();
    times.push(await app.page.evaluate(() => window.reviewed));
    await context.close();
  }
  table(
    'The review of a won Expert game, ms',
    ['Median', 'Worst'],
    [[median(times), Math.max(...times)]],
  );
}
