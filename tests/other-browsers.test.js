// A whole game in Firefox, by touch, and one in WebKit, by mouse.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { serve } from './support/server.js';
import { display, drive, installed, until } from './support/webdriver.js';

const site = await serve();
after(site.stop);

const wholeGame = (pointerType) => async (send) => {
  const run = (script) => send('execute/sync', { script: `return ${script}`, args: [] });
  const find = (selector) => run(`document.querySelector('${selector}')`);
  const act = (...actions) =>
    send('actions', {
      actions: [{ type: 'pointer', id: pointerType, parameters: { pointerType }, actions }],
    });
  const cell = (x, y) => `[data-x="${x}"][data-y="${y}"]`;
  const over = async (selector) => ({
    type: 'pointerMove',
    origin: await until(() => find(selector)),
    x: 0,
    y: 0,
  });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const open = async (x, y) => act(await over(cell(x, y)), down, up);

  await send('url', { url: `${site.url}#board=*...*/...../....*` });
  await until(() => find('[role=gridcell]'));
  await run(
    'addEventListener("pointerdown", (event) => { window.pointer = event.pointerType }, true)',
  );

  // A hold, or a Ctrl-click: WebKit's driver never releases the right button.
  const ctrl = (type) =>
    send('actions', {
      actions: [{ type: 'key', id: 'keys', actions: [{ type, value: '\uE009' }] }],
    });
  if (pointerType === 'mouse') await ctrl('keyDown');
  await act(await over(cell(0, 0)), down);
  await until(() => find(`${cell(0, 0)}[data-state=flag]`));
  await act(up);
  if (pointerType === 'mouse') await ctrl('keyUp');
  await open(1, 1);
  await until(() => find(`${cell(1, 1)}[data-state="1"]`));
  await open(1, 1);
  await until(() => find(`${cell(0, 2)}[data-state="0"]`));
  await open(4, 1);
  await until(() => find('[data-status=won]'));
  assert.equal(await run('window.pointer'), pointerType);
  assert.match(await run('document.querySelector("#result").innerText'), /You won!/);

  // The worker deals a board, and gives a hint.
  await send('url', { url: `${site.url}#new=16x16x40` });
  await until(() => find('[data-status=ready]'));
  await open(8, 8);
  await until(() => find('[data-status=playing]'));
  await run('document.querySelector("[aria-label=Hint]").click()');
  await until(() => find('[data-mark=ring]'));
};

const geckodriver = installed('geckodriver');
const firefox = installed('firefox-esr', 'firefox', '/Applications/Firefox.app');

test('a whole game in Firefox', {
  skip: !(geckodriver && firefox) && 'Firefox or geckodriver is not installed',
}, () => {
  const capabilities = { 'moz:firefoxOptions': { args: ['-headless'] } };
  return drive({ driver: geckodriver, capabilities }, wholeGame('touch'));
});

const webkit = installed('WebKitWebDriver');

test('a whole game in WebKit', {
  skip: !(webkit && installed('Xvfb')) && 'WebKitGTK or Xvfb is not installed',
}, async (t) => {
  await drive(
    { driver: webkit, capabilities: {}, env: { DISPLAY: await display(t) } },
    wholeGame('mouse'),
  );
});
