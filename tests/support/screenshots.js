// Screenshots of a made-up Minesweeper, drawn by the browser.

/** A real position with 10 mines, in the symbols of `App.board`. */
export const STUCK = [
  '0001#####',
  '0001F####',
  '00012####',
  '110012###',
  'F10001###',
  '221112###',
  '#########',
  '#########',
  '#########',
].join('/');

/** Runs in the page. */
async function draw({ rows, width, height, cell, type }) {
  const colours = ['', '#00f', '#007b00', '#f00', '#00007b', '#7b0000', '#007b7b', '#000', '#777'];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  const box = (colour, ...place) => {
    pen.fillStyle = colour;
    pen.fillRect(...place);
  };
  box('#263238', 0, 0, width, height);
  box('#455a64', 0, 0, width, height / 12);
  Object.assign(pen, { font: `bold ${0.7 * cell}px sans-serif`, textAlign: 'center' });
  const [left, top] = [width - rows[0].length * cell, height - rows.length * cell].map(
    (spare) => spare >> 1,
  );
  for (const [row, symbols] of rows.entries()) {
    for (const [column, symbol] of [...symbols].entries()) {
      pen.setTransform(cell / 16, 0, 0, cell / 16, left + column * cell, top + row * cell);
      box('#7b7b7b', 0, 0, 16, 16);
      if ('#F'.includes(symbol)) {
        box('#fff', 0, 0, 14, 14);
        box('#bdbdbd', 2, 2, 12, 12);
      } else {
        box('#bdbdbd', 1, 1, 15, 15);
      }
      if (symbol === 'F') {
        box('#000', 8, 4, 1, 8);
        box('#000', 5, 11, 7, 2);
        pen.fillStyle = '#f00';
        pen.fill(new Path2D('M9 3v6L3.5 6z'));
      } else if (symbol > '0') {
        pen.resetTransform();
        pen.fillStyle = colours[symbol];
        pen.fillText(symbol, left + (column + 0.53) * cell, top + (row + 0.78) * cell);
      }
    }
  }
  return canvas.toDataURL(type, 0.85).split(',')[1];
}

/**
 * A file for the picker, with the position in the middle of a screen.
 * @param {import('playwright-core').Page} page
 * @param {string} position
 */
export async function screenshot(page, position, options = {}) {
  const { width = 600, height = 900, cell = 48, type = 'image/png' } = options;
  const drawn = await page.evaluate(draw, { rows: position.split('/'), width, height, cell, type });
  return { name: type.replace('/', '.'), mimeType: type, buffer: Buffer.from(drawn, 'base64') };
}

/** Brings `file` by the way in that Learn has. It works in any language. */
export async function bring(app, file) {
  const { page } = app;
  if (!(await page.locator('.choose-picture').count())) await openWaysIn(page);
  const chooser = page.waitForEvent('filechooser');
  await page.locator('.choose-picture').click();
  await (await chooser).setFiles(file);
}

export async function openWaysIn(page) {
  await page.locator('.open-menu').click();
  await page.locator('.screens button').nth(2).click();
  await page.locator('.any-board button').click();
}

/** The same with a 7 at 2,5, where the rules allow none. So that cell is in doubt. */
export const DOUBTFUL = STUCK.replace('221112', '227112');

/** The keypad's key for a cell of that `data-state`. */
export const key = (page, state) => page.locator(`.keypad [data-state="${state}"]`);
