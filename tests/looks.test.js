// Themes, contrast and motion.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOTION } from './support/chromium.js';
import { EASY, minesOf } from './support/deals.js';
import { open, openWithClock, startEasy } from './support/suite.js';

/** The middle row shows 1 to 8, at every third cell. */
const DIGITS = [
  '*..**.******************.',
  '............*..*.**.**.*.',
  '.........*..*..*..**.***.',
].join('/');

function luminance(colour) {
  const [r, g, b] = colour
    .match(/[\d.]+/g)
    .map((value) => value / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const colours = (cell) =>
  cell.evaluate((node) => [getComputedStyle(node).color, getComputedStyle(node).backgroundColor]);

/** The brightness of each pixel of a cell. */
async function greys(app, x, y) {
  const picture = (await app.cell(x, y).screenshot()).toString('base64');
  return app.page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
    const canvas = new OffscreenCanvas(32, 32).getContext('2d');
    canvas.filter = 'grayscale(1)';
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 32, 32);
    return [...canvas.getImageData(0, 0, 32, 32).data.filter((_, index) => index % 4 === 0)];
  }, picture);
}

const PALETTES = {
  light: { settings: { theme: 'light' } },
  dark: { settings: { theme: 'dark' } },
  contrast: { settings: { theme: 'contrast' } },
  classic: { settings: { theme: 'classic' } },
  'forced colours': { forcedColors: 'active' },
};

for (const [name, options] of Object.entries(PALETTES)) {
  test(`${name}: digits reach 4.5:1, and cells differ without hue`, async (t) => {
    const app = await open(t, `#board=${DIGITS}`, options);
    for (let digit = 1; digit <= 8; digit++) {
      await app.click(3 * digit - 2, 1);
      const cell = app.cell(3 * digit - 2, 1);
      assert.equal(await cell.textContent(), String(digit));
      assert.ok(contrast(...(await colours(cell))) >= 4.5, `digit ${digit}`);
    }
    await app.click(0, 0, 'right');
    await app.click(24, 0, 'right');
    await app.click(5, 2);
    await app.click(3, 0);
    const cells = {
      covered: [24, 2],
      0: [5, 2],
      flag: [0, 0],
      'wrong-flag': [24, 0],
      mine: [4, 0],
      exploded: [3, 0],
    };
    const seen = [];
    for (const [state, [x, y]] of Object.entries(cells)) {
      assert.equal(await app.cell(x, y).getAttribute('data-state'), state);
      const pixels = await greys(app, x, y);
      for (const [other, before] of seen) {
        const differing = pixels.filter((grey, index) => Math.abs(grey - before[index]) > 30);
        assert.ok(differing.length > pixels.length / 10, `${state} and ${other}`);
      }
      seen.push([state, pixels]);
    }
  });
}

test('the system theme follows the system, and a chosen one does not', async (t) => {
  const app = await open(t);
  const palette = (name) => app.page.locator(`html[data-palette=${name}]`).waitFor();
  await palette('light');
  await app.page.emulateMedia({ colorScheme: 'dark' });
  await palette('dark');
  await app.page.emulateMedia({ contrast: 'more' });
  await palette('contrast');
  await app.openSheet('Settings');
  await app.page.getByRole('radio', { name: 'Classic' }).check();
  await palette('classic');
  await app.reload();
  await palette('classic');
});

/** Plays a win and a loss, and returns the names of the animations that began. */
async function animations(t, options) {
  const app = await open(t, '', options);
  const seen = await app.page.evaluateHandle(() => {
    const seen = new Set();
    new MutationObserver(() => {
      for (const { animationName } of document.getAnimations()) seen.add(animationName);
      if (document.querySelector('canvas')) seen.add('ripple');
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  await startEasy(app);
  await app.click(...minesOf(EASY.layout)[0], 'right');
  await app.clear(EASY.layout);
  await app.button('Play again').click();
  await startEasy(app);
  await app.click(...minesOf(EASY.layout)[0]);
  await app.status('lost');
  return seen.evaluate((names) => [...names]);
}

test('cells flip, flags plant, a loss detonates and a win is celebrated', async (t) => {
  const seen = await animations(t, MOTION);
  for (const name of ['flip', 'ripple', 'plant', 'blast', 'confetti'])
    assert.ok(seen.includes(name), name);
});

test('reduced motion turns all of it off', async (t) => {
  assert.deepEqual(await animations(t, { reducedMotion: 'reduce' }), []);
});

test('an opening and a loss ripple outward, and take input meanwhile', async (t) => {
  const app = await openWithClock(t, `#board=${'.'.repeat(12)}${'*'.repeat(12)}.`, MOTION);
  await app.page.clock.pauseAt(Date.now() + 60_000);
  /** Whether a cover is still drawn at the left and at the right end of the ripple. */
  const covers = () =>
    app.page
      .locator('canvas')
      .evaluate((canvas) =>
        [4, canvas.width - 4].map(
          (x) => canvas.getContext('2d').getImageData(x, canvas.height / 2, 1, 1).data[3] > 0,
        ),
      );
  for (const [x, ms] of [
    [0, 170],
    [12, 320],
  ]) {
    await app.click(x, 0);
    await app.page.clock.runFor(ms);
    assert.deepEqual(await covers(), [false, true]);
  }
  await app.page.clock.runFor(1000);
  assert.equal(await app.page.locator('canvas').count(), 0);
});
