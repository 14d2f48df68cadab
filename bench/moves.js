// What a move and a frame of panning cost, with the default settings: motion and sound are on.
import { App } from '../tests/support/app.js';
import { DESKTOP } from '../tests/support/chromium.js';
import { serve } from '../tests/support/server.js';
import { storedGame } from './games.js';
import { LAST_RELEASE, median, table } from './report.js';
import { traced } from './trace.js';

const GAMES = 7;
const GHOST_ROUNDS = 8;
const RELEASE_ROUNDS = 3;
const PRESS = ['pointerdown', 'pointerup'];
const FRAME = ['wheel', 'wheel'];
/** Both have Expert's density. */
const BOARDS = { Expert: ['30x16x99', 15, 8], '255x255': ['255x255x13400', 127, 127] };
export const MOVES = ['A flag', 'One cell', 'A first opening', 'A loss'];
const ROWS = [...MOVES, 'A frame of panning'];

/**
 * Plays seeded games. Each is dealt twice: the first loss shows where the mines are.
 * @param {App} app
 * @param {string} url
 * @param {[string, number, number]} board
 * @param {import('./trace.js').Sample} sample
 * @returns {Promise<void>}
 */
export async function play(app, url, [level, x, y], sample) {
  const { page } = app;
  const rest = () => page.waitForFunction(() => document.getAnimations().length === 0);
  const near = (state) =>
    page.$$eval(
      `[data-state=${state}]`,
      (all, [x, y]) =>
        all
          .map(({ dataset }) => [Number(dataset.x), Number(dataset.y)])
          .filter((cell) => Math.hypot(cell[0] - x, cell[1] - y) < 8),
      [x, y],
    );
  const click = async (label, cell, button) => {
    await rest();
    await app.point(...cell);
    await sample(label, PRESS, () =>
      Promise.all([page.mouse.down({ button }), page.mouse.up({ button })]),
    );
  };
  const deal = async (seed, move) => {
    await page.goto(`${url}#new=${level}&mode=random`);
    await app.status('ready');
    await app.dealWith(seed, move);
  };

  for (let seed = 1; seed <= GAMES; seed++) {
    await deal(seed, () => app.click(x, y));
    for (const cell of await near('covered')) {
      if (await page.locator('[data-status=lost]').count()) break;
      await app.click(...cell);
    }
    const [mines, safe] = [await near('mine'), await near('covered')];
    await deal(seed, () => click('A first opening', [x, y]));
    for (const cell of mines.slice(1, 4)) await click('A flag', cell, 'right');
    const besideMine = ([x, y]) => mines.some((mine) => Math.hypot(mine[0] - x, mine[1] - y) < 2);
    for (const cell of safe.filter(besideMine).slice(0, 3)) await click('One cell', cell);
    await click('A loss', mines[0]);
  }

  // Expert fits the screen, so it is zoomed in first. 255x255 pans as it opens.
  await deal(1, () => app.click(x, y));
  if (!(await app.button('Zoom in').count()))
    for (const key of '++') await page.keyboard.press(key);
  await rest();
  for (let frame = 0; frame < 60; frame++) {
    const way = frame % 30 < 15 ? 1 : -1;
    await sample('A frame of panning', FRAME, () => page.mouse.wheel(20 * way, 12 * way));
  }
}

/**
 * Runs `script` on a new page, whose processor is throttled by `rate`.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {number} rate
 * @param {(app: App, sample: import('./trace.js').Sample) => Promise<void>} script
 * @returns {Promise<Record<string, number[]>>}
 */
export async function measure(browser, url, rate, script) {
  const app = await App.open(await browser.newContext(DESKTOP), url);
  await app.cdp.send('Emulation.setCPUThrottlingRate', { rate });
  const samples = await traced(browser, app.page, (sample) => script(app, sample));
  await app.context.close();
  return samples;
}

/**
 * Plays the same Expert games with a ghost and without. They take turns, and so share the noise.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function ghost(browser, url) {
  const best = storedGame({ width: 30, height: 16, mines: 99, seed: 1, share: 1 });
  const runs = { Alone: [], 'Against a ghost': [] };
  for (const name of Array(GHOST_ROUNDS).fill(Object.keys(runs)).flat()) {
    const samples = await measure(browser, url, 1, async (app, sample) => {
      await app.page.evaluate(
        ([best, races]) => {
          localStorage.setItem(`minesweeper:game:${best.id}`, JSON.stringify(best));
          localStorage.setItem('minesweeper:settings', `{"version":1,"race_best":${races}}`);
        },
        [best, name !== 'Alone'],
      );
      await app.reload();
      await play(app, url, BOARDS.Expert, sample);
      if (name !== 'Alone') await app.page.locator('.race').waitFor();
    });
    runs[name].push(samples);
  }
  const medians = (row) => Object.values(runs).map((all) => median(all.flatMap((run) => run[row])));
  table(
    'Expert, with a best time to race (ms, median)',
    ['', ...Object.keys(runs)],
    MOVES.map((row) => [row, ...medians(row)]),
  );
}

/**
 * Plays the same Expert games in this build and in the last release, in turns.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
async function besideLastRelease(browser, url) {
  const last = Object.assign(await serve(), { folder: LAST_RELEASE });
  const runs = [[], []];
  for (let round = 0; round < RELEASE_ROUNDS; round++) {
    for (const [build, site] of [url, last.url].entries()) {
      runs[build].push(
        await measure(browser, site, 1, (app, sample) => play(app, site, BOARDS.Expert, sample)),
      );
    }
  }
  last.stop();
  const row = (move) => {
    const [now, before] = runs.map((all) => median(all.flatMap((run) => run[move])));
    return [move, now, before, (now / before).toFixed(2)];
  };
  table(
    'Expert, beside the last release (ms, median)',
    ['', 'Now', 'The last release', 'Ratio'],
    MOVES.map(row),
  );
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function moves(browser, url) {
  await besideLastRelease(browser, url);
  const openAll = async (app, sample) => {
    for (let game = 0; game < GAMES; game++) {
      await app.page.goto(`${url}#new=255x255x1&mode=random`);
      await app.status('ready');
      await app.point(127, 127);
      await sample('all', PRESS, () => Promise.all([app.page.mouse.down(), app.page.mouse.up()]));
    }
  };

  const flagLate = async (app, sample) => {
    await app.page.evaluate(
      ([key, game]) => {
        localStorage.setItem(`minesweeper:game:${key}`, game);
        sessionStorage.setItem('minesweeper:game', key);
      },
      [lateGame.id, JSON.stringify(lateGame)],
    );
    await app.reload();
    await app.page.locator('[data-status=playing]').waitFor();
    const { x, y } = await app.page
      .locator('[data-y="127"][data-state=flag]')
      .nth(2)
      .evaluate((cell) => ({ ...cell.dataset }));
    await app.point(x, y);
    for (let flag = 0; flag < 2 * GAMES; flag++) {
      await app.page.waitForFunction(() => document.getAnimations().length === 0);
      await sample('late', PRESS, () =>
        Promise.all([
          app.page.mouse.down({ button: 'right' }),
          app.page.mouse.up({ button: 'right' }),
        ]),
      );
    }
  };
  const lateGame = storedGame({ width: 255, height: 255, mines: 13400, seed: 1, share: 0.95 });

  const [head, columns, all, late] = [[], [], [], []];
  for (const rate of [1, 4]) {
    for (const [name, board] of Object.entries(BOARDS)) {
      head.push(rate === 1 ? name : `${name}, throttled ${rate}×`);
      columns.push(
        await measure(browser, url, rate, (app, sample) => play(app, url, board, sample)),
      );
    }
    all.push('', median((await measure(browser, url, rate, openAll)).all));
    late.push('', median((await measure(browser, url, rate, flagLate)).late));
  }
  const rows = ROWS.map((row) => [row, ...columns.map((samples) => median(samples[row]))]);
  table(
    'Script, style and layout (ms, median)',
    ['', ...head],
    [
      ...rows,
      ['Opening all of 255x255/1', ...all],
      ['A flag with 95% of the board played', ...late],
    ],
  );
  console.log(
    `\nA flag on 255x255 costs ${(rows[0][2] / rows[0][1]).toFixed(2)}× a flag on Expert.`,
  );
}
