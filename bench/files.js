// How reading a replay scales, in the file worker's own wasm.
import { table } from './report.js';
import { VERSION } from './wasm.js';

/** `Task::OpenFile` with no name: see crates/model/src/messages/. */
const OPEN = [VERSION, 0, 0];
/** `Reply::Done`, then `Answer::Opened`. */
const OPENED = [2, 1];
/** The largest real sample, ten times that, and the limit. */
const MEGABYTES = [0.34, 3.4, 15.9];

/**
 * Runs in the page. The replay is a long wander of the pointer between two clicks.
 * @param {[number[], number[], number]} task
 * @returns {Promise<[number, number]>}
 */
async function read([request, opened, megabytes]) {
  const { default: init, serve } = await import('./worker_files.js');
  const { memory } = await init({ module_or_path: 'worker_files_bg.wasm' });
  let text =
    'RawVF_Version: Rev6\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n';
  for (let ms = 0; text.length < megabytes * 1e6; ms++) text += `${ms / 1000} mv (${ms % 48} 8)\n`;
  const file = new TextEncoder().encode(`${text}9999 lc (40 8)\n9999 lr (40 8)\n`);
  let last;
  const start = performance.now();
  serve(Uint8Array.from(request), (reply) => (last = reply), file);
  if (String(last.slice(0, 2)) !== String(opened)) throw new Error('the replay was not opened');
  return [performance.now() - start, memory.buffer.byteLength / 1e6];
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function files(browser, url) {
  const rows = [];
  for (const megabytes of MEGABYTES) {
    const page = await browser.newPage();
    await page.goto(`${url}worker_files.js`);
    rows.push([String(megabytes), ...(await page.evaluate(read, [OPEN, OPENED, megabytes]))]);
    await page.close();
  }
  table('Opening a RAWVF replay', ['File (MB)', 'Time (ms)', 'wasm memory (MB)'], rows);
}
