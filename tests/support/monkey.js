// A seeded random player, who checks the page after each action.
import assert from 'node:assert/strict';
import { App } from './app.js';
import { frozen, setHidden } from './data.js';
import { inspect } from './invariants.js';

const SCREENS = [
  [390, 844],
  [844, 390],
  [320, 568],
  [620, 800],
  [1000, 620],
];
/** A key that is listed twice is pressed twice as often. */
const KEYS = [
  ...'  ffhhoupcsmn?.,+-01235',
  ...['Enter', 'Enter', 'Enter', 'Tab', 'Shift+Tab', 'Escape', 'Home', 'End', 'PageDown'],
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
];
const LINKS = [
  'new=9x9x10',
  'new=30x16x99&mode=random',
  'new=60x60x500',
  'board=*../.../..*',
  'new=4x4x2&mode=random&first=safe',
  'new=9x9x20&mode=fair',
  'new=5x5x3&mode=fair&shape=torus',
  'new=9x11x16&shape=hex',
  'new=14x20x70&shape=torus',
  'new=9x9x15&shape=knight',
  'board=*../.../..*&shape=hex',
  'daily',
  'run',
  'run=7&score=3',
  'puzzle',
  ...['1-1', '2-7', '6-20', '7-1', '8-1', '9-1', '13-4', '14-4', '15-1', '16-9'].map(
    (id) => `puzzle=${id}`,
  ),
  'nonsense',
  ...['links-v1.txt', 'link-race-v1.txt', 'link-puzzle-v1.txt', 'link-position-v1.txt'].flatMap(
    (file) => frozen(file).trim().split('\n'),
  ),
];
const TEXTS = [
  '01..\n02..\n02..',
  'mines: 3\n01..\n02..\n02..',
  '2 mines left\n??1..\n??1..\n??1..',
  '9x9:4,4,u004000007c00010022080',
  'shape: hex\n*...\n....\n...*',
  '*./..\n.',
  'hello',
];

/** A wait for a frame has no limit of its own, so a page that gets none would stall the run in silence. */
const ACTION_LIMIT_MS = 60_000;

function inTime(action) {
  let timer;
  const late = new Promise((_, fail) => {
    timer = setTimeout(() => fail(new Error('The action never ended')), ACTION_LIMIT_MS);
  });
  return Promise.race([action, late]).finally(() => clearTimeout(timer));
}

/** Runs in the page. A worker's answer can change the board up to the moment that the page goes. */
function keepNoteOfGame() {
  const note = () => {
    const cells = document.querySelectorAll(
      '.screen:not([data-study]) [data-status=playing] [role=gridcell]',
    );
    sessionStorage.notedCells = JSON.stringify([...cells].map(({ dataset }) => ({ ...dataset })));
  };
  note();
  // Leaving pauses the game, and that covers the board.
  const watcher = new MutationObserver(
    () => document.querySelector('[data-status=paused]') || note(),
  );
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** Runs in the page. Returns each noted cell as it was, and as it is if it is drawn. */
function notedCells() {
  return JSON.parse(sessionStorage.notedCells).map(({ x, y, state }) => {
    const cell = document.querySelector(`[role=gridcell][data-x="${x}"][data-y="${y}"]`);
    return { x, y, was: state, is: cell?.dataset.state };
  });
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
      resizeCells: 0.4,
      mouseDrag: 1,
      choose: 1,
      followHints: 0.5,
      press: 22,
      key: 20,
      resize: 1,
      back: 1.5,
      link: 2,
      paste: 0.4,
      hide: 0.6,
      reload: reloads ? 0.4 : 0,
      network: 0.3,
      secondTab: reloads ? 0.1 : 0,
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
    const detail = await inTime(this[chosen]({ x, y })).catch((cause) =>
      this.giveUp(chosen, cause),
    );
    this.trail = [...this.trail.slice(-19), `${chosen} ${detail ?? ''}`];
    this.actions++;

    const was = this.seen.status;
    this.seen = await this.look();
    // After a slow render, Yew leaves such things as opening a dialog to a timer.
    for (let tries = 0; this.seen.broken.length && tries < 10; tries++) {
      await this.app.frames();
      this.seen = await this.look();
    }
    // Keys can choose another language, which cannot be downloaded while offline.
    this.app.errors = this.app.errors.filter((error) => !/ERR_FAILED.*\/locales\//.test(error));
    const wrong = [...this.seen.broken, ...this.app.errors];
    assert.deepEqual(
      wrong,
      [],
      `${wrong} (${this.seen.status}) after action ${this.actions}: ${this.trail.join('; ')}`,
    );
    const hasEnded = ['won', 'lost'].includes(this.seen.status) && was !== this.seen.status;
    if (hasEnded && !this.seen.inStudy) this.games++;
  }

  /** A long run is hard to repeat, so its failure says all that is known of the page. */
  async giveUp(action, cause) {
    const { page, errors } = this.app;
    const shown = await page.evaluate(() => ({
      text: document.querySelector('#app, .stopped')?.textContent,
      local: { ...localStorage },
      session: { ...sessionStorage },
    }));
    const known = { url: page.url(), offline: this.offline, errors, ...shown };
    throw new Error(`${action} failed after ${this.trail.join('; ')}\n${JSON.stringify(known)}`, {
      cause,
    });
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

  async resizeCells() {
    await this.app.page.keyboard.down('Control');
    await this.wheel();
    await this.app.page.keyboard.up('Control');
  }

  /** This rolls a torus. */
  async mouseDrag({ x, y }) {
    const { mouse } = this.app.page;
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + this.random() * 200 - 100, y + this.random() * 200 - 100, { steps: 2 });
    await mouse.up();
  }

  /** Picks from a drop-down list. The language stays, because the checks read English. */
  async choose() {
    const lists = this.app.page.locator('dialog select:visible').filter({ hasNotText: 'English' });
    const list = this.any(await lists.all());
    if (!list) return;
    const index = Math.floor(this.random() * (await list.locator('option').count()));
    await list.selectOption({ index });
  }

  /** Random clicks alone would seldom get far into a game or a puzzle. */
  async followHints() {
    for (let press = 0; press < 12; press++) {
      await this.app.page.keyboard.press('h');
      await this.app.frames();
    }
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
    await this.app.settle();
    // A large board draws only the cells near its view.
    const { whole } = await this.look();
    await this.app.page.evaluate(keepNoteOfGame);
    await this.app.reload();
    await this.app.settle();
    const cells = await this.app.page.evaluate(notedCells);
    assert.deepEqual(
      cells.filter(({ was, is }) => was !== is && (whole || is)),
      [],
    );
  }

  /** Makes a move in another tab, which opens on the latest game. */
  async secondTab({ x, y }) {
    const other = await App.open(this.app.context);
    await other.page.goto(this.url);
    await other.ready().catch(async (cause) => {
      const text = await other.page.locator('body').innerText();
      throw new Error(`The second tab says "${text}", with the errors [${other.errors}]`, {
        cause,
      });
    });
    await other.page.mouse.click(x, y);
    await other.settle();
    await other.page.close();
    this.app.errors.push(...other.errors);
  }

  async network() {
    this.offline = !this.offline;
    await this.app.context.setOffline(this.offline);
  }
}
