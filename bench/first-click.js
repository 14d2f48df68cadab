// From the release of the first click to the frame that shows the opening, in the real page.
import { App } from '../tests/support/app.js';
import { DESKTOP } from '../tests/support/chromium.js';
import { median, table } from './report.js';

/** Each level, with how many games to start on it. */
const LEVELS = [
  ['Easy', '10x10x15', 100],
  ['Hard', '20x20x99', 100],
  ['Expert', '30x16x99', 100],
  ['Evil', '30x20x130', 100],
  ['50x50/500', '50x50x500', 10],
  ['100x100/2000', '100x100x2000', 10],
  ['255x255/13000', '255x255x13000', 10],
];

/**
 * Runs in the page.
 * @returns {void}
 */
function watch() {
  window.opening = new Promise((done) => {
    let released = 0;
    addEventListener('pointerup', (event) => (released = event.timeStamp), {
      capture: true,
      once: true,
    });
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-status=playing], [data-status=won]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - released)));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ['data-status'] });
  });
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function firstClick(browser, url) {
  const rows = [];
  for (const [name, level, games] of LEVELS) {
    const app = await App.open(await browser.newContext(DESKTOP), `${url}#new=${level}`);
    await app.page.waitForLoadState('networkidle');
    const times = [];
    for (let game = 0; game < games; game++) {
      const { width, height } = DESKTOP.viewport;
      await app.page.mouse.move(
        width / 2 + 10 - (game % 7) * 30,
        height / 2 + 10 - (game % 5) * 30,
      );
      await app.settle();
      await app.page.evaluate(watch);
      await app.page.mouse.down();
      await app.page.mouse.up();
      times.push(await app.page.evaluate(() => window.opening));
      await app.page.keyboard.press('n');
      await app.status('ready');
    }
    const sorted = times.toSorted((a, b) => a - b);
    rows.push([
      name,
      String(games),
      median(times),
      sorted[Math.ceil(games * 0.99) - 1],
      sorted.at(-1),
    ]);
    await app.context.close();
  }
  table(
    'A no-guess first click, ms',
    ['Level', 'Games', 'Median', '99th percentile', 'Worst'],
    rows,
  );
}
