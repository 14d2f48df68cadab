// The best guess's win rate, and the time to give a hint, review a game and go on in a run.
import { App } from '../tests/support/app.js';
import { DESKTOP } from '../tests/support/chromium.js';
import { answer } from '../tests/support/workouts.js';
import { median, table } from './report.js';
import { sweep } from './sweep.js';
import { eachInWasm, jobs } from './wasm.js';

/** No weight was fitted on the boards of this seed. */
const SEED = 2027;
const GAMES = { safe: 2_000_000, opening: 1_000_000 };
const HINTED_GAMES = 200;
const REVIEWS = 5;
const RUN_POSITIONS = 40;

/** @returns {void} */
export function guessing() {
  const percent = (share) => `${(100 * share).toFixed(2)}%`;
  const rows = Object.entries(GAMES).map(([start, games]) => {
    const [played] = sweep(`play --start ${start} --games ${games} --seed ${SEED}`);
    const interval = played.interval.map(percent).join(' to ');
    return [start, games.toLocaleString('en'), percent(played.rate), interval, played.ms_per_game];
  });
  table('Expert games', ['Start', 'Games', 'Won', '95% interval', 'ms a game'], rows);
}

/**
 * The positions of random Expert games, in which each turn opens every safe cell. Where there is
 * none, it opens the safest cell that holds no mine.
 * @returns {{ rows: string[], mines: number, isGuess: boolean }[]}
 */
function playedPositions() {
  const [width, mines, positions] = [30, 99, []];
  const boards = sweep(`generate --mode random --seed ${SEED} --count ${HINTED_GAMES}`);
  let games = boards.map(({ rows }) => ({ layout: rows, shown: Array(16 * width).fill('.') }));
  while (games.length > 0) {
    const rowsOf = (shown) => shown.join('').match(new RegExp(`.{${width}}`, 'g'));
    const turn = games.map(({ shown }) => ({ rows: rowsOf(shown), mines }));
    for (const [nth, { p }] of sweep('solve -', turn).entries()) {
      const { layout, shown } = games[nth];
      const cells = p.map((risk, at) => ({ risk, x: at % width, y: Math.floor(at / width) }));
      const free = cells.filter(({ risk, x, y }) => risk !== null && layout[y][x] !== '*');
      const safe = free.filter(({ risk }) => risk === 0);
      positions.push({ ...turn[nth], isGuess: safe.length === 0 });
      const safest = free.reduce((one, other) => (other.risk < one.risk ? other : one));
      for (const { x, y } of safe.length > 0 ? safe : [safest]) {
        const block = [y - 1, y, y + 1].map((row) => layout[row]?.slice(Math.max(0, x - 1), x + 2));
        shown[y * width + x] = String(block.join('').replaceAll('.', '').length);
      }
    }
    games = games.filter(({ shown }) => shown.filter((cell) => cell === '.').length > mines);
  }
  return positions;
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function hints(browser, url) {
  const positions = playedPositions();
  const times = await eachInWasm(browser, url, jobs('hint', positions));
  const row = (name, own) => {
    const high = own.toSorted((one, other) => one - other)[Math.floor(0.99 * own.length)];
    return [name, String(own.length), median(own), high, Math.max(...own)];
  };
  const guesses = times.filter((_, nth) => positions[nth].isGuess);
  table(
    'A hint on Expert in wasm, ms',
    ['Positions', 'Count', 'Median', '99th percentile', 'Worst'],
    [row('All', times), row('With no safe cell', guesses)],
  );
}

/**
 * Runs in the page: the milliseconds from the next click to the frame that shows the diagnosis and
 * the verdicts.
 * @returns {void}
 */
function watch() {
  window.reviewed = new Promise((done) => {
    let clicked = 0;
    addEventListener('click', (event) => (clicked = event.timeStamp), {
      capture: true,
      once: true,
    });
    new MutationObserver(() => {
      if (document.querySelector('.lenses') && document.querySelector('.timeline .guess'))
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - clicked)));
    }).observe(document.body, { subtree: true, childList: true });
  });
}

/**
 * Each game takes its cells in reading order, so that many moves are guesses, the dearest to judge.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function review(browser, url) {
  const times = [];
  for (let seed = 1; seed <= REVIEWS; seed++) {
    const [{ rows }] = sweep(`generate --mode random --seed ${seed}`);
    const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce' });
    const app = await App.open(context, `${url}#board=${rows.join('/')}`);
    const [corner, size] = [await app.centre(0, 0), await app.cellSize()];
    for (const [y, row] of rows.entries()) {
      for (const [x, symbol] of [...row].entries()) {
        if ((await app.cell(x, y).getAttribute('data-state')) !== 'covered') continue;
        await app.page.mouse.click(corner.x + x * size, corner.y + y * size, {
          button: symbol === '*' ? 'right' : 'left',
        });
      }
    }
    await app.page.locator('.figures').click();
    await app.page.evaluate(watch);
    await app.button('Review').click();
    times.push(await app.page.evaluate(() => window.reviewed));
    await context.close();
  }
  table(
    'The review of a won Expert game, ms',
    ['Median', 'Worst'],
    [[median(times), Math.max(...times)]],
  );
}

/**
 * Runs in the page: for each click, counts the frames until the board shows another position.
 * @returns {void}
 */
function countFrames() {
  window.framesWaited = [];
  const position = () =>
    [...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.dataset.state).join();
  const count = async () => {
    const before = position();
    let frames = 0;
    for (; position() === before || frames === 0; frames++)
      await new Promise(requestAnimationFrame);
    window.framesWaited.push(frames);
  };
  addEventListener('pointerup', count, { capture: true });
}

/**
 * Answers as fast as a script can, which is faster than any player.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function run(browser, url) {
  const context = await browser.newContext(DESKTOP);
  const app = await App.open(context, `${url}#run=${SEED}`);
  await app.page.evaluate(countFrames);
  for (let nth = 0; nth < RUN_POSITIONS; nth++) await answer(app);
  const frames = await app.page.evaluate(() => window.framesWaited);
  await context.close();
  table(
    'From an answer in a run to the next position, in frames',
    ['Answers', 'Median', 'Worst'],
    [[String(frames.length), median(frames), Math.max(...frames)]],
  );
}
