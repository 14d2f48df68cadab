// Par's clicks beside the strongest peer's, and its time natively and in the worker.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tests/support/server.js';
import { table } from './report.js';
import { inWasm, par as request } from './wasm.js';

const SWEEP = join(ROOT, 'target/release/sweep');
const PEERS = join(ROOT, '../shared/solver/par.jsonl');

/**
 * @param {string} lines
 * @returns {any[]}
 */
const objects = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/**
 * @param {string} words
 * @param {string} [input]
 * @returns {string}
 */
const sweep = (words, input) =>
  execFileSync(SWEEP, [...words.split(' '), '--json'], { input, encoding: 'utf8' });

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
  if (existsSync(PEERS)) sets.unshift(['par.jsonl', readFileSync(PEERS, 'utf8')]);
  const rows = [];
  for (const [name, lines] of sets) {
    const [boards, start] = [objects(lines), performance.now()];
    const found = objects(sweep('par -', lines));
    const ms = (performance.now() - start) / found.length;
    const batches = boards.map((board) => [request(board)]);
    const peer = 'deep_chain' in boards[0] ? total(boards, 'deep_chain') : '';
    const [wasm] = await inWasm(browser, url, batches);
    rows.push([name, total(found, 'zini'), peer, total(found, 'clicks'), ms, wasm]);
  }
  table('Par', ['Boards', 'ZiNi', 'LlamaSweeper', 'Par', 'ms a board', 'In wasm'], rows);
}
