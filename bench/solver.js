// Dealing and probabilities beside Tatham's Mines and ms_toollib, one thread each.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tests/support/server.js';
import { table } from './report.js';
import { timeOfSweep } from './sweep.js';
import { deals, inWasm, jobs } from './wasm.js';

const NATIVE = join(ROOT, 'target/bench/release/native-bench');
const MINES = '/usr/games/sgt-mines';
const LIMIT_S = 20;
const COPIES = 20;
const LEVELS = [
  '9x9x10',
  '10x10x15',
  '15x15x40',
  '16x16x40',
  '20x20x99',
  '30x16x99',
  '30x20x130',
  '30x16x170',
  '50x50x500',
  '100x100x2000',
  '255x255x13000',
];
/** Here ms_toollib's "adjust" is quick only by pushing mines to the border. */
const UNFAIR_ADJUST = '30x16x170';

/**
 * Three significant digits. Infinity stands for a run that was stopped, and NaN for a failure.
 * @param {number} value
 * @returns {string}
 */
function figure(value) {
  if (value === Infinity) return `over ${LIMIT_S} s`;
  return Number.isNaN(value)
    ? 'no answer'
    : Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });
}

/**
 * @param {number} theirs
 * @param {number} ours
 * @returns {string}
 */
const lead = (theirs, ours) => (Number.isFinite(theirs) ? `${figure(theirs / ours)}×` : '–');

/**
 * Milliseconds and peak MB.
 * @param {string[]} words
 * @param {string} [input]
 * @returns {[number, number]}
 */
function native(words, input) {
  const run = spawnSync(NATIVE, words, { input, timeout: LIMIT_S * 1000, encoding: 'utf8' });
  if (run.status === 0) return run.stdout.split(' ').map(Number);
  return [run.error?.code === 'ETIMEDOUT' ? Infinity : NaN, NaN];
}

/**
 * Mean milliseconds for a board, less the program's start.
 * @param {string} level
 * @returns {number}
 */
function tatham(level) {
  const batch = (boards) => {
    const start = performance.now();
    const words = ['--generate', String(boards), level.replace(/x(\d+)$/, 'n$1')];
    const run = spawnSync(MINES, words, { stdio: 'ignore', timeout: LIMIT_S * 1000 });
    if (run.status === 0) return performance.now() - start;
    return run.error?.code === 'ETIMEDOUT' ? Infinity : NaN;
  };
  let [boards, ms] = [1, batch(1)];
  const one = ms;
  while (ms < 1500) {
    boards *= 3;
    ms = batch(boards);
  }
  return boards === 1 ? ms : (ms - one) / (boards - 1);
}

/** @returns {void} */
function build() {
  console.error('Building the native benchmark (about five minutes the first time)');
  const words = [
    '--release',
    '--locked',
    '--quiet',
    '--features=peer',
    '--target-dir=../../target/bench',
  ];
  execFileSync('cargo', ['build', ...words], { cwd: join(ROOT, 'bench/native'), stdio: 'inherit' });
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function dealing(browser, url) {
  build();
  const rows = [];
  for (const level of LEVELS) {
    const [[ours, memory], [rejection], [adjust]] = ['ours', 'rejection', 'adjust'].map((who) =>
      native(['deal', who, level]),
    );
    const [wasm] = await inWasm(
      browser,
      url,
      deals(level).map((order) => [order]),
    );
    const peers = [rejection, adjust, tatham(level)];
    const fair = peers.filter((ms, index) => ms > 0 && !(level === UNFAIR_ADJUST && index === 1));
    rows.push([
      level,
      ...[ours, wasm, memory, ...peers].map(figure),
      lead(Math.min(...fair), ours),
    ]);
  }
  table(
    'A no-guess board, mean ms',
    [
      'Level',
      'Ours',
      'In wasm',
      'Peak MB',
      'ms_toollib, rejection',
      'ms_toollib, adjust',
      'Tatham',
      'Lead over the fastest fair peer',
    ],
    rows,
  );
}

/**
 * One region as wide as the board, which no budget covers.
 * @param {number} side
 * @returns {{ id: string, rows: string[], mines: number }}
 */
function lattice(side) {
  const row = (y) => (y % 2 ? `${'.4'.repeat(side >> 1)}.` : '.'.repeat(side));
  const rows = Array.from({ length: side }, (_, y) => row(y));
  return {
    id: `A lattice of 4s, ${side}x${side} (estimated)`,
    rows,
    mines: (side ** 2 - (side >> 1) ** 2) >> 1,
  };
}

/**
 * `sweep solve --json` from its start to its end, beside the solving alone.
 * @param {{ rows: string[], mines: number }[]} positions
 * @returns {void}
 */
function wholeCommand(positions) {
  if (positions.length === 0) return;
  // With their known answers, the copies would be over the limit on input.
  const bare = positions.map(({ mines, rows }) => ({ mines, rows }));
  const many = Array(COPIES).fill(bare).flat();
  const input = many.map(({ mines, rows }) => `${mines} ${rows.join('/')}\n`).join('');
  const [whole, [solving]] = [
    timeOfSweep('solve - --json', many),
    native(['solve', 'ours'], input),
  ];
  table(
    'sweep solve on JSON lines, ms',
    ['Positions', 'The whole command', 'Solving alone', 'Ratio'],
    [[String(many.length), ...[whole, solving, whole / solving].map(figure)]],
  );
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function probabilities(browser, url) {
  build();
  const read = (name) => {
    const file = join(ROOT, '../shared/solver', name);
    if (existsSync(file))
      return readFileSync(file, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    console.error(`Skipped: ../shared/solver/${name} is absent`);
    return [];
  };
  const singles = [...read('hard.jsonl'), lattice(41), lattice(255)].map((position) => [
    position.id,
    [position],
  ]);
  const rows = [];
  for (const [name, positions] of [
    ['All of positions.jsonl', read('positions.jsonl')],
    ...singles,
  ]) {
    if (positions.length === 0) continue;
    const input = positions.map(({ mines, rows }) => `${mines} ${rows.join('/')}\n`).join('');
    const [ours, memory] = native(['solve', 'ours'], input);
    const [theirs] = name.includes('lattice') ? [] : native(['solve', 'peer'], input);
    const [wasm, wasmMemory] = await inWasm(browser, url, [jobs('odds', positions)]);
    rows.push([
      name,
      ...[ours, wasm, memory, wasmMemory].map(figure),
      theirs === undefined ? '–' : figure(theirs),
      lead(theirs, ours),
    ]);
  }
  table(
    'Every probability, mean ms',
    ['Position', 'Ours', 'In wasm', 'Peak MB', 'Wasm MB', 'ms_toollib', 'Lead'],
    rows,
  );
  wholeCommand(read('positions.jsonl'));
}
