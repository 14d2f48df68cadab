// Draws the PNG icons from assets/icons/icon.svg. Run it with CHROMIUM set, after changing that.
import { readFile } from 'node:fs/promises';
import { launch } from '../tests/support/chromium.js';

const folder = new URL('../assets/icons/', import.meta.url).pathname;
const svg = await readFile(`${folder}icon.svg`, 'utf8');

/**
 * For systems that cut the shape themselves: colour to the edges, and the flag in the safe zone.
 * @param {number} scale
 * @returns {string}
 */
const fullBleed = (scale) =>
  `svg { background: #2b5fd9 } #tile { display: none } #flag { transform-origin: 50% 50%; transform: scale(${scale}) translateY(2px) }`;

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
await browser.close();
