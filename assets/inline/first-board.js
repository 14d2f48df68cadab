// Loads the page. On a first visit it draws a board at once, and the starter plays that meanwhile.
// `preload.js` has told which it is, by unpacking the one's or the other's template.

/** @typedef {{ handOver: () => string }} Starter */

const SIDE = 10;
/** If the starter takes longer, the page's download does not wait for it. */
const STARTER_PATIENCE_MS = 1500;

/** @type {Starter | undefined} */
let starter;
let hasLeft = false;
/** @type {PointerEvent[] | undefined} The events that no board has heard, while none listens. */
let missed;
/** @type {Set<number>} The pointers that are down. */
const pressing = new Set();
let onRelease = () => {};

/**
 * @param {string} id
 * @returns {string}
 */
const address = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

/**
 * Puts a template's content in its place, if that is yet to do.
 * @param {string} id
 * @returns {void}
 */
function unpack(id) {
  const template = document.getElementById(id);
  if (template instanceof HTMLTemplateElement) template.replaceWith(template.content);
}

/** @returns {void} */
function drawBoard() {
  unpack('first-header');
  unpack('first-board');
  const places = [...Array(SIDE).keys()];
  const rows = places.map((y) => {
    const cells = places.map(
      (x) =>
        `<div role="gridcell" class="cell" data-x="${x}" data-y="${y}" data-state="covered"></div>`,
    );
    return `<div role="row" class="row" style="top:calc(${y}*var(--cell))">${cells.join('')}</div>`;
  });
  document.querySelector('.board')?.insertAdjacentHTML('beforeend', rows.join(''));
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function notePointer(event) {
  if (!event.isTrusted) return;
  const { target, type, buttons, pointerId } = event;
  // Until the board first answers, only the latest press is kept: the others might hit mines.
  if (missed && !starter && type === 'pointerdown' && event.isPrimary) {
    if (!(target instanceof HTMLElement && target.dataset.x)) return;
    missed = [];
    document.querySelector('[data-pose]')?.removeAttribute('data-pose');
    target.dataset.pose = 'sunk';
  }
  if (buttons || pressing.has(pointerId)) missed?.push(event);
  if (buttons && type !== 'pointercancel') pressing.add(pointerId);
  else pressing.delete(pointerId);
  if (pressing.size === 0) onRelease();
}

/** @returns {void} */
function watchPointers() {
  missed = [];
  const lifetime = new AbortController();
  const options = { capture: true, signal: lifetime.signal };
  for (const name of /** @type {const} */ (['down', 'move', 'up', 'cancel'])) {
    addEventListener(`pointer${name}`, notePointer, options);
  }
  addEventListener('contextmenu', (event) => event.preventDefault(), options);
  addEventListener(
    'blur',
    () => {
      pressing.clear();
      onRelease();
    },
    { signal: lifetime.signal },
  );
  // An event that is sent again keeps its time, so a hold stays a hold.
  addEventListener(
    'minesweeper-listening',
    ({ target }) => {
      if (hasLeft) lifetime.abort();
      for (const event of missed?.splice(0) ?? []) target?.dispatchEvent(event);
      missed = undefined;
    },
    options,
  );
}

/** @returns {Promise<void>} */
async function loadStarter() {
  const module = await import(address('starter-script'));
  await module.default({ module_or_path: address('starter-wasm') });
  if (!hasLeft) starter = new module.Starter(document.querySelector('.surface'));
}

/**
 * The page calls this just before it draws its own board.
 * @returns {Promise<string | undefined>} The starter's game, once nothing presses its board.
 */
async function leaveFirstBoard() {
  while (pressing.size > 0) {
    // The board must hear of the release first.
    await new Promise((done) => (onRelease = () => setTimeout(done)));
  }
  hasLeft = true;
  missed ??= [];
  return starter?.handOver();
}

/**
 * @param {Response} wasm
 * @returns {Promise<void>}
 */
async function showProgress(wasm) {
  const [bar, reader] = [document.querySelector('progress'), wasm.body?.getReader()];
  while (bar && reader) {
    const { value } = await reader.read();
    if (!value) return;
    bar.value += value.length;
  }
}

/** @returns {Promise<unknown>} */
function loadStyles() {
  unpack('page-styles');
  const link = document.getElementById('page-sheet') ?? {};
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

/** @returns {Promise<void>} */
async function loadPage() {
  unpack('page-files');
  const wasm = fetch(address('page-wasm'));
  if (!navigator.serviceWorker?.controller) {
    unpack('progress');
    wasm.then((response) => showProgress(response.clone())).catch(() => {});
  }
  const script = import(address('page-script'));
  const [module, response] = await Promise.all([script, wasm, loadStyles()]);
  await module.default({ module_or_path: response });
}

/** @returns {Promise<void>} */
async function start() {
  if (document.getElementById('starter-script')) {
    drawBoard();
    watchPointers();
    const patience = new Promise((done) => setTimeout(done, STARTER_PATIENCE_MS));
    // Without the starter, the drawn board waits for the page.
    await Promise.race([loadStarter().catch(() => {}), patience]);
  }
  await loadPage();
}

Object.assign(globalThis, { leaveFirstBoard });
// Safari raises no event when a module fails as it loads, so that is caught here.
if (typeof WebAssembly === 'object') {
  start().catch(() => dispatchEvent(new Event('minesweeper-not-loaded')));
}
