// A seeded random player, with everything that must hold whatever it does.
import assert from 'node:assert/strict';
import { frozen, setHidden } from './data.js';

const SCREENS = [
  [390, 844],
  [844, 390],
  [320, 568],
  [620, 800],
  [1000, 620],
];
const KEYS = [
  'Enter',
  'Enter',
  'Enter',
  ' ',
  'f',
  'f',
  'h',
  'h',
  'o',
  'u',
  'p',
  's',
  'm',
  'n',
  '?',
  '.',
  ',',
  '+',
  '-',
  '0',
  '5',
  'Tab',
  'Shift+Tab',
  'Escape',
  'Home',
  'End',
  'PageDown',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
];
const LINKS = [
  'new=9x9x10',
  'new=30x16x99&mode=random',
  'new=60x60x500',
  'board=*../.../..*',
  'daily',
  'nonsense',
  ...frozen('links-v1.txt').trim().split('\n'),
];
const TEXTS = [
  '01..\n02..\n02..',
  'mines: 3\n01..\n02..\n02..',
  '9x9:4,4,u004000007c00010022080',
  '*./..\n.',
  'hello',
];

/** Runs in the page. Returns what is wrong, and some places where the player could press. */
function inspect(offset) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [grid, dialog] = [all('[role=grid]'), document.querySelector('dialog')];
  const { status, shape } = grid[0]?.dataset ?? {};
  const cells = all('[role=gridcell]');
  const count = (...states) => cells.filter(({ dataset }) => states.includes(dataset.state)).length;
  const [width, height, mines] = grid[0]?.ariaLabel.match(/\d+/g).map(Number) ?? [];
  const whole = cells.length === width * height;
  const minesLeft = Number(document.querySelector('#mines-left')?.textContent);
  const open = count(...'012345678', 'blank');

  const at = new Map(cells.map(({ dataset }) => [`${dataset.x},${dataset.y}`, dataset.state]));
  const isMine = (x, y) => ['flag', 'mine', 'exploded'].includes(at.get(`${x},${y}`));
  const counts = {
    square: (dx, dy) => Math.abs(dx) < 2 && Math.abs(dy) < 2,
    torus: (dx, dy) => counts.square(dx, dy),
    hex: (dx, dy, y) => counts.square(dx, dy) && !(dy && dx === (y % 2 ? -1 : 1)),
    knight: (dx, dy) => Math.abs(dx * dy) === 2,
  };
  const wrapped = (at, side) => (shape === 'torus' ? (at + side) % side : at);
  const steps = [-2, -1, 0, 1, 2].flatMap((dx, _, all) => all.map((dy) => [dx, dy]));
  const minesAround = (x, y) =>
    steps.filter(
      ([dx, dy]) =>
        counts[shape](dx, dy, y) && isMine(wrapped(x + dx, width), wrapped(y + dy, height)),
    ).length;
  const agrees = ({ dataset: { x, y, state } }) =>
    !/\d/.test(state) || minesAround(+x, +y) === +state;
  const isOver = status === 'won' || status === 'lost';

  const musts = {
    'one board':
      grid.length === 1 &&
      ['ready', 'dealing', 'playing', 'paused', 'won', 'lost'].includes(status),
    'no cell twice': at.size === cells.length,
    'one tab stop on the board': all('[role=gridcell][tabindex="0"]').length === 1,
    'a sheet is modal, and alone':
      !dialog || (dialog.matches(':modal') && all('dialog').length === 1),
    'the page does not scroll': scrollX === 0 && scrollY === 0,
    'the timer is a number, but a puzzle has none': document.querySelector('.at-stake')
      ? !document.querySelector('#timer')
      : /^\d+$/.test(document.querySelector('#timer')?.textContent),
    'no mine shows before a loss': status === 'lost' || !count('mine', 'exploded', 'wrong-flag'),
    'nothing is open before the start or in a pause':
      !['ready', 'dealing', 'paused'].includes(status) || !open,
    'the counter is mines less flags':
      !whole || status === 'paused' || minesLeft === mines - count('flag', 'wrong-flag'),
    'a loss shows its mine': !whole || status !== 'lost' || count('exploded') > 0,
    'a win has every safe cell open': !whole || status !== 'won' || open === width * height - mines,
    'the numbers agree with the mines': !whole || !isOver || cells.every(agrees),
  };
  const middles = (nodes) =>
    nodes
      .map((node) => node.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, width }))
      .filter(({ x, y, width }) => width && x > 0 && y > 0 && x < innerWidth && y < innerHeight);
  const stride = Math.ceil(cells.length / 12);
  const some = cells.filter((_, index) => index % stride === offset % stride);
  return {
    broken: Object.keys(musts).filter((must) => !musts[must]),
    status,
    inSheet: Boolean(dialog),
    inStudy: Boolean(document.querySelector('.leave')),
    canGoBack: history.state !== null,
    whole,
    cells: middles(some),
    // A drop-down list would open outside the page.
    buttons: middles([
      ...(dialog ?? document).querySelectorAll('button, summary, input, textarea'),
    ]),
  };
}

export class Monkey {
  actions = 0;
  games = 0;
  /** The last few actions, for a failure's message. */
  trail = [];
  offline = false;

  /** A monkey that does not `reload` keeps one page alive, so that a leak can add up. */
  constructor(app, seed, { reloads = true } = {}) {
    Object.assign(this, { app, seed, url: app.page.url() });
    // Whoever listens for it keeps the system's file picker shut.
    app.page.on('filechooser', () => {});
    this.weights = Object.entries({
      click: 22,
      tap: 14,
      rightClick: 6,
      chord: 3,
      hold: 1,
      drag: 3,
      pinch: 1,
      wheel: 2,
      press: 22,
      key: 20,
      resize: 1,
      back: 1.5,
      link: 1,
      paste: 0.4,
      hide: 0.6,
      reload: reloads ? 0.4 : 0,
      network: 0.3,
    });
    this.lots = this.weights.flatMap(([kind, weight]) => Array(Math.round(10 * weight)).fill(kind));
  }

  /** mulberry32. */
  random() {
    this.seed = (this.seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.seed ^ (this.seed >>> 15), 1 | this.seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  any(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  look() {
    return this.app.page.evaluate(inspect, Math.floor(this.random() * 1000));
  }

  /** Does one thing, at random unless it is named, and checks the page. */
  async act(name) {
    this.seen ??= await this.look();
    const chosen = name ?? this.any(this.lots);
    const { x, y } = this.any(this.seen.cells) ?? { x: 100, y: 200 };
    this.trail = [...this.trail.slice(-19), `${chosen} ${(await this[chosen]({ x, y })) ?? ''}`];
    this.actions++;

    const was = this.seen.status;
    this.seen = await this.look();
    // After a slow render, Yew leaves such things as opening a dialog to a timer.
    for (let tries = 0; this.seen.broken.length && tries < 10; tries++) {
      await this.app.frames();
      this.seen = await this.look();
    }
    const wrong = [...this.seen.broken, ...this.app.errors];
    assert.deepEqual(
      wrong,
      [],
      `${wrong} (${this.seen.status}) after action ${this.actions}: ${this.trail.join('; ')}`,
    );
    const hasEnded = ['won', 'lost'].includes(this.seen.status) && was !== this.seen.status;
    if (hasEnded && !this.seen.inStudy) this.games++;
  }

  click({ x, y }) {
    return this.app.page.mouse.click(x, y);
  }

  rightClick({ x, y }) {
    return this.app.page.mouse.click(x, y, { button: 'right' });
  }

  async chord({ x, y }) {
    const { mouse } = this.app.page;
    await mouse.move(x, y);
    for (const way of ['down', 'up']) {
      for (const button of this.any([
        ['left', 'right'],
        ['right', 'left'],
      ]))
        await mouse[way]({ button });
    }
  }

  async tap(at) {
    await Promise.all([this.app.touch('Start', at), this.app.touch('End')]);
  }

  /** Some end before the hold time, and some after it. */
  async hold(at) {
    await this.app.touch('Start', at);
    await this.app.page.waitForTimeout(this.random() * 200);
    await this.app.touch(this.any(['End', 'End', 'Cancel']));
  }

  async drag({ x, y }) {
    await this.app.touch('Start', { x, y });
    await this.app.touch('Move', {
      x: x + this.random() * 40 - 20,
      y: y + this.random() * 160 - 80,
    });
    await this.app.touch('End');
  }

  async pinch(at) {
    if (this.seen.inSheet) return;
    const apart = (by) => [at, { x: at.x, y: at.y + by }];
    await this.app.touch('Start', ...apart(40));
    await this.app.touch('Move', ...apart(10 + this.random() * 80));
    await this.app.touch('End');
  }

  wheel() {
    return this.app.page.mouse.wheel(0, this.random() * 400 - 200);
  }

  async press() {
    const { x, y } = this.any(this.seen.buttons);
    await this[this.any(['click', 'click', 'tap'])]({ x, y });
    return `${Math.round(x)},${Math.round(y)}`;
  }

  async key() {
    const key = this.any(KEYS);
    await this.app.page.keyboard.press(key);
    return key;
  }

  async resize() {
    const [width, height] = this.any(SCREENS);
    await this.app.page.setViewportSize({ width, height });
    return `${width}x${height}`;
  }

  /** Further back would leave the app. */
  async back() {
    if (this.seen.canGoBack) await this.app.page.evaluate(() => history.state && history.back());
    await this.app.frames();
  }

  async link() {
    const link = this.any(LINKS);
    await this.app.page.evaluate((link) => location.assign(`#${link}`), link);
    return link;
  }

  async paste() {
    // It is refused if Tab has taken the focus out of the page.
    const copy = (text) => navigator.clipboard.writeText(text).catch(() => {});
    await this.app.page.evaluate(copy, this.any(TEXTS));
    await this.app.page.keyboard.press('ControlOrMeta+v');
  }

  async hide() {
    for (const hidden of [true, false]) await setHidden(this.app, hidden);
  }

  /** A game in progress comes back as it was. */
  async reload() {
    const board = await this.app.board();
    const { status, inStudy, whole } = await this.look();
    await this.app.reload();
    if (status === 'playing' && !inStudy && whole) {
      assert.equal(await this.app.board(), board, this.trail.join('; '));
    }
  }

  async network() {
    this.offline = !this.offline;
    await this.app.context.setOffline(this.offline);
  }
}
