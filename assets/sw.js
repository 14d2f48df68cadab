// Keeps one whole build for offline use. `finish` fills in BUILD and FILES after each build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = '__BUILD__';
/** @type {Record<string, string>} Each file but the page, with its hash. */
const FILES = { __FILES__: '' };

const { scope } = worker.registration;
// Caches belong to the whole origin, where other apps and other copies of this one may live.
const PREFIX = `minesweeper ${scope} `;
const CACHE = PREFIX + BUILD;

/**
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
function fromCache(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/**
 * Fetches a file to its last byte.
 * @param {string} path
 * @param {string} [integrity]
 * @returns {Promise<[string, Response]>}
 */
async function download(path, integrity) {
  // `no-cache` asks the server, yet spares a second download of what the page has just loaded.
  const response = await fetch(path, { cache: 'no-cache', integrity });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  const body = await response.blob();
  // Some hosts add to the page, so it has no hash and is known by its stamp instead.
  if (!integrity && !(await body.text()).includes(BUILD)) {
    throw new Error('the page is from another build');
  }
  // A fresh response, because one that was redirected cannot answer a navigation.
  return [path, new Response(body, { headers: response.headers })];
}

/**
 * @param {string} path
 * @returns {string | undefined} The language's tag, if this is a language's file.
 */
function languageOf(path) {
  return path.match(/locales\/([\w-]+)\.\w+\.txt$/)?.[1];
}

/**
 * @param {string} path
 * @returns {boolean} Whether it is a file of the picture reader, which is kept once it is used.
 */
function isReader(path) {
  return /worker_reader[\w.]+$/.test(path);
}

/**
 * The page puts each language that it uses in its build's cache. The first release kept no such
 * file, so coming from it, every language is needed.
 * @returns {Promise<(path: string) => boolean>} Whether a file is needed on this device.
 */
async function neededFiles() {
  const kept = [];
  for (const name of (await caches.keys()).filter((name) => name.startsWith(PREFIX))) {
    for (const { url } of await (await caches.open(name)).keys()) kept.push(url);
  }
  const [used, hasReader] = [new Set(kept.map(languageOf)), kept.some(isReader)];
  used.delete(undefined);
  return (path) =>
    isReader(path) ? hasReader : !languageOf(path) || used.size === 0 || used.has(languageOf(path));
}

/**
 * Downloads the page and those of `paths` that the cache lacks. It fails unless every one arrives
 * from this very build, which during an update leaves the last build in charge.
 * @param {string[]} paths
 * @returns {Promise<void>}
 */
async function fill(paths) {
  const wanted = ['./', ...paths];
  const kept = await Promise.all(wanted.map(fromCache));
  const missing = wanted.filter((_, index) => !kept[index]);
  const responses = await Promise.all(missing.map((path) => download(path, FILES[path])));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
}

/** @returns {Promise<void>} */
async function install() {
  await fill(Object.keys(FILES).filter(await neededFiles()));
}

/** One page load can miss many files, and their refills take turns. */
let refills = Promise.resolve();

/**
 * Another app on the origin may have deleted the cache.
 * @param {string} missed
 * @returns {Promise<void>}
 */
async function refill(missed) {
  // A language that is new to this device is no sign of that, and the page keeps it.
  if (languageOf(missed) && (await fromCache('./'))) return;
  const paths = Object.keys(FILES).filter((path) =>
    isReader(path) ? isReader(missed) : !languageOf(path) || path === missed,
  );
  // Without a network, the next miss tries again.
  refills = refills.then(() => fill(paths)).catch(() => {});
  await refills;
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A shared picture waits this long at most for its page. */
const SHARED_LIFE_MS = 60000;
/** @type {FormDataEntryValue | null} What was shared to the app. It is only ever in memory. */
let shared = null;
let onHandedOver = () => {};

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function takeShared(request) {
  const form = await request.formData().catch(() => new FormData());
  const picture = form.get('picture');
  shared = picture instanceof File && picture.size > 0 ? picture : form.get('text');
  return Response.redirect(scope, 303);
}

/**
 * The browser may stop a service worker that is waiting for nothing.
 * @returns {Promise<void>}
 */
async function holdShared() {
  await new Promise((resolve) => {
    onHandedOver = () => resolve(undefined);
    setTimeout(resolve, SHARED_LIFE_MS);
  });
  shared = null;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));

worker.addEventListener('message', (event) => {
  // A new release waits until the player accepts it, or closes every tab.
  if (event.data === 'take-charge') worker.skipWaiting();
  if (event.data === 'hand-over-shared' && shared) {
    event.source?.postMessage(shared);
    onHandedOver();
  }
});

worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'POST' && url === `${scope}share`) {
    event.respondWith(takeShared(event.request));
    event.waitUntil(holdShared());
  }
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, '');
  const isPage = path === '' || path === 'index.html';
  if (!isPage && !FILES[path]) return;
  const cached = fromCache(isPage ? './' : path);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  event.waitUntil(cached.then((response) => (response ? undefined : refill(path))));
});
