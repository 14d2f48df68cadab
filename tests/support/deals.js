// Boards whose mines are known.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server.js';

const pinned = (file, mode) =>
  readFileSync(join(ROOT, 'crates/engine/tests', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([level, x, y, seed, layout, difficulty = 'any']) => ({
      level,
      first: [Number(x), Number(y)],
      seed,
      layout,
      mode,
      difficulty,
    }));

/** Boards that the engine's own tests deal natively from the same seeds. */
export const DEALS = [
  ...pinned('pinned-no-guess.txt', 'no-guess'),
  ...pinned('pinned-deals.txt', 'random'),
];
/** As the default settings deal them. */
export const [EASY, EXPERT] = DEALS;

/** Opening 1,1 shows a 1 whose mine is at 0,0, and no click clears the board at once. */
export const SMALL = '*...*/...../....*';

/** The mines of a layout, as `[x, y]`. */
export function minesOf(layout) {
  return layout
    .split('/')
    .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '*' ? [[x, y]] : [])));
}
