// What must work even if nothing else downloads: the choice of language, and the notice for an app
// that cannot start or has stopped. Only the app's own events raise that notice, because browsers
// and hosts inject scripts whose errors are not ours.

/** @typedef {{ tag: string, messages: Record<string, string> }} Language */

const SLOW_MS = 15000;

const root = document.documentElement;
/** @type {Language[]} The build writes this list, with English first. */
const languages = JSON.parse(document.getElementById('languages')?.textContent ?? '');

/**
 * @param {string} locale
 * @returns {string} Its language and script, such as `zh-Hant` for `zh-TW`.
 */
function writingOf(locale) {
  try {
    const { language, script } = new Intl.Locale(locale).maximize();
    return `${language}-${script}`;
  } catch {
    return locale;
  }
}

/** @returns {string | undefined} */
function storedLanguage() {
  try {
    return JSON.parse(localStorage.getItem('minesweeper:settings') || '{}').language;
  } catch {
    return undefined;
  }
}

/**
 * A message, and a reload button.
 * @param {string} id A message in `boot.ftl`.
 * @returns {HTMLElement}
 */
function noticeOf(id) {
  const { messages } = languages.find(({ tag }) => tag === root.lang) ?? languages[0];
  const alert = document.createElement('div');
  alert.setAttribute('role', 'alert');
  alert.append(Object.assign(document.createElement('h1'), { textContent: messages[id] }));
  const reload = Object.assign(document.createElement('button'), {
    className: 'button primary',
    textContent: messages['boot-reload'],
    onclick: () => location.reload(),
  });
  const notice = Object.assign(document.createElement('main'), { className: 'stopped' });
  notice.append(alert, reload);
  return notice;
}

/**
 * Replaces the page with a notice. The first cause stands.
 * @param {string} id
 * @returns {void}
 */
function stop(id) {
  if (document.querySelector('body > .stopped')) return;
  document.body.replaceChildren(noticeOf(id));
  document.querySelector('button')?.focus();
}

/** Each of the browser's locales that we have a language for, after that language's tag. */
const matches = navigator.languages.flatMap((locale) => {
  const ours = languages.filter(({ tag }) => writingOf(tag) === writingOf(locale));
  return ours.map(({ tag }) => [tag, locale]);
});
const chosen = languages.find(({ tag }) => tag === storedLanguage());
root.dataset.browserLanguages = JSON.stringify(matches);
root.lang = chosen?.tag ?? matches[0]?.[0] ?? languages[0].tag;

addEventListener('minesweeper-crash', () => stop('boot-crashed'));
addEventListener('minesweeper-not-loaded', () => stop('boot-not-loaded'));
// A download that stalls raises no error. If the app does come, it replaces this notice.
setTimeout(() => document.querySelector('.shell')?.replaceWith(noticeOf('boot-slow')), SLOW_MS);
if (typeof WebAssembly !== 'object') stop('boot-no-wasm');
