// Runs the release build of `sweep`.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../tests/support/server.js';

const SWEEP = join(ROOT, 'target/release/sweep');

/**
 * @param {string} lines
 * @returns {any[]}
 */
export const objects = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/**
 * What a command prints with `--json`, given `input` as JSON lines.
 * @param {string} words
 * @param {object[]} [input]
 * @returns {any[]}
 */
export function sweep(words, input = []) {
  const lines = input.map((object) => JSON.stringify(object)).join('\n');
  const options = { input: lines, encoding: 'utf8', maxBuffer: Infinity };
  return objects(execFileSync(SWEEP, [...words.split(' '), '--json'], options));
}

/**
 * The least milliseconds that a command takes in five runs, given `input` as JSON lines.
 * @param {string} words
 * @param {object[]} input
 * @returns {number}
 */
export function timeOfSweep(words, input) {
  const lines = input.map((object) => JSON.stringify(object)).join('\n');
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    execFileSync(SWEEP, words.split(' '), { input: lines, stdio: ['pipe', 'ignore', 'inherit'] });
    return performance.now() - start;
  });
  return Math.min(...times);
}
