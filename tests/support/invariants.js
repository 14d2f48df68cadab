// What must hold in the page, whatever the random player does.

/** Runs in the page. Returns what is wrong, and some places where the player could press. */
export function inspect(offset) {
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
      !whole ||
      status === 'paused' ||
      // A position may have no total, and then neither is a number.
      Object.is(minesLeft, mines - count('flag', 'wrong-flag')),
    'a loss shows its mine': !whole || status !== 'lost' || count('exploded') > 0,
    'a win has every safe cell open': !whole || status !== 'won' || open === cells.length - mines,
    'a puzzle is never lost': !document.querySelector('.at-stake') || status !== 'lost',
    // A sheet may name the winner of an earlier race, over any game.
    'only a win names a race’s winner':
      !document.querySelector('#result[data-race]') || status === 'won',
    'nothing tells the 3BV of a game in play':
      status !== 'playing' ||
      all('.panel dt').every(
        (name) => !/3BV/.test(name.textContent) || !/\d/.test(name.nextSibling.textContent),
      ),
    'the numbers agree with the mines':
      !whole || !isOver || Boolean(grid[0].dataset.rules) || cells.every(agrees),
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
    inStudy: Boolean(document.querySelector('[data-study]')),
    canGoBack: history.state !== null,
    whole,
    cells: middles(some),
    // A drop-down list would open outside the page.
    buttons: middles([
      ...(dialog ?? document).querySelectorAll('button, summary, input, textarea'),
    ]),
  };
}
