// How long a puzzle takes to make, in the real page and its worker.
import { App } from '../tests/support/app.js';
import { DESKTOP } from '../tests/support/chromium.js';
import { median, table } from './report.js';

const PUZZLES = 20;

/**
 * Runs in the page. It times the next click, up to the closing of the sheet.
 * @returns {void}
 */
function watch() {
  window.made = new Promise((done) => {
    let clicked = 0;
    addEventListener('click', (event) => (clicked = event.timeStamp), {
      capture: true,
      once: true,
    });
    const observer = new MutationObserver(() => {
      if (document.querySelector('.tiers')) return;
      observer.disconnect();
      done(performance.now() - clicked);
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function puzzles(browser, url) {
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce' });
  const app = await App.open(context, `${url}#puzzle`);
  await app.button(/Endless puzzles/).click();
  const [sizes, tiers] = [
    ['6×6', '8×8', '10×10'],
    [1, 2, 3, 4, 5],
  ];
  const time = async (kind, size, tier) => {
    await app.page.getByLabel('Kind').selectOption({ label: kind });
    await app.page.getByRole('radio', { name: size }).check();
    await app.page.evaluate(watch);
    await app.page.locator(`.tiers .menu > :nth-child(${tier})`).click();
    const ms = await app.page.evaluate(() => window.made);
    await app.page.locator('.level').click();
    return ms;
  };
  // The options after the four shapes are the rules and their pairs.
  const ruled = (await app.page.getByLabel('Kind').locator('option').allTextContents()).slice(4);
  for (const [title, kinds] of [
    ['a plain puzzle', Array(PUZZLES).fill('Squares')],
    ['a puzzle with rules', ruled],
  ]) {
    const rows = [];
    for (const tier of tiers) {
      const row = [String(tier)];
      for (const size of sizes) {
        const times = [];
        for (const kind of kinds) times.push(await time(kind, size, tier));
        row.push(`${Math.round(median(times))} / ${Math.round(Math.max(...times))}`);
      }
      rows.push(row);
    }
    table(`Making ${title} (ms, median / worst)`, ['Tier', ...sizes], rows);
  }
  await context.close();
}
