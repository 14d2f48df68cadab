// Whether the browser will keep the data, and whether any tab is importing.

const IMPORT_LOCK = 'minesweeper:import';
let endImport = () => {};

/** @returns {boolean} */
export function canPersist() {
  return Boolean(navigator.storage?.persist);
}

/** @returns {Promise<boolean>} Whether the browser has agreed never to clear the data by itself. */
export async function persist() {
  return canPersist() && navigator.storage.persist().catch(() => false);
}

/**
 * WebKit clears a site's data after seven days of use without a visit, unless the app is installed.
 * @returns {boolean}
 */
export function isShortLived() {
  const isWebKit = /AppleWebKit(?!.*(Chrome|Android))/.test(navigator.userAgent);
  const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);
  return isWebKit && !standalone && !matchMedia('(display-mode: standalone)').matches;
}

/**
 * Holds a lock during an import. The browser frees it if the page goes away.
 * @param {boolean} isImporting
 * @returns {void}
 */
export function setImporting(isImporting) {
  endImport();
  if (!isImporting) return;
  /** @type {Promise<void>} */
  const ended = new Promise((resolve) => (endImport = resolve));
  navigator.locks?.request(IMPORT_LOCK, { mode: 'shared' }, () => ended).catch(() => {});
}

/** @returns {Promise<boolean>} */
export async function isImporting() {
  const locks = await navigator.locks?.query().catch(() => {});
  return Boolean(locks?.held?.some(({ name }) => name === IMPORT_LOCK));
}
