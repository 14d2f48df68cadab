// Playing a drill or a run.
import { safeCells } from './logic.js';

/** The position on the board, once it differs from `before`. */
async function nextPosition(app, before) {
  for (;;) {
    const position = await app.board();
    if (position !== before && /\d/.test(position)) return position;
  }
}

/** Opens a cell that is proved safe, and returns the position that it was in. */
export async function answer(app, open = (x, y) => app.click(x, y)) {
  const position = await nextPosition(app);
  const mines = (await app.number('mines-left')) + position.split('F').length - 1;
  await open(...safeCells(position, mines)[0]);
  await app.page.locator('#score').waitFor();
  return position;
}

/** Opens covered cells that no number touches, until the workout is over. */
export async function missToTheEnd(app) {
  while ((await app.page.locator('.answers-so-far, .workout [role=switch]').count()) > 0) {
    const rows = (await nextPosition(app)).split('/');
    const isFar = (x, y) =>
      [y - 1, y, y + 1].every(
        (row) => !/\d/.test(rows[row]?.slice(Math.max(0, x - 1), x + 2) ?? ''),
      );
    const covered = rows.flatMap((row, y) =>
      [...row].flatMap((s, x) => (s === '#' ? [[x, y]] : [])),
    );
    await app.click(...(covered.find(([x, y]) => isFar(x, y)) ?? covered[0]));
  }
}
