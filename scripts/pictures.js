// Draws the PNG icons from assets/icons/icon.svg, and from dist/ the screenshots of the manifest and
// the README.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { App } from '../tests/support/app.js';
import { DESKTOP, launch, PHONE } from '../tests/support/chromium.js';
import { EASY, EXPERT } from '../tests/support/deals.js';
import { ROOT, serve } from '../tests/support/server.js';

const folder = join(ROOT, 'assets/icons/');
const svg = await readFile(`${folder}icon.svg`, 'utf8');

/**
 * For systems that cut the shape themselves: colour to the edges, and the flag in the safe zone.
 * @param {number} scale
 * @returns {string}
 */
const fullBleed = (scale) =>
  `svg { background: #2a7d6e } #tile { display: none } #flag { transform-origin: 50% 50%; transform: scale(${scale}) translateY(2px) }`;

const browser = await launch();
for (const [name, size, style] of [
  ['icon-192', 192, ''],
  ['icon-512', 512, ''],
  ['maskable-512', 512, fullBleed(0.85)],
  ['apple-touch-icon', 180, fullBleed(1)],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  await page.screenshot({ path: `${folder}${name}.png`, omitBackground: true });
}

const site = await serve();

/**
 * Plays the top left of a pinned board, and asks for a hint and its reason.
 * @param {typeof EASY} deal
 * @param {import('playwright-core').BrowserContextOptions} device
 * @param {string} name
 * @returns {Promise<string>} An image tag.
 */
async function midGame({ level, first, seed, layout }, device, name) {
  const context = await browser.newContext({ ...device, reducedMotion: 'reduce' });
  const app = await App.open(context, `${site.url}#new=${level}`);
  await app.dealWith(seed, () => app.click(...first));
  const rows = layout.split('/');
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of [...row].entries()) {
      const reached = Math.hypot(x / row.length, y / rows.length) < 0.75;
      if (reached && (await app.cell(x, y).getAttribute('data-state')) === 'covered') {
        await app.click(x, y, cell === '*' ? 'right' : 'left');
      }
    }
  }
  await app.button('Hint').click();
  await app.button('Why?').click();
  await app.page.locator('[data-letter]').first().waitFor();
  await app.page.mouse.move(0, 0);
  const picture = await app.page.screenshot({ path: join(ROOT, `assets/screenshots/${name}.png`) });
  return `<img src="data:image/png;base64,${picture.toString('base64')}">`;
}

const page = await browser.newPage({ viewport: { width: 1300, height: 620 } });
await page.setContent(
  `<style>body { display: flex; justify-content: space-between; margin: 0 } img { height: 620px; border-radius: 16px }</style>
   ${await midGame(EXPERT, DESKTOP, 'wide')}${await midGame(EASY, { ...PHONE, colorScheme: 'dark' }, 'narrow')}`.trim(),
);
await page.screenshot({ path: join(ROOT, 'docs/screenshot.png'), omitBackground: true });
site.stop();
await browser.close();
