// What dealing and a move cost on each shape, beside squares.
import { MOVES, measure, play } from './moves.js';
import { median, table } from './report.js';
import { deals, inWasm } from './wasm.js';

const LEVELS = {
  hex: ['9x11x16', '12x15x34', '15x21x68'],
  torus: ['9x9x15', '12x14x36', '14x20x70'],
  knight: ['9x9x15', '12x14x34', '15x20x68'],
};

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function shapes(browser, url) {
  const dealt = [];
  for (const [shape, levels] of Object.entries(LEVELS)) {
    const row = [shape];
    for (const level of levels) {
      const batches = deals(`${shape}:${level}`).map((order) => [order]);
      row.push((await inWasm(browser, url, batches))[0].toFixed(2));
    }
    dealt.push(row);
  }
  table('A no-guess board in wasm (ms, mean)', ['', 'Easy', 'Medium', 'Hard'], dealt);

  const [names, columns] = [['square', ...Object.keys(LEVELS)], []];
  for (const shape of names) {
    const board = [`30x16x99&shape=${shape}`, 15, 8];
    columns.push(await measure(browser, url, 1, (app, sample) => play(app, url, board, sample)));
  }
  table(
    'A move on 30x16/99 (ms, median)',
    ['', ...names],
    MOVES.map((move) => [move, ...columns.map((samples) => median(samples[move]))]),
  );
}
