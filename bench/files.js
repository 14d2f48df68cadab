// How reading a replay scales, in the file worker's own wasm.
import { table } from './report.js';
import { messages } from './wasm.js';

/** The largest real sample, ten times that, and the limit. */
const MEGABYTES = [0.34, 3.4, 15.9];

/**
 * Runs in the page. The replay is a long wander of the pointer between two clicks.
 * @param {[number[], number]} task
 * @returns {Promise<{ figures: [number, number], reply: number[] }>}
 */
async function read([request, megabytes]) {
  const { default: init, serve } = await import('./worker_files.js');
  const { memory } = await init({ module_or_path: 'worker_files_bg.wasm' });
  let text =
    'RawVF_Version: Rev6\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n';
  for (let ms = 0; text.length < megabytes * 1e6; ms++) text += `${ms / 1000} mv (${ms % 48} 8)\n`;
  const file = new TextEncoder().encode(`${text}9999 lc (40 8)\n9999 lr (40 8)\n`);
  let last;
  const start = performance.now();
  serve(Uint8Array.from(request), (reply) => (last = reply), file);
  return { figures: [performance.now() - start, memory.buffer.byteLength / 1e6], reply: [...last] };
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function files(browser, url) {
  const [request] = messages(['openFile']);
  const rows = [];
  for (const megabytes of MEGABYTES) {
    const page = await browser.newPage();
    await page.goto(`${url}worker_files.js`);
    const { figures, reply } = await page.evaluate(read, [request, megabytes]);
    if (!messages([{ openFileReply: reply }])[0]) throw new Error('the replay was not opened');
    rows.push([String(megabytes), ...figures]);
    await page.close();
  }
  table('Opening a RAWVF replay', ['File (MB)', 'Time (ms)', 'wasm memory (MB)'], rows);
}
