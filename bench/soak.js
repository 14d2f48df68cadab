// The random player at length, and what one page holds on to over a thousand games.
import { App } from '../tests/support/app.js';
import { TOUCH_DESKTOP } from '../tests/support/chromium.js';
import { CLIPBOARD } from '../tests/support/exchange.js';
import { Monkey } from '../tests/support/monkey.js';
import { table } from './report.js';
import { keepMemory } from './wasm.js';

const ACTIONS = Number(process.env.ACTIONS ?? 100_000);
const SEED = Number(process.env.SEED ?? 2);
/** They share the actions, since each spends much of its time waiting for frames. */
const PLAYERS = 4;
const GAMES = 1000;

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {'reduce' | 'no-preference'} reducedMotion
 * @returns {Promise<App>}
 */
async function open(browser, url, reducedMotion) {
  const context = await browser.newContext({ ...TOUCH_DESKTOP, ...CLIPBOARD, reducedMotion });
  await context.addInitScript(() => {
    Error.stackTraceLimit = 30;
    localStorage['minesweeper:settings'] ??= '{"version":1,"hold_ms":100}';
  });
  await context.addInitScript(keepMemory);
  const app = await App.open(context, url);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  return app;
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function soak(browser, url) {
  let begun = 0;
  const play = async (_, player) => {
    // Animations are drawn in software here, so one player has them and the rest are quick.
    const app = await open(browser, url, player ? 'reduce' : 'no-preference');
    const monkey = new Monkey(app, SEED + player);
    while (begun < ACTIONS) {
      if (++begun % 5000 === 0) console.error(`${begun} actions`);
      await monkey.act();
    }
    await app.context.close();
    return [SEED + player, monkey.actions, monkey.games].map(String);
  };
  const rows = await Promise.all(Array.from({ length: PLAYERS }, play));
  table('No error and no broken invariant', ['Seed', 'Actions', 'Games ended'], rows);
}

/**
 * Always measured on the same screen: a new Easy game, after collecting garbage.
 * @param {Monkey} monkey
 * @returns {Promise<(string | number)[]>}
 */
async function holdings({ app, games }) {
  await app.page.setViewportSize(TOUCH_DESKTOP.viewport);
  await app.page.evaluate(() => location.assign('#new=10x10x15'));
  await app.status('ready');
  await app.page.mouse.move(1, 1);
  await app.settle();
  for (let round = 0; round < 3; round++) await app.cdp.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await app.cdp.send('Memory.getDOMCounters');
  const { usedSize } = await app.cdp.send('Runtime.getHeapUsage');
  const wasm = await app.page.evaluate(() => window.memory.buffer.byteLength);
  return [String(games), String(nodes), String(jsEventListeners), usedSize / 1e6, wasm / 1e6];
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function leaks(browser, url) {
  const monkey = new Monkey(await open(browser, url, 'no-preference'), SEED, { reloads: false });
  const rows = [];
  for (let games = 0; games <= GAMES; games += GAMES / 5) {
    while (monkey.games < games) {
      for (let action = 0; action < 3; action++) await monkey.act();
      await monkey.app.page.evaluate(() => location.assign('#new=9x9x25'));
      await monkey.app.frames();
      await monkey.act('hide');
      const ended = monkey.games;
      for (let click = 0; click < 30 && monkey.games === ended; click++) await monkey.act('click');
    }
    rows.push(await holdings(monkey));
  }
  table(
    'One page, with no reload',
    ['Games', 'Nodes', 'Listeners', 'JavaScript heap (MB)', 'wasm memory (MB)'],
    rows,
  );
  await monkey.app.context.close();
}
