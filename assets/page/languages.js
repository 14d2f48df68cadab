// Lists the languages, downloads one's messages, and keeps them for use offline.

/** @typedef {{ tag: string, name: string, locale: string, file: string, integrity: string }} Language */
/** @typedef {{ firstDay: number }} WeekInfo */

/** A download that takes longer has stalled. The whole file is some 20 KB. */
const PATIENCE_MS = 6000;
const MONDAY = 1;

/** @type {[tag: string, locale: string][]} `boot.js` has matched the browser's locales to our tags. */
const wanted = JSON.parse(document.documentElement.dataset.browserLanguages ?? '[]');
/** @type {Language[]} */
const languages = JSON.parse(document.getElementById('languages')?.textContent ?? '[]');
for (const language of languages) {
  language.locale = wanted.find(([tag]) => tag === language.tag)?.[1] ?? language.tag;
}
/** @type {Map<string, Promise<string>>} */
const downloads = new Map();

/** @returns {Language[]} */
export function all() {
  return languages;
}

/** @returns {string} */
export function fileInUse() {
  return (languages.find(({ tag }) => tag === document.documentElement.lang) ?? languages[0]).file;
}

/**
 * @param {string} tag
 * @returns {number} The day on which a week begins there, from 1 for Monday to 7 for Sunday.
 */
export function firstWeekday(tag) {
  /** @type {Intl.Locale & { getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo }} */
  const locale = new Intl.Locale(tag);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
}

/**
 * @param {string} [chosen]
 * @returns {Language[]}
 */
export function inOrderOfPreference(chosen) {
  const tags = [chosen, ...wanted.map(([tag]) => tag), ...languages.map(({ tag }) => tag)];
  return [...languages].sort((one, other) => tags.indexOf(one.tag) - tags.indexOf(other.tag));
}

/**
 * Puts a file in this build's cache. That also tells `sw.js` which languages the player uses.
 * @param {string} file
 * @param {string} text
 * @returns {Promise<void>}
 */
async function keep(file, text) {
  const build = document.querySelector('meta[name=build]')?.getAttribute('content');
  const cache = await caches.open(`minesweeper ${new URL('.', location.href)} ${build}`);
  if (!(await cache.match(file))) await cache.put(file, new Response(text));
}

/**
 * @param {string} tag
 * @returns {Promise<string>}
 */
async function fetchMessages(tag) {
  const language = languages.find((language) => language.tag === tag);
  if (!language) throw new Error(`there is no language ${tag}`);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(language.file, { integrity: language.integrity, signal });
  const text = await response.text();
  // Where there is no cache, the app works all the same while there is a network.
  keep(language.file, text).catch(() => {});
  return text;
}

/**
 * @param {string} tag
 * @returns {Promise<string>} The language's Fluent files, joined.
 */
export function download(tag) {
  const messages = downloads.get(tag) ?? fetchMessages(tag);
  downloads.set(tag, messages);
  messages.catch(() => downloads.delete(tag));
  return messages;
}

// `boot.js` has worked out the language, so it can come down beside the wasm.
download(document.documentElement.lang).catch(() => {});
