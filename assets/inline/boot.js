// What must work even if nothing else downloads: the choice of language, and the notice for an app
// that cannot start or has stopped. Only the app's own events raise that notice, because browsers
// and hosts inject scripts whose errors are not ours.

/** @typedef {{ tag: string, messages: Record<string, string> }} Language */

const SLOW_MS = 15000;

const root = document.documentElement;
/** @type {Language[]} The build writes this list, with English first. */
const languages = JSON.parse(document.getElementById('languages')?.textContent ?? '');

/**
 * Only Chinese comes in two scripts, and `Intl` takes long to wake, so no other language asks it.
 * @param {string} locale
 * @returns {string} Its language, with the script where that matters, such as `zh-Hant` for `zh-TW`.
 */
function writingOf(locale) {
  const [language, script] = locale.toLowerCase().split('-');
  if (language !== 'zh') return language;
  try {
    return `zh-${script?.length === 4 ? script : new Intl.Locale(locale).maximize().script?.toLowerCase()}`;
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
 * @param {string} id A message in `boot.ftl`, or one of the rules.
 * @returns {string}
 */
function text(id) {
  return (languages.find(({ tag }) => tag === root.lang) ?? languages[0]).messages[id];
}

/**
 * A message, and a reload button.
 * @param {string} id A message in `boot.ftl`.
 * @returns {HTMLElement}
 */
function noticeOf(id) {
  const alert = document.createElement('div');
  alert.setAttribute('role', 'alert');
  alert.append(Object.assign(document.createElement('h1'), { textContent: text(id) }));
  const reload = Object.assign(document.createElement('button'), {
    className: 'button primary',
    textContent: text('boot-reload'),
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

for (const template of document.querySelectorAll('template')) {
  for (const element of template.content.querySelectorAll('[data-message]')) {
    element.textContent = text(element.getAttribute('data-message') ?? '');
  }
}

addEventListener('minesweeper-crash', () => stop('boot-crashed'));
addEventListener('minesweeper-not-loaded', () => stop('boot-not-loaded'));
// A download that stalls raises no error. If the app does come, it replaces this notice.
setTimeout(() => {
  const notice = noticeOf('boot-slow');
  // A game that is under way goes on beside it.
  if (document.querySelector('.shell .board'))
    document.querySelector('.first-rules')?.replaceWith(notice);
  else document.querySelector('.shell')?.append(notice);
}, SLOW_MS);
if (typeof WebAssembly !== 'object') stop('boot-no-wasm');
