// Settings, sound and help.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { SMALL } from './support/deals.js';
import { open, site } from './support/suite.js';

test('the optional rules take effect, and are kept across visits', async (t) => {
  const app = await open(t);
  await app.flip('Question marks', 'Limit flags', 'One-click chording', 'Flag from a number');
  await app.page.goto('about:blank');
  await app.page.goto(`${site.url}#board=*...*..`);
  for (const x of [3, 4, 5, 6, 6]) await app.click(x, 0, 'right');
  await app.shows('###FFF?');
  assert.equal(await app.number('mines-left'), -1);
  await app.click(2, 0);
  await app.click(1, 0);
  await app.shows('F10FFF?');

  await app.follow(`board=${SMALL}`);
  await app.click(0, 0, 'right');
  await app.click(1, 1);
  await app.click(1, 1);
  await app.shows('F####/#1###/#####');
});

/** Notes the pitch of each tone and each vibration. */
function listen() {
  globalThis.heard = { tones: [], buzzes: [] };
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 20) heard.tones.push(value);
    return setValueAtTime.call(this, value, time);
  };
  navigator.vibrate = (pattern) => heard.buzzes.push(pattern);
}

async function hear(app, move) {
  await move();
  await app.settle();
  return app.page.evaluate(() => ({
    tones: heard.tones.splice(0),
    buzzes: heard.buzzes.splice(0),
  }));
}

test('reveal, flag, explosion and win each have a sound of their own', async (t) => {
  const app = await open(t, '#board=*.*.', { before: listen });
  const sounds = [];
  for (const [x, button] of [[1], [0, 'right'], [2]])
    sounds.push(await hear(app, () => app.click(x, 0, button)));
  await app.button('Play again').click();
  await hear(app, () => app.click(1, 0));
  sounds.push(await hear(app, () => app.click(3, 0)));
  const tunes = sounds.map(({ tones }) => String(tones)).filter(Boolean);
  assert.equal(new Set(tunes).size, 4);
});

test('sound and vibration each have a switch', async (t) => {
  const app = await open(t, `#board=${SMALL}`, { device: PHONE, before: listen });
  const felt = async (x, y) => {
    const { tones, buzzes } = await hear(app, () => app.hold(x, y, 'flag'));
    return [tones.length, buzzes.length];
  };
  assert.deepEqual(await felt(0, 0), [1, 1]);
  await app.flip('Sound');
  assert.deepEqual(await felt(1, 0), [0, 1]);
  await app.flip('Vibration');
  assert.deepEqual(await felt(2, 0), [0, 0]);
});

test('a browser without sound or vibration plays on', async (t) => {
  const before = () => delete globalThis.AudioContext && delete Navigator.prototype.vibrate;
  const app = await open(t, `#board=${SMALL}`, { device: PHONE, before });
  await app.hold(0, 0, 'flag');
  await app.tap(4, 0);
  await app.status('lost');
});

test('help shows the controls of the device in use', async (t) => {
  for (const [options, shown, hidden] of [
    [{ device: PHONE }, 'Pinch', 'Right-click'],
    [{}, 'Right-click', 'Pinch'],
  ]) {
    const app = await open(t, '', options);
    for (const name of ['Menu', 'How to play'])
      await app.button(name)[options.device ? 'tap' : 'click']();
    assert.deepEqual(
      [await app.page.getByText(shown).isVisible(), await app.page.getByText(hidden).isVisible()],
      [true, false],
    );
  }
});
