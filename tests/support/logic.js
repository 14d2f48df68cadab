// A plain solver for the tests, which sees only what the page shows.

/** The safe cells of a position as `App.board` gives it, as `[x, y]`. */
export function safeCells(board, mines) {
  const rows = board.split('/');
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const covered = cells.filter(({ symbol }) => !/\d/.test(symbol));
  const touch = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
  const sums = cells
    .filter(({ symbol }) => /\d/.test(symbol))
    .map((cell) => ({ cells: covered.filter((next) => touch(cell, next)), mines: +cell.symbol }))
    .filter((sum) => sum.cells.length > 0);

  const known = settle(sums, new Map());
  const undecided = covered.filter((cell) => !known.has(cell));
  const neverMine = (sums) => (cell) => !fits(sums, new Map(known).set(cell, true));
  let safe = covered.filter((cell) => known.get(cell) === false);
  if (safe.length === 0)
    safe = undecided.filter((cell) => neverMine(linked(sums, cell, known))(cell));
  if (safe.length === 0) safe = undecided.filter(neverMine([...sums, { cells: covered, mines }]));
  return safe.map(({ x, y }) => [x, y]);
}

/** The sums that undecided cells link to `cell`. */
function linked(sums, cell, known) {
  const [cells, found] = [new Set([cell]), new Set()];
  for (const next of cells) {
    for (const sum of sums.filter((sum) => sum.cells.includes(next))) {
      found.add(sum);
      for (const other of sum.cells) if (!known.has(other)) cells.add(other);
    }
  }
  return [...found];
}

/** Adds what single sums force to `known`, or returns null if one of them is broken. */
function settle(sums, known) {
  for (let size = -1; size !== known.size; ) {
    size = known.size;
    for (const { cells, mines } of sums) {
      const free = cells.filter((cell) => !known.has(cell));
      const need = mines - cells.filter((cell) => known.get(cell)).length;
      if (need < 0 || need > free.length) return null;
      if (need === 0 || need === free.length) for (const cell of free) known.set(cell, need > 0);
    }
  }
  return known;
}

function fits(sums, known) {
  if (!settle(sums, known)) return false;
  const cell = sums.flatMap((sum) => sum.cells).find((cell) => !known.has(cell));
  return !cell || [false, true].some((mine) => fits(sums, new Map(known).set(cell, mine)));
}
