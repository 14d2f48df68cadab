// Downloads the messages of a language, and keeps them for use offline.

/** @type {{ tag: string, file: string, integrity: string }[]} */
const languages = JSON.parse(document.getElementById('languages')?.textContent ?? '[]');
/** @type {Map<string, Promise<string>>} */
const downloads = new Map();

/**
 * Puts a file in this build's cache. That also tells `sw.js` which languages the player uses.
 * @param {string} file
 * @param {string} text
 * @returns {Promise<void>}
 */
async function keep(file, text) {
  const build = document.querySelector('meta[name=build]')?.getAttribute('content');
  const cache = await caches.open(`minesweeper ${new URL('.', location.href)} ${build}`);
  await cache.put(file, new Response(text));
}

/**
 * @param {string} tag
 * @returns {Promise<string>}
 */
async function fetchMessages(tag) {
  const language = languages.find((language) => language.tag === tag);
  if (!language) throw new Error(`there is no language ${tag}`);
  const response = await fetch(language.file, { integrity: language.integrity });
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
download(document.documentElement.lang);
