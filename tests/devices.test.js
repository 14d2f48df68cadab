// iOS, VoiceOver, a pen and Android, each by its own sequence of events.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL } from './support/deals.js';
import { ANDROID_FINGER, IOS_FINGER, IOS_PENCIL, press, VOICE_OVER } from './support/devices.js';
import { open, winEasy } from './support/suite.js';

async function clicks(app) {
  await app.page.locator('.figures').press('Enter');
  return app.page
    .locator('dialog dt', { hasText: /^Clicks/ })
    .first()
    .locator('+ dd')
    .textContent();
}

const HANDS = { 'an iPhone': IOS_FINGER, 'a thin pen': IOS_PENCIL, Android: ANDROID_FINGER };

for (const [name, device] of Object.entries({ ...HANDS, VoiceOver: VOICE_OVER })) {
  test(`taps from ${name} win Easy, and each is one click`, async (t) => {
    const app = await open(t, '', device.options);
    let taps = 0;
    await winEasy(app, async (x, y) => {
      const isRefused = await press(app, device, [x, y], 'down', 'up');
      assert.equal(isRefused, device !== VOICE_OVER);
      taps++;
      await app.dealt();
    });
    assert.equal(await clicks(app), `${taps} + 0 + 0`);
  });
}

for (const [name, device] of Object.entries(HANDS)) {
  test(`a hold from ${name} flags once, and a cancelled press plays nothing`, async (t) => {
    const app = await open(t, `#board=${SMALL}`, device.options);
    await press(app, device, [0, 0], 'down');
    await app.page.locator('[data-state=flag]').waitFor();
    await press(app, device, [0, 0], 'held', 'up');
    await press(app, device, [4, 0], 'down', 'cancel');
    await app.shows('F####/#####/#####');
    assert.equal(await app.page.locator('.ring').count(), 0, 'no hold is still under way');
  });
}

test('VoiceOver plays straight after a finger, and a finger straight after it', async (t) => {
  const app = await open(t, `#board=${SMALL}`, VOICE_OVER.options);
  await press(app, IOS_FINGER, [1, 1], 'down', 'up');
  await press(app, VOICE_OVER, [1, 0], 'down', 'up');
  await press(app, IOS_FINGER, [0, 1], 'down', 'up');
  await app.shows('#1###/11###/#####');
});
