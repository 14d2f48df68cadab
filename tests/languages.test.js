// Which language is chosen and downloaded, and what follows it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { phone, SERVICE_WORKER } from './support/chromium.js';
import { frozen } from './support/data.js';
import { open, site, winEasy } from './support/suite.js';

const language = async (app) => [
  await app.page.getAttribute('html', 'lang'),
  await app.page.title(),
];

for (const [locale, tag, title] of [
  ['nl-NL', 'en', 'Minesweeper'],
  ['de-AT', 'de', 'Minesweeper'],
  ['es-MX', 'es', 'Buscaminas'],
  ['fr-CA', 'fr', 'Démineur'],
  ['ja-JP', 'ja', 'マインスイーパー'],
  ['ko-KR', 'ko', '지뢰찾기'],
  ['pt-PT', 'pt-BR', 'Campo Minado'],
  ['ru-RU', 'ru', 'Сапёр'],
  ['zh-CN', 'zh-Hans', '扫雷游戏'],
  ['zh-HK', 'zh-Hant', '掃雷遊戲'],
]) {
  test(`a browser in ${locale} downloads ${tag} alone, and has it offline`, async (t) => {
    const app = await open(t, null, { locale, ...SERVICE_WORKER });
    const downloaded = new Set();
    app.context.on('request', (request) =>
      downloaded.add(request.url().match(/locales\/([\w-]+)/)?.[1]),
    );
    await app.page.goto(site.url);
    await app.page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.context.setOffline(true);
    await app.reload();
    await app.settle();
    assert.deepEqual(await language(app), [tag, title]);
    assert.deepEqual([...downloaded].filter(Boolean), [tag]);
  });
}

test('plurals and decimals are the language’s own', async (t) => {
  const app = await open(t, '', { locale: 'ru-RU' });
  for (const words of ['21 мина', '22 мины', '11 мин']) {
    await app.page.goto(`${site.url}#new=9x9x${Number.parseInt(words, 10)}`);
    await app.page.getByRole('grid', { name: new RegExp(`${words}$`) }).waitFor();
  }
  await app.page.goto(`${site.url}#${frozen('link-race-v1.txt').trim()}`);
  await app.page.locator('.lead', { hasText: '4,250' }).waitFor();
});

test('the language can be switched, and words and dates follow', async (t) => {
  const app = await open(t, '', SERVICE_WORKER);
  await app.openSheet('Settings');
  await app.page.getByLabel('Language').selectOption('繁體中文');
  await app.closeSheet();
  await app.reload();
  assert.deepEqual(await language(app), ['zh-Hant', '掃雷遊戲']);
  await winEasy(app);
  const text = await app.page.locator('body').innerText();
  for (const word of ['剩餘', '時間', '簡單', '恭喜你贏了！', '再玩一次'])
    assert.ok(text.includes(word), word);
  assert.match(await app.cell(0, 0).getAttribute('aria-label'), /第 1 列/);
  await app.button('選單').click();
  await app.button('統計').click();
  await app.page.locator('.played-levels button').click();
  assert.match(await app.page.locator('tbody').textContent(), /\d{4}年\d+月\d+日/);
});

test('a language that arrives late leaves the settings scrolled as they were', async (t) => {
  const app = await open(t, '', { device: phone(320, 568) });
  const held = new Promise((hold) => app.page.route('**/locales/de*', hold));
  await app.openSheet('Settings');
  await app.page.getByLabel('Language').selectOption('Deutsch');
  const body = app.page.locator('.sheet-body');
  const top = () => body.evaluate((body) => body.scrollTop);
  await body.evaluate((body) => body.scrollTo(0, 150));
  assert.equal(await top(), 150);
  await (await held).continue();
  await app.page.getByLabel('Sprache').waitFor();
  await app.settle();
  assert.ok((await top()) > 100);
});
