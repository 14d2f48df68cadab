// Every screen of the app, for checks that must hold on all of them.
import { frozen } from './data.js';
import { EASY, minesOf } from './deals.js';
import { cellsWithOdds, solveByOdds } from './puzzles.js';
import { startEasy } from './suite.js';

const unfold = (app) => app.page.$$eval('details', (all) => all.map((fold) => (fold.open = true)));

/** Shows the whole board, on a screen that is too small for that at first. */
export async function fit(app) {
  await app.settle();
  if (await app.page.locator('.zoom').count())
    await app.page.locator('.zoom button').last().click();
}

/** The menu's screens, in its order. */
const SCREENS = ['daily', 'puzzles', 'learn', 'statistics', 'files', 'settings', 'help'];

async function openScreen(page, name) {
  await page.locator('.open-menu').click();
  await page.locator('.screens button').nth(SCREENS.indexOf(name)).click();
}

/** Calls `check(name)` on each screen. It finds its way without words, so any language will do. */
export async function tour(app, check) {
  await firstGames(app, check);
  await theCoach(app, check);
  await sheets(app, check);
  await race(app, check);
  await puzzles(app, check);
  await shapes(app, check);
  await studies(app, check);
}

async function start(app) {
  await app.page.keyboard.press('n');
  await fit(app);
  await startEasy(app);
}

async function firstGames(app, check) {
  const { page } = app;
  await check('ready');
  await start(app);
  await page.locator('.tip').waitFor();
  await check('flag tip');
  await page.locator('.tip button').click();
  await app.clear(EASY.layout);
  await page.locator('.strip i').first().waitFor({ state: 'attached' });
  await check('won');
  await page.locator('.figures').click();
  await page.locator('.explained').waitFor();
  await check('figures');
  await page.locator('.buttons .button').first().click();
  await check('share');
  await page.locator('.sheet-head button').first().click();
  await page.locator('.buttons .primary').click();
  await page.locator('.against-par').waitFor();
  await check('review of a win');
  await page.locator('.against-par').click();
  await page.locator('.timeline input').press('End');
  await check('par');
  await page.goBack();
  await page.locator('.against-par').waitFor();
  await page.goBack();
  await start(app);
  await app.clear(EASY.layout);
  await start(app);
  for (const mine of minesOf(EASY.layout).slice(-3)) await app.click(...mine, 'right');
  await check('playing');
  await page.keyboard.press('p');
  await check('paused');
  await page.keyboard.press('n');
  await check('offer to take back');
  await page.locator('.answer').click();
}

async function theCoach(app, check) {
  const { page } = app;
  await fit(app);
  await app.click(...minesOf(EASY.layout)[0]);
  await page.locator('.why p').waitFor({ state: 'attached' });
  await check('lost');
  await page.locator('.show-me').click();
  await page.locator('.timeline i').first().waitFor();
  await page.locator('.pager button').first().waitFor();
  await check('review');
  await page.keyboard.press('u');
  for (const step of ['where', 'why']) {
    await page.keyboard.press('h');
    await page
      .locator(step === 'why' ? '[data-mark=mine]' : '[data-mark=ring]')
      .first()
      .waitFor();
    await check(`hint: ${step}`);
  }
  await page.keyboard.press('Escape');
  await page.keyboard.press('o');
  await page.locator('[data-odds]').first().waitFor();
  await check('odds');
  await page.keyboard.press('n');
}

async function sheets(app, check) {
  const { page } = app;
  // With large text, the offer to take the last game back lies over the level's button.
  if (await page.locator('.notice .answer').count()) await page.locator('.notice > button').click();
  await page.locator('.level').click();
  await check('new game');
  await page.locator('.aside button').click();
  await page.locator('.custom input').first().fill('2');
  await check('custom level');
  await app.closeSheet();

  await page.locator('.open-menu').click();
  await check('menu');
  for (const [nth, item] of (await page.locator('.screens button').all()).entries()) {
    await item.click();
    await page.locator('.loading').waitFor({ state: 'detached' });
    // This asks whether to erase.
    if (SCREENS[nth] === 'files') await page.locator('dialog .menu > :last-child').click();
    await unfold(app);
    await check(SCREENS[nth] ?? (await page.locator('#sheet-title').textContent()));
    await page.locator('.sheet-head button').first().click();
  }
  await app.closeSheet();

  await openScreen(page, 'statistics');
  await page.locator('.played-levels button').first().click();
  await page.locator('.trend').first().waitFor();
  await check('one level');
  await app.closeSheet();
}

async function race(app, check) {
  const { page } = app;
  await page.goto(`${page.url()}#${frozen('link-race-v1.txt').trim()}`);
  await page.locator('.race').waitFor({ state: 'attached' });
  await app.click(0, 3);
  await check('race');
  await app.clear('*.*./..../..../....');
  await check('race won');
  await page.locator('.figures').click();
  await page.locator('.buttons .button').nth(1).click();
  await page.locator('.racers').waitFor();
  await check('replay of the race');
  await app.closeSheet();
}

async function puzzles(app, check) {
  const { page } = app;
  const closeSheet = async () => {
    await page.goBack();
    await page.locator('dialog').waitFor({ state: 'detached' });
  };
  await page.goto(`${page.url()}#puzzle=2-1`);
  await page.locator('.pencil').waitFor();
  await fit(app);
  await check('puzzle');
  const [guess, ...others] = await cellsWithOdds(app, ':not([data-odds="0"])');
  await page.locator('.pencil').click();
  for (const [nth, cell] of others.slice(0, 4).entries())
    await app.click(...cell, nth % 2 ? 'left' : 'right');
  await check('pencil');
  await page.locator('.pencil').click();
  await app.click(...guess);
  await page.locator('[data-letter]').waitFor();
  await check('refusal');
  await page.locator('.open-menu').click();
  await check('menu of a puzzle');
  await closeSheet();
  await solveByOdds(app);
  await check('puzzle solved');
  await page.locator('.level').click();
  await check('campaign under way');
  await page.locator('.endless button').click();
  await check('endless puzzles');
  await closeSheet();
}

async function shapes(app, check) {
  const { page } = app;
  for (const [nth, shape] of ['hex', 'torus', 'knight'].entries()) {
    await page.keyboard.press('n');
    await page.locator('.level').click();
    if (shape === 'torus') await check('new game, from hexagons');
    await page.locator('.shapes button').nth(nth).click();
    if (shape === 'knight') await check('a shape');
    await page.locator('.levels button').first().press('Enter');
    await fit(app);
    await app.dealWith(1, () => app.click(4, 4));
    await app.status('playing');
    await page.locator('[role=gridcell][data-state="2"]').first().focus();
    await page.keyboard.press('s');
    await check(shape);
  }
  await page.goto(`${page.url()}#new=10x10x15`);
}

async function studies(app, check) {
  const { page } = app;
  await openScreen(page, 'learn');
  await page.locator('.path button').nth(4).click();
  await page.locator('[data-mark=group]').first().waitFor();
  await check('lesson');
  await page.keyboard.press('Escape');

  await openScreen(page, 'files');
  await page.locator('textarea').fill('01..\n02..\n02..');
  await page.locator('.paste + .button').click();
  await page.locator('.mine-total').waitFor();
  await check('analysis');
  await page.locator('.leave').click();
  await page.waitForFunction(() => history.state === null);

  await page.goto(`${page.url()}#new=60x60x99`);
  await page.locator('.zoom').waitFor();
  await page.goto(`${page.url()}#nonsense`);
  await page.locator('.notice').waitFor();
  await check('zoom buttons and a notice');
}
