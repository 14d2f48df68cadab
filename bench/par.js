// Par's clicks beside the strongest peer's, and its time natively and in the worker.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tests/support/server.js';
import { table } from './report.js';
import { objects, sweep } from './sweep.js';
import { inWasm, jobs } from './wasm.js';

const PEERS = join(ROOT, '../shared/solver/par.jsonl');

/**
 * @param {any[]} boards
 * @param {string} field
 * @returns {string}
 */
const total = (boards, field) => String(boards.reduce((sum, board) => sum + board[field], 0));

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function par(browser, url) {
  const deal = (flags) => sweep(`generate --mode random --seed 2026 ${flags}`);
  const sets = [
    ['100 Expert boards', deal('--count 100')],
    ['One of 255x255/13000', deal('--size 255x255 --mines 13000')],
  ];
  if (existsSync(PEERS)) sets.unshift(['par.jsonl', objects(readFileSync(PEERS, 'utf8'))]);
  const rows = [];
  for (const [name, boards] of sets) {
    const start = performance.now();
    const found = sweep('par -', boards);
    const ms = (performance.now() - start) / found.length;
    const batches = jobs('par', boards).map((request) => [request]);
    const peer = 'deep_chain' in boards[0] ? total(boards, 'deep_chain') : '';
    const [wasm] = await inWasm(browser, url, batches);
    rows.push([name, total(found, 'zini'), peer, total(found, 'clicks'), ms, wasm]);
  }
  table('Par', ['Boards', 'ZiNi', 'LlamaSweeper', 'Par', 'ms a board', 'In wasm'], rows);
}
