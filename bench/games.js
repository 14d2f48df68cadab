// Made-up games in the stored format, as docs/storage.md describes it.

const [REVEAL, FLAG] = [0, 2];

/**
 * @param {number} value
 * @returns {number[]}
 */
const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);

/**
 * A game in which the player opens each safe cell that is still covered and flags each mine, in
 * reading order, through `share` of the board. With `loses`, a click on a mine follows.
 * @param {{width: number, height: number, mines: number, seed: number, share: number, loses?: boolean}} game
 * @returns {{id: string} & Record<string, unknown>}
 */
export function storedGame({ width, height, mines, seed, share, loses = false }) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const below = (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
  const area = width * height;
  const [mine, open] = [new Uint8Array(area), new Uint8Array(area)];
  const bitmap = new Uint8Array(Math.ceil(area / 8));
  // The first cell is safe, and the last is a mine to lose on.
  for (let [cell, laid] = [area - 1, 0]; laid < mines; cell = 1 + below(area - 1)) {
    laid += 1 - mine[cell];
    mine[cell] = 1;
    bitmap[cell >> 3] |= 128 >> (cell & 7);
  }
  const around = (cell) => {
    const [x, y, cells] = [cell % width, Math.floor(cell / width), []];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++)
        cells.push(row * width + column);
    }
    return cells;
  };

  const [moves, pace] = [[], 150 + below(400)];
  const play = (kind, cell) =>
    moves.push([kind, cell % width, Math.floor(cell / width), ...number(moves.length && pace)]);
  for (let [cell, covered] = [0, area - mines]; cell < area * share && covered > 0; cell++) {
    if (open[cell]) continue;
    play(mine[cell] ? FLAG : REVEAL, cell);
    for (const pending = mine[cell] ? [] : [cell]; pending.length; ) {
      const next = pending.pop();
      if (open[next]) continue;
      open[next] = 1;
      covered--;
      const near = around(next);
      if (!near.some((other) => mine[other])) pending.push(...near);
    }
  }
  if (loses) play(REVEAL, area - 1);

  const record = [
    [1, width, height, 1],
    number(mines),
    [...bitmap],
    number(moves.length),
    ...moves,
  ];
  return {
    version: 1,
    id: seed.toString(16).padStart(16, '0'),
    date: 1_750_000_000_000 + seed * 600_000,
    dealing: 'random',
    standing: 'ranked',
    abandoned: false,
    time_ms: pace * (moves.length - 1),
    record: Buffer.from(record.flat()).toString('base64'),
  };
}
