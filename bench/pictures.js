// How long a phone's screenshot takes to read, in the reader's own wasm.
import { screenshot } from '../tests/support/screenshots.js';
import { table } from './report.js';
import { messages } from './wasm.js';

/** Each board's columns and rows, and the screenshot that it is drawn in. */
const CASES = [
  [9, 9, { width: 1170, height: 2532, cell: 120 }],
  [16, 30, { width: 1170, height: 2532, cell: 70 }],
  [16, 30, { width: 1440, height: 3200, cell: 88, type: 'image/jpeg' }],
];

/**
 * A game in which the safe cells of the upper half are open.
 * @param {number} columns
 * @param {number} rows
 * @returns {string}
 */
function halfPlayed(columns, rows) {
  const isMine = (x, y) =>
    x >= 0 && x < columns && y >= 0 && (7 * x * x + 5 * y * y + 3 * x * y + x) % 11 < 2;
  const around = [-1, 0, 1].flatMap((dx, _, all) => all.map((dy) => [dx, dy]));
  const number = (x, y) => around.filter(([dx, dy]) => isMine(x + dx, y + dy)).length;
  const cell = (x, y) => (y > rows / 2 || isMine(x, y) ? '#' : number(x, y));
  const row = (y) => Array.from({ length: columns }, (_, x) => cell(x, y)).join('');
  return Array.from({ length: rows }, (_, y) => row(y)).join('/');
}

/**
 * Runs in the page. As in the app, the wasm has only just loaded.
 * @param {[number[], string]} task
 * @returns {Promise<{ figures: [number, number, number], reply: number[] }>}
 */
async function read([request, base64]) {
  const { default: init, serve } = await import('./worker_reader.js');
  const { memory } = await init({ module_or_path: 'worker_reader_bg.wasm' });
  const file = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const start = performance.now();
  const bitmap = await createImageBitmap(new Blob([file]));
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  const decoded = performance.now();
  let last;
  serve(Uint8Array.from(request), (reply) => (last = reply), file, pixels, width);
  const figures = [decoded - start, performance.now() - decoded, memory.buffer.byteLength / 1e6];
  return { figures, reply: [...last] };
}

/**
 * A busy machine stretches the clock's time, but hardly this.
 * @param {import('playwright-core').Page} page
 * @returns {Promise<() => Promise<number>>} The milliseconds that the page's thread has run since.
 */
async function processorTime(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const now = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  const start = await now();
  return async () => (await now()) - start;
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function pictures(browser, url) {
  const [request] = messages(['readPicture']);
  const lines = [];
  for (const [columns, rows, screen] of CASES) {
    const page = await browser.newPage();
    await page.goto(`${url}worker_reader.js`);
    const position = halfPlayed(columns, rows);
    const { buffer, mimeType } = await screenshot(page, position, screen);
    const elapsed = await processorTime(page);
    const { figures, reply } = await page.evaluate(read, [request, buffer.toString('base64')]);
    figures.splice(2, 0, await elapsed());
    const [found] = messages([{ readPictureReply: reply }]);
    if (found !== position.replaceAll('#', '.')) throw new Error(`the reader found ${found}`);
    lines.push([`${columns}x${rows}`, `${screen.width}x${screen.height} ${mimeType}`, ...figures]);
    await page.close();
  }
  const head = [
    'Board',
    'Screenshot',
    'Decoding (ms)',
    'Reading (ms)',
    'Processor time (ms)',
    'wasm memory (MB)',
  ];
  table("Reading a phone's screenshot", head, lines);
}
