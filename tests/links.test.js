// Challenges and replays as links.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { coach, marked } from './support/coach.js';
import { frozen, statistics } from './support/data.js';
import { EASY } from './support/deals.js';
import { CLIPBOARD, copied, figures, paste } from './support/exchange.js';
import { open, playEasyAWhile, site, startEasyInEarnest, winEasy } from './support/suite.js';

const [CHALLENGE, REPLAY] = frozen('links-v1.txt').trim().split('\n');
const fragment = (link) => link.slice(site.url.length);

test('a win travels as a challenge and as a replay, and neither sets a record', async (t) => {
  const sender = await open(t, '', CLIPBOARD);
  await winEasy(sender);
  await sender.page.locator('.figures').click();
  const theirs = await figures(sender);
  await sender.button('Share and export').click();
  const challenge = await copied(sender, /^Challenge a friend/);
  const replay = await copied(sender, /^Share the replay/);

  const app = await open(t, fragment(challenge));
  assert.deepEqual(await marked(app, 'safe'), [String(EASY.first)]);
  assert.equal(await app.page.locator('.level').textContent(), `Challenge ${theirs.Time}`);
  await app.click(...EASY.first);
  await app.reload();
  await app.clear(EASY.layout);
  assert.ok((await app.page.locator('.rival').textContent()).includes(theirs.Time));
  await app.page.goto(replay);
  await coach(app, /\d+ proved/);
  await app.button('Game statistics').click();
  const { Reasoning, ...same } = theirs;
  assert.deepEqual(await figures(app), same);
  await app.page.keyboard.press('Escape');
  await app.button('Back to the game').click();
  assert.ok(!(await statistics(app)).levels.includes('Easy'));
});

test('a link leaves the game in progress waiting, even past a reload and another game', async (t) => {
  const app = await open(t, '', CLIPBOARD);
  const position = await playEasyAWhile(app);
  await paste(app, `Beat this: ${site.url}#${CHALLENGE}.`);
  await app.says('left a game unfinished', 'alert');
  await app.click(0, 3);
  await app.reload();
  await app.clear('*.*./..../..../....');
  assert.ok(!(await statistics(app)).levels.includes('Easy'));
  await app.openSheet('Take back the unfinished game');
  await app.shows(position);
});

test('a replay that opens at launch waits to be played', async (t) => {
  const app = await open(t, `#${REPLAY}`);
  await coach(app, '4.250 s');
  assert.equal(await app.button('Play the replay').count(), 1);
});

test('a cut or altered link is explained, and the game stays', async (t) => {
  const app = await open(t);
  const position = await startEasyInEarnest(app);
  for (const [link, words] of [
    [REPLAY.slice(0, -9), 'cut short'],
    [CHALLENGE.replace('AAAA', 'AABA'), 'changed on the way'],
    ['daily=9999-01-01', 'has not come yet'],
  ]) {
    await app.page.goto(`${site.url}#${link}`);
    await app.says(words, 'alert');
    await app.shows(position);
  }
});

test('a phone uses the share sheet, and sharing a game in progress makes it assisted', async (t) => {
  const before = () => {
    navigator.share = async (data) => Object.assign(window, { shared: data }) && undefined;
  };
  const app = await open(t, '', { device: PHONE, before });
  await startEasyInEarnest(app);
  await app.openSheet('Share and export');
  await app.page.getByText('counts as assisted').waitFor();
  await app.button(/^Challenge a friend/).click();
  assert.match(await app.page.evaluate(() => window.shared.url), /\/#challenge=1[\w-]+$/);
  await app.reload();
  assert.match(await app.page.locator('.level').textContent(), /Assisted/);
});

test('with no clipboard, the link is shown to be copied by hand', async (t) => {
  const before = () => delete Navigator.prototype.clipboard;
  const app = await open(t, `#${CHALLENGE}`, { before });
  await app.openSheet('Share and export');
  await app.button(/^Challenge a friend/).click();
  assert.ok(
    (await app.page.locator('.by-hand').textContent()).startsWith(`${site.url}#challenge=`),
  );
});
