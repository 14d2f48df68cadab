// Draws the PNG icons from assets/icons/icon.svg, and from dist/ the screenshots of the manifest and
// the README, and the picture of a link's preview.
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
 * @param {Buffer} png
 * @returns {string}
 */
const image = (png) => `<img src="data:image/png;base64,${png.toString('base64')}">`;

/**
 * Plays the top left of a pinned board, and asks for a hint and its reason.
 * @param {typeof EASY} deal
 * @param {import('playwright-core').BrowserContextOptions} device
 * @param {string} name
 * @returns {Promise<{ screen: string, board: string }>} An image tag for each.
 */
async function midGame({ level, first, seed, layout }, device, name) {
  const context = await browser.newContext({
    ...device,
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  });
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
  const path = join(ROOT, `assets/screenshots/${name}.png`);
  return {
    screen: image(await app.page.screenshot({ path, scale: 'css' })),
    board: image(await app.page.getByRole('grid').screenshot()),
  };
}

const wide = await midGame(EXPERT, DESKTOP, 'wide');
const narrow = await midGame(EASY, { ...PHONE, colorScheme: 'dark' }, 'narrow');
const page = await browser.newPage({ viewport: { width: 1300, height: 620 } });
await page.setContent(
  `<style>body { display: flex; justify-content: space-between; margin: 0 } img { height: 620px; border-radius: 16px }</style>${wide.screen}${narrow.screen}`,
);
await page.screenshot({ path: join(ROOT, 'docs/screenshot.png'), omitBackground: true });

await page.setViewportSize({ width: 1200, height: 630 });
await page.setContent(`<style>
  body { display: flex; align-items: center; gap: 56px; height: 630px; margin: 0 64px; background: #0d1917; color: #f1ecdf; font: 36px / 1.35 system-ui, sans-serif }
  h1 { margin: 24px 0 12px; font-size: 68px; letter-spacing: -0.02em }
  p { margin: 0; color: #9db1aa }
  svg { width: 112px; height: 112px }
  img { width: 500px; margin-left: auto }
</style><div>${svg}<h1>Minesweeper</h1><p>Never a forced guess.<br>A reason for every move.</p></div>${narrow.board}`);
await page.screenshot({ path: join(ROOT, 'assets/screenshots/link.png') });
site.stop();
await browser.close();
