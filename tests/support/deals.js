// Boards whose mines are known.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server.js';

/** Boards that the engine's own tests deal natively from the same seeds. */
export const DEALS = readFileSync(join(ROOT, 'engine/tests/pinned-deals.txt'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' '))
  .map(([level, x, y, seed, layout]) => ({ level, first: [Number(x), Number(y)], seed, layout }));
export const [EASY] = DEALS;

/** Opening 1,1 shows a 1 whose mine is at 0,0, and no click clears the board at once. */
export const SMALL = '*...*/...../....*';

/** The mines of a layout, as `[x, y]`. */
export function minesOf(layout) {
  return layout
    .split('/')
    .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '*' ? [[x, y]] : [])));
}
