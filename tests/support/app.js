// The app as a player meets it: only the page's public marks, and real input.
import assert from 'node:assert/strict';

const SYMBOLS = {
  covered: '#',
  blank: '-',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: 'X',
  'wrong-flag': '!',
};

const cellSelector = (x, y) => `[role=gridcell][data-x="${x}"][data-y="${y}"]`;

/** Runs in the page. A new board takes a frame to fit its room. */
async function boxAtNextFrame(selector) {
  // An observer reports at the next frame, even if a test has stopped the clock.
  await new Promise((done) =>
    new ResizeObserver((_, observer) => done(observer.disconnect())).observe(document.body),
  );
  return document.querySelector(selector)?.getBoundingClientRect().toJSON();
}

export class App {
  /** Console errors and uncaught exceptions. */
  errors = [];

  static async open(context, url) {
    const app = new App();
    app.context = context;
    app.page = await context.newPage();
    app.page.setDefaultTimeout(15_000);
    app.cdp = await context.newCDPSession(app.page);
    app.page.on('pageerror', (error) => app.errors.push(error.stack || String(error)));
    app.page.on('console', (line) => {
      if (line.type() === 'error') app.errors.push(`${line.text()} (${line.location().url})`);
    });
    if (url) await app.page.goto(url).then(() => app.ready());
    return app;
  }

  /** Waits for the page's own board, which on a first visit follows the starter's. */
  ready() {
    return this.page
      .locator('.screen:not(.shell) [role=gridcell]')
      .first()
      .waitFor({ state: 'attached' });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Follows a link, given without its `#`, in the open page. */
  async follow(link) {
    await this.page.evaluate((link) => location.assign(`#${link}`), link);
    await this.settle();
  }

  cell(x, y) {
    return this.page.locator(cellSelector(x, y));
  }

  /** In the open sheet, if there is one. */
  button(name) {
    const within = this.page.locator('dialog, body:not(:has(dialog))');
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async openSheet(name) {
    await this.button('Menu').click();
    await this.button(name).click();
  }

  /** Opens the new-game sheet, with everything in it unfolded. */
  async openLevels() {
    await this.page.locator('.level').click();
    for (const fold of ['.more-boards', '.dealing-choice'])
      await this.page.locator(`${fold} summary`).click();
  }

  /** Turns each of these switches in Settings the other way. */
  async flip(...names) {
    await this.openSheet('Settings');
    await this.page.$$eval('details', (all) => all.map((fold) => (fold.open = true)));
    for (const name of names) await this.page.getByRole('switch', { name }).click();
    await this.closeSheet();
  }

  async closeSheet() {
    await this.page.keyboard.press('Escape');
    await this.page.locator('dialog').waitFor({ state: 'detached' });
    await this.page.waitForFunction(() => history.state === null);
  }

  /** The middle of a cell, which no animation moves far. */
  async centre(x, y) {
    for (;;) {
      const box = await this.page.evaluate(boxAtNextFrame, cellSelector(x, y));
      if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      await this.cell(x, y).waitFor({ state: 'attached' });
    }
  }

  async cellSize() {
    return (await this.page.locator('[role=gridcell]').first().boundingBox()).width;
  }

  /** The cell that a pointer at `point` would meet, as `[x, y]`. */
  cellAt(point) {
    return this.page.evaluate(({ x, y }) => {
      const data = document.elementFromPoint(x, y)?.dataset;
      return data?.x ? [Number(data.x), Number(data.y)] : null;
    }, point);
  }

  /** A covered cell near the middle of the screen. */
  coveredCell() {
    return this.page.$$eval('[data-state=covered]', (cells) => {
      const distance = (cell) => {
        const { x, y } = cell.getBoundingClientRect();
        return Math.hypot(x - innerWidth / 2, y - innerHeight / 2);
      };
      const { x, y } = cells.sort((a, b) => distance(a) - distance(b))[0].dataset;
      return [Number(x), Number(y)];
    });
  }

  /** The record of each saved game, which holds every click that it has had. */
  async savedRecords() {
    await this.settle();
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith('minesweeper:game:'))
        .map((key) => JSON.parse(localStorage[key]).record)
        .sort(),
    );
  }

  async point(x, y) {
    const at = await this.centre(x, y);
    await this.page.mouse.move(at.x, at.y);
  }

  async click(x, y, button = 'left') {
    const at = await this.centre(x, y);
    await this.page.mouse.click(at.x, at.y, { button });
    await this.dealt();
  }

  /** `type` is Start, Move, End or Cancel; `points` are the fingers on the screen after it. */
  touch(type, ...points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return this.cdp.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
  }

  /** Sent together, so that a busy machine cannot stretch the tap into a hold. */
  async tap(x, y) {
    await Promise.all([this.touch('Start', await this.centre(x, y)), this.touch('End')]);
    await this.dealt();
  }

  /** Holds a cell until it shows `state`, and only then lifts. */
  async hold(x, y, state) {
    await this.touch('Start', await this.centre(x, y));
    await this.cell(x, y)
      .and(this.page.locator(`[data-state="${state}"]`))
      .waitFor();
    await this.touch('End');
  }

  dealt() {
    // One round trip, since it follows every click.
    return this.page.evaluate(async () => {
      while (document.querySelector('[data-status=dealing]'))
        await new Promise(requestAnimationFrame);
    });
  }

  /** Waits until all input so far has been handled and drawn. */
  async settle() {
    await this.frames();
    await this.dealt();
  }

  frames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** `#` covered, `F` flag, `?`, digits, `*` mine, `X` exploded, `!` wrong flag; `/` parts rows. */
  async board() {
    await this.settle();
    const cells = await this.page.evaluate(() =>
      [...document.querySelectorAll('[role=gridcell]')].map(
        ({ dataset: { x, y, state } }) => `${x} ${y} ${state}`,
      ),
    );
    const rows = [];
    for (const [x, y, state] of cells.map((cell) => cell.split(' '))) {
      rows[y] ??= [];
      rows[y][x] = SYMBOLS[state] ?? state;
    }
    return rows
      .filter(Boolean)
      .map((row) => row.join(''))
      .join('/');
  }

  async shows(expected) {
    assert.equal(await this.board(), expected);
  }

  async untouched() {
    assert.match(await this.board(), /^[#/]+$/);
  }

  status(status) {
    return this.page.locator(`[role=grid][data-status=${status}]`).waitFor();
  }

  async number(id) {
    return Number(await this.page.locator(`#${id}`).textContent());
  }

  /** Waits for `text` in the live region of that role. */
  says(text, role = 'status') {
    return this.page.getByRole(role).getByText(text).waitFor({ state: 'attached' });
  }

  /** Yew puts off its work until a timer once it has been busy for 16 ms. From now on it always has. */
  keepBusy() {
    return this.page.evaluate(() => {
      const [now, later] = [Date.now, setTimeout];
      let calls = 0;
      Date.now = () => now() + 20 * calls++;
      window.setTimeout = (run, ms, ...rest) => later(run, ms || 100, ...rest);
    });
  }

  /** Makes the next deal use `seed`, by standing in for the browser's entropy for one move. */
  async dealWith(seed, move) {
    await this.page.evaluate((seed) => {
      crypto.getRandomValues = (bytes) => bytes.set(new Uint8Array(BigUint64Array.of(seed).buffer));
    }, BigInt(seed));
    await move();
    await this.settle();
    await this.page.evaluate(() => delete crypto.getRandomValues);
  }

  /** Opens every safe cell of `layout` that is still covered. */
  async clear(layout, open = (x, y) => this.click(x, y)) {
    const safe = layout
      .split('/')
      .flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '.' ? [[x, y]] : [])));
    await this.openCovered(safe, open);
    await this.status('won');
  }

  /** Calls `open` on each of `cells` that is still covered when its turn comes. */
  async openCovered(cells, open) {
    const next = await this.page.evaluate(
      (cells) => cells.findIndex((cell) => !document.querySelector(cell)),
      cells.map((cell) => `${cellSelector(...cell)}:not([data-state=covered])`),
    );
    if (next < 0) return;
    await open(...cells[next]);
    await this.openCovered(cells.slice(next + 1), open);
  }
}
