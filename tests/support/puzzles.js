// Solves puzzles through the screen.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server.js';

/** The text of each of the campaign's puzzles, by its id. */
export const CAMPAIGN = Object.fromEntries(
  readFileSync(join(ROOT, 'crates/engine/campaign.txt'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' ')),
);

/** The covered cells with these odds. Looking at the odds costs a puzzle its star. */
export async function cellsWithOdds(app, selector) {
  await app.page.keyboard.press('o');
  await app.page.locator('[data-odds]').first().waitFor();
  const cells = await app.page.$$eval(`[data-state=covered]${selector}`, (all) =>
    all.map(({ dataset }) => [Number(dataset.x), Number(dataset.y)]),
  );
  await app.page.keyboard.press('o');
  return cells;
}

/** Opens the cells that are proved safe until none is covered, and returns them in that order. */
export async function solveByOdds(app, open = (x, y) => app.click(x, y)) {
  const opened = [];
  while (!(await app.page.locator('[data-status=won]').count())) {
    await app.openCovered(await cellsWithOdds(app, '[data-odds="0"]'), async (...cell) => {
      await open(...cell);
      await app.page
        .locator(`[data-x="${cell[0]}"][data-y="${cell[1]}"][data-state=covered]`)
        .waitFor({ state: 'detached' });
      opened.push(cell);
    });
  }
  return opened;
}

/** Plays hints until the puzzle is solved, which works under any rules. */
export async function solveByHints(app) {
  const says = () => app.page.locator('.says').textContent();
  while (!(await app.page.locator('[data-status=won]').count())) {
    const before = await says();
    await app.page.keyboard.press('h');
    await app.page.waitForFunction(
      (before) => document.querySelector('.says').textContent !== before,
      before,
    );
  }
}

/** The places of a campaign puzzle that have one of `symbols` in its rows. */
export function cellsOf(id, symbols) {
  const rows = CAMPAIGN[id].split(':')[1].split('/');
  return rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [[x, y]] : [])),
  );
}
