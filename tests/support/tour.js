// Every screen of the app, for checks that must hold on all of them.
import { EASY, minesOf } from './deals.js';
import { startEasy, winEasy } from './suite.js';

const unfold = (app) => app.page.$$eval('details', (all) => all.map((fold) => (fold.open = true)));

/** Calls `check(name)` on each screen. It finds its way without words, so any language will do. */
export async function tour(app, check) {
  const { page } = app;
  await check('ready');
  await winEasy(app);
  await check('won');
  await page.locator('.figures').click();
  await page.locator('.explained').waitFor();
  await check('figures');
  await page.locator('.buttons .button').first().click();
  await check('share');
  await app.closeSheet();
  await page.keyboard.press('n');
  await winEasy(app);
  await page.keyboard.press('n');
  await startEasy(app);
  await app.click(9, 9, 'right');
  await page.locator('.mode').click();
  await check('playing');
  await page.locator('.mode').click();
  await page.keyboard.press('p');
  await check('paused');
  await page.keyboard.press('n');
  await check('offer to take back');
  await page.locator('.answer').click();
  await app.click(...minesOf(EASY.layout)[0]);
  await page.locator('.after-game:visible').waitFor();
  await check('lost');
  await page.locator('.after-game:visible').click();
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
  await app.click(...minesOf(EASY.layout)[0]);
  await page.keyboard.press('n');
  await page.locator('.more button').last().click();
  await page.locator('.places button').nth(1).click();
  await page.locator('.topics button').nth(4).click();
  await page.locator('[data-mark=group]').first().waitFor();
  await check('lesson');
  await page.keyboard.press('Escape');

  await page.locator('.level').click();
  await unfold(app);
  await page.locator('.custom input').first().fill('2');
  await check('new game');
  await app.closeSheet();

  await page.locator('.more button').last().click();
  await check('menu');
  for (const item of await page.locator('.places button').all()) {
    const name = await item.textContent();
    await item.click();
    await page.locator('.loading').waitFor({ state: 'detached' });
    // In the backup sheet, this asks whether to erase.
    for (const last of await page.locator('.menu:has(small) > :last-child').all())
      await last.click();
    await unfold(app);
    await check(name);
    await page.locator('.sheet-head button').first().click();
  }
  await app.closeSheet();

  await page.locator('.more button').last().click();
  await page.locator('.places button').nth(4).click();
  await page.locator('textarea').fill('01..\n02..\n02..');
  await page.locator('.paste + .button').click();
  await page.locator('.mine-total').waitFor();
  await check('analysis');
  await page.locator('.leave').click();
  await page.waitForFunction(() => history.state === null);

  await page.goto(`${page.url()}#new=40x40x99`);
  await page.locator('.zoom').waitFor();
  await page.goto(`${page.url()}#nonsense`);
  await page.locator('.notice').waitFor();
  await check('zoom buttons and a notice');
}
