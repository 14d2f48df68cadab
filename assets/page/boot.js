// What must work without the wasm: the palette at first paint, and the notices for an app that
// cannot start or has stopped.
(() => {
  const root = document.documentElement;

  /** @returns {{theme?: unknown, language?: unknown}} */
  function storedSettings() {
    try {
      return JSON.parse(localStorage.getItem('minesweeper:settings') || '{}') || {};
    } catch {
      return {};
    }
  }

  const settings = storedSettings();
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more)');

  /** @returns {void} */
  function paint() {
    const system = contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
    const theme = root.dataset.theme || String(settings.theme || 'system');
    root.dataset.palette = theme === 'system' ? system : theme;
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page.trim());
  }

  paint();
  dark.addEventListener('change', paint);
  contrast.addEventListener('change', paint);
  new MutationObserver(paint).observe(root, { attributeFilter: ['data-theme'] });

  // The Chinese is model-translated.
  const WORDS = {
    en: {
      noWasm: 'Minesweeper needs WebAssembly, which this browser lacks or has turned off.',
      notLoaded: 'Minesweeper could not be loaded. Check the connection, then reload.',
      crashed: 'Something went wrong, and the game has stopped. What was saved is safe.',
      reload: 'Reload',
    },
    'zh-Hans': {
      noWasm: '扫雷游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。',
      notLoaded: '无法加载扫雷游戏。请检查网络，然后重新加载。',
      crashed: '出了点问题，游戏已停止。已保存的内容不受影响。',
      reload: '重新加载',
    },
    'zh-Hant': {
      noWasm: '掃雷遊戲需要 WebAssembly，但此瀏覽器不支援或已將其關閉。',
      notLoaded: '無法載入掃雷遊戲。請檢查網路，然後重新載入。',
      crashed: '發生錯誤，遊戲已停止。已儲存的內容不受影響。',
      reload: '重新載入',
    },
  };

  /** @returns {keyof typeof WORDS} */
  function language() {
    // The app sets the theme and the language together, once it runs.
    const tag = root.dataset.theme ? root.lang : String(settings.language || navigator.language);
    if (!/^zh/i.test(tag)) return 'en';
    return /^zh-(hant|tw|hk|mo)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
  }

  /**
   * Replaces the page with a message and a reload button. The first cause stands.
   * @param {'noWasm' | 'notLoaded' | 'crashed'} cause
   * @returns {void}
   */
  function stop(cause) {
    if (document.querySelector('.stopped')) return;
    const lang = language();
    const notice = Object.assign(document.createElement('main'), { className: 'stopped', lang });
    const title = Object.assign(document.createElement('h1'), { textContent: WORDS[lang][cause] });
    const reload = Object.assign(document.createElement('button'), {
      className: 'button primary',
      textContent: WORDS[lang].reload,
      onclick: () => location.reload(),
    });
    const alert = document.createElement('div');
    alert.setAttribute('role', 'alert');
    alert.append(title);
    notice.append(alert, reload);
    document.body.replaceChildren(notice);
    reload.focus();
  }

  /** @returns {void} */
  function failedToStart() {
    if (root.dataset.theme) return;
    stop(typeof WebAssembly === 'object' ? 'notLoaded' : 'noWasm');
  }

  addEventListener('minesweeper-crash', () => stop('crashed'));
  addEventListener('DOMContentLoaded', () => typeof WebAssembly === 'object' || failedToStart());
  // Capturing, because a script's failure to load does not bubble. An icon's is no matter.
  addEventListener(
    'error',
    (event) => {
      if (event.target === window || event.target instanceof HTMLScriptElement) failedToStart();
    },
    true,
  );
})();
