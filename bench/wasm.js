// Times the worker's own wasm, called directly so that no message passing is counted.

import { execFileSync } from 'node:child_process';
import { ROOT } from '../tests/support/server.js';

/**
 * The result of each order, from crates/workers/examples/messages.rs.
 * @param {(object | string)[]} orders
 * @returns {any[]}
 */
export function messages(orders) {
  const words = 'run --quiet --locked --package minesweeper-workers --example messages'.split(' ');
  const options = { cwd: ROOT, input: JSON.stringify(orders), maxBuffer: Infinity };
  return JSON.parse(execFileSync('cargo', words, options));
}

/**
 * Requests for boards of any difficulty, opened in the middle.
 * @param {string} level
 * @returns {number[][]}
 */
export const deals = (level) =>
  messages(Array.from({ length: 2000 }, (_, seed) => ({ deal: { level, seed } })));

/**
 * A request for each board. A hint has no flags, no last move and no lesson.
 * @param {'odds' | 'hint' | 'par'} job
 * @param {{ rows: string[], mines?: number }[]} boards
 * @returns {number[][]}
 */
export const jobs = (job, boards) => messages(boards.map((board) => ({ [job]: board })));

/**
 * A refusal is quick, and would pass for a good time.
 * @param {number[]} solverReply
 * @returns {void}
 */
function check(solverReply) {
  if (!messages([{ solverReply }])[0]) throw new Error('the worker did not do the job');
}

/**
 * The mean milliseconds for a batch of requests, and the wasm's memory in MB afterwards.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {number[][][]} batches
 * @returns {Promise<[number, number]>}
 */
export async function inWasm(browser, url, batches) {
  const page = await browser.newPage();
  await page.goto(`${url}worker.js`);
  const { figures, reply } = await page.evaluate(async (batches) => {
    const { default: init, serve } = await import('./worker.js');
    const { memory } = await init({ module_or_path: 'worker_bg.wasm' });
    const requests = batches.map((batch) => batch.map((bytes) => Uint8Array.from(bytes)));
    let last;
    const keep = (reply) => (last = reply);
    const run = (ms) => {
      const start = performance.now();
      let runs = 0;
      while (performance.now() - start < ms)
        for (const request of requests[runs++ % requests.length]) serve(request, keep);
      return (performance.now() - start) / runs;
    };
    // The browser compiles hot code again, and better, in the background.
    run(500);
    return { figures: [run(1500), memory.buffer.byteLength / 1e6], reply: [...last] };
  }, batches);
  await page.close();
  check(reply);
  return figures;
}

/**
 * The milliseconds that each request takes, once, in a worker's wasm that has only just loaded.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {number[][]} requests
 * @returns {Promise<number[]>}
 */
export async function eachInWasm(browser, url, requests) {
  const page = await browser.newPage();
  await page.goto(`${url}worker.js`);
  const { times, reply } = await page.evaluate(async (requests) => {
    const { default: init, serve } = await import('./worker.js');
    await init({ module_or_path: 'worker_bg.wasm' });
    let last;
    const times = JSON.parse(requests).map((bytes) => {
      const start = performance.now();
      serve(Uint8Array.from(bytes), (reply) => (last = reply));
      return performance.now() - start;
    });
    return { times, reply: [...last] };
  }, JSON.stringify(requests));
  await page.close();
  check(reply);
  return times;
}

/**
 * Keeps the memory of the page's own wasm in `globalThis.memory`. Runs in the page, before it loads.
 * @returns {void}
 */
export function keepMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    globalThis.memory = made.instance.exports.memory;
    return made;
  };
}
