// Times the worker's own wasm, called directly so that no message passing is counted.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tests/support/server.js';

const MESSAGES = readFileSync(join(ROOT, 'crates/model/src/messages/mod.rs'), 'utf8');
export const VERSION = Number(MESSAGES.match(/const VERSION: u8 = (\d+)/)[1]);
/** Their places in `Job`. */
const [DEAL, ODDS, HINT, PAR] = [0, 1, 2, 15];

/**
 * A number as postcard writes it.
 * @param {number} value
 * @returns {number[]}
 */
const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);

/**
 * @param {Uint8Array} data
 * @returns {number[]}
 */
const sized = (data) => [...varint(data.length), ...data];

/**
 * Orders for boards of any difficulty, opened in the middle.
 * @param {string} level
 * @returns {number[][]}
 */
export function deals(level) {
  const first = level
    .replace(/.*:/, '')
    .split('x', 2)
    .map((side) => Number(side) >> 1);
  const order = [VERSION, DEAL, ...sized(Buffer.from(level)), ...first, 1];
  return Array.from({ length: 2000 }, (_, seed) => [...order, ...varint(seed)]);
}

/**
 * @param {{ rows: string[], mines: number }} position
 * @returns {number[]}
 */
const encoded = ({ rows, mines }) => [
  ...sized(Uint8Array.of(rows[0].length, rows.length)),
  ...varint(mines),
  ...varint(rows[0].length * rows.length),
  ...[...rows.join('')].flatMap((cell) => (/\d/.test(cell) ? [1, Number(cell)] : [0])),
  ...sized(new Uint8Array()),
];

/**
 * @param {{ rows: string[], mines: number }} position
 * @returns {number[]}
 */
export const odds = (position) => [VERSION, ODDS, ...encoded(position)];

/**
 * A hint with no flags, no last move and no lesson, on a random board.
 * @param {{ rows: string[], mines: number }} position
 * @returns {number[]}
 */
export const hint = (position) => [VERSION, HINT, ...encoded(position), 0, 0, 0, 0];

/**
 * A layout is sent as the record of a game with no moves.
 * @param {{ rows: string[] }} board
 * @returns {number[]}
 */
export function par({ rows }) {
  const bits = rows.join('').replaceAll('.', '0').replaceAll('*', '1');
  const bitmap = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
  const mines = varint(bits.replaceAll('0', '').length);
  const record = Uint8Array.from([1, rows[0].length, rows.length, 1, ...mines, ...bitmap, 0]);
  return [VERSION, PAR, ...sized(record)];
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
  const figures = await page.evaluate(async (batches) => {
    const { default: init, serve } = await import('./worker.js');
    const { memory } = await init({ module_or_path: 'worker_bg.wasm' });
    const requests = batches.map((batch) => batch.map((bytes) => Uint8Array.from(bytes)));
    const check = (reply) => {
      if (reply[0] === 0) throw new Error('bench/wasm.js is out of step with the messages');
    };
    const run = (ms) => {
      const start = performance.now();
      let runs = 0;
      while (performance.now() - start < ms)
        for (const request of requests[runs++ % requests.length]) serve(request, check);
      return (performance.now() - start) / runs;
    };
    // The browser compiles hot code again, and better, in the background.
    run(500);
    return [run(1500), memory.buffer.byteLength / 1e6];
  }, batches);
  await page.close();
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
  const times = await page.evaluate(async (requests) => {
    const { default: init, serve } = await import('./worker.js');
    await init({ module_or_path: 'worker_bg.wasm' });
    return JSON.parse(requests).map((bytes) => {
      const start = performance.now();
      serve(Uint8Array.from(bytes), (reply) => {
        if (reply[0] === 0) throw new Error('bench/wasm.js is out of step with the messages');
      });
      return performance.now() - start;
    });
  }, JSON.stringify(requests));
  await page.close();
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
