// Every screen of the app, for checks that must hold on all of them.
import { frozen } from './data.js';
import { EASY, minesOf } from './deals.js';
import { cellsWithOdds, solveByOdds } from './puzzles.js';
import { bring, DOUBTFUL, key, openWaysIn, screenshot } from './screenshots.js';
import { startEasy } from './suite.js';
import { answer, missToTheEnd } from './workouts.js';

const unfold = (app) => app.page.$$eval('details', (all) => all.map((fold) => (fold.open = true)));

/** The menu's screens, in its order. */
const SCREENS = ['daily', 'puzzles', 'learn', 'statistics', 'files', 'settings', 'help'];

async function openScreen(page, name) {
  await page.locator('.open-menu').click();
  await page.locator('.screens button').nth(SCREENS.indexOf(name)).click();
}

/**
 * Calls `stop(name, mark)` on the way to each screen. It must wait for `mark`, a selector that
 * shows that the screen has come, and leave the screen as it found it.
 */
export async function tour(app, stop) {
  for (const leg of [
    firstGames,
    theCoach,
    sheets,
    race,
    puzzles,
    shapes,
    workouts,
    dailyRun,
    anyBoard,
    studies,
  ])
    await leg(app, stop);
}

async function start(app) {
  await app.page.keyboard.press('n');
  await app.settle();
  await startEasy(app);
}

async function firstGames(app, stop) {
  const { page } = app;
  await stop('ready', '.rules-card');
  await start(app);
  await stop('flag tip', '.tip');
  await page.locator('.tip button').click();
  await app.clear(EASY.layout);
  await stop('won', '.strip i');
  await page.locator('.figures').click();
  await stop('figures', '.explained');
  await page.locator('.buttons .button').first().click();
  await stop('share', 'dialog:not(:has(.explained))');
  await page.locator('.sheet-head button').first().click();
  await page.locator('.buttons .primary').click();
  await stop('review of a win', '.watch-par');
  await page.locator('.watch-par').click();
  await page.locator('.timeline input').press('End');
  await stop('par', '.timeline');
  await page.goBack();
  await page.locator('.watch-par').waitFor();
  await page.goBack();
  await start(app);
  await app.clear(EASY.layout);
  await page.keyboard.press('n');
  await stop('home', '.home');
  await start(app);
  for (const mine of minesOf(EASY.layout).slice(-3)) await app.click(...mine, 'right');
  await stop('playing', '[data-state=flag]');
  await page.keyboard.press('p');
  await stop('paused', '.pause-cover');
  await page.keyboard.press('n');
  await stop('offer to take back', '.notice .answer');
  await page.locator('.answer').click();
}

async function theCoach(app, stop) {
  const { page } = app;
  await app.settle();
  await app.click(...minesOf(EASY.layout)[0]);
  await stop('lost', '.why p');
  await page.locator('.show-me').click();
  await page.locator('.timeline i').first().waitFor();
  await stop('review', '.pager button');
  await page.keyboard.press('u');
  for (const step of ['where', 'why']) {
    await page.keyboard.press('h');
    await stop(`hint: ${step}`, step === 'why' ? '[data-mark=mine]' : '[data-mark=ring]');
  }
  await page.keyboard.press('Escape');
  await page.keyboard.press('o');
  await stop('odds', '[data-odds]');
  await page.keyboard.press('n');
}

async function sheets(app, stop) {
  const { page } = app;
  await page.locator('.notice:has(.answer) > button').click();
  await page.locator('.level').click();
  await stop('new game', '.levels');
  await unfold(app);
  await stop('new game, unfolded', '.shapes');
  await page.locator('.aside button').click();
  await page.locator('.custom input').first().fill('2');
  await stop('custom level', '[aria-invalid=true]');
  await app.closeSheet();

  await page.locator('.open-menu').click();
  await stop('menu', '.screens');
  await app.closeSheet();
  for (const name of SCREENS) {
    await openScreen(page, name);
    await page.locator('.loading').waitFor({ state: 'detached' });
    // This asks whether to erase.
    if (name === 'files') await page.locator('dialog .menu > :last-child').last().click();
    await unfold(app);
    await stop(name, 'dialog:not(:has(.screens))');
    if (name === 'daily') {
      await page.locator('dialog .menu button').click();
      await stop('daily statistics', '.weekdays');
    }
    await app.closeSheet();
  }

  await openScreen(page, 'statistics');
  await page.locator('.played-levels button').first().click();
  await stop('one level', '.trend');
  await app.closeSheet();
}

async function race(app, stop) {
  const { page } = app;
  await app.follow(frozen('link-race-v1.txt').trim());
  await page.locator('.race').waitFor({ state: 'attached' });
  await app.click(0, 3);
  await stop('race', '[data-status=playing]');
  await app.clear('*.*./..../..../....');
  await stop('race won', '[data-race]');
  await page.locator('.figures').click();
  await page.locator('.buttons .button').nth(1).click();
  await stop('replay of the race', '.racers');
  await app.closeSheet();
  await app.follow(frozen('link-reply-v1.txt').trim());
  await stop('race sent back', '.finished-race');
  await app.closeSheet();
}

async function puzzles(app, stop) {
  const { page } = app;
  const closeSheet = async () => {
    await page.goBack();
    await page.locator('dialog').waitFor({ state: 'detached' });
  };
  await app.follow('puzzle=2-1');
  await stop('puzzle', '.pencil');
  const [guess, ...others] = await cellsWithOdds(app, ':not([data-odds="0"])');
  await page.locator('.pencil').click();
  for (const [nth, cell] of others.slice(0, 4).entries())
    await app.click(...cell, nth % 2 ? 'left' : 'right');
  await stop('pencil', '[data-mark~=supposed]');
  await page.locator('.pencil').click();
  await app.click(...guess);
  await stop('refusal', '[data-letter]');
  await page.locator('.open-menu').click();
  await stop('menu of a puzzle', '.screens');
  await closeSheet();
  await solveByOdds(app);
  await stop('puzzle solved', '[data-status=won]');
  await page.locator('.level').click();
  await stop('campaign under way', '.puzzle-tiles .solved');
  await page.locator('.endless button').click();
  await stop('endless puzzles', 'dialog:not(:has(.puzzle-tiles))');
  await closeSheet();
  await app.follow('puzzle=10-2');
  await stop('puzzle that teaches a trick', '.trick');
  await app.follow('puzzle=15-1');
  await stop('puzzle with two rules', '[data-rules="lines colours"]');
  await page.locator('.controls .hint').click();
  await page.locator('.coach .primary').press('Enter');
  await stop('hint under two rules', '.letter');
}

async function shapes(app, stop) {
  const { page } = app;
  for (const [nth, shape] of ['hex', 'torus', 'knight'].entries()) {
    await page.keyboard.press('n');
    await page.locator('.level').click();
    if (shape === 'torus') await stop('new game, from hexagons', '.levels');
    await unfold(app);
    await page.locator('.shapes button').nth(nth).click();
    if (shape === 'knight') await stop('a shape', '.levels');
    await page.locator('.levels button').first().press('Enter');
    await app.settle();
    await app.dealWith(1, () => app.click(4, 4));
    await app.status('playing');
    await page.locator('[role=gridcell][data-state="2"]').first().focus();
    await page.keyboard.press('s');
    await stop(shape, `[role=grid][data-shape=${shape}]`);
  }
  await app.follow('new=10x10x15');
}

async function workouts(app, stop) {
  await app.follow('run=7&score=12');
  await stop('run', '[data-state=flag]');
  await answer(app);
  await missToTheEnd(app);
  await stop('run over', '#score');
  await app.page.locator('.workout .actions button').first().press('Enter');
  await stop('miss', '.pager button');
  await app.page.locator('.leave').click();
  await app.page.waitForFunction(() => history.state === null);
}

async function dailyRun(app, stop) {
  const { page } = app;
  await openScreen(page, 'daily');
  await page.locator('.day-row .button').last().click();
  await stop('daily run', '[data-state=flag]');
  await page.locator('.leave').click();
  await page.waitForFunction(() => history.state === null);
}

async function anyBoard(app, stop) {
  const { page } = app;
  await openWaysIn(page);
  await stop('any board', '.choose-picture');
  await bring(app, await screenshot(page, DOUBTFUL));
  await stop('a cell in doubt', '.as-pictured');
  await key(page, 1).press('Enter');
  await stop('check', '.checking');
  await app.cell(2, 0).press('ArrowRight');
  await page.keyboard.press('Enter');
  await stop('keypad', '.asking .field');
  await page.keyboard.press('Escape');
  await page.locator('.checking .actions > :last-child').press('Enter');
  await stop('size and sides', '.cut-sides');
  await page.locator('dialog .buttons button').first().press('Enter');
  await stop('corners', '.corners');
  await page.goBack();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.locator('.thumb-row .primary').press('Enter');
  await stop('safe cell', '[data-mark=safe]');
  await page.locator('.leave').press('Enter');
  await page.waitForFunction(() => history.state === null);
}

async function studies(app, stop) {
  const { page } = app;
  await openScreen(page, 'learn');
  await page.locator('.path button').first().click();
  await stop('first lesson', '[data-lit]');
  for (const cell of [
    [3, 2],
    [3, 4],
  ])
    await app.click(...cell);
  await stop('lesson done', '.medal');
  await openScreen(page, 'learn');
  await page.locator('.path button').nth(4).click();
  await stop('lesson', '[data-mark=group]');
  await page.keyboard.press('Escape');

  await openScreen(page, 'files');
  await page.locator('textarea').fill('1...\n....\n....');
  await page.locator('.paste + .button').click();
  await stop('analysis', '.mine-total');
  await page.locator('.controls .hint').click();
  await stop('hint that asks for the total', '.coach:not(.analysis) .mine-total');
  await page.locator('.leave').click();
  await page.waitForFunction(() => history.state === null);

  await app.follow('new=60x60x99');
  await page.locator('.zoom').waitFor();
  await app.follow('nonsense');
  await stop('zoom buttons and a notice', '.notice');
}
