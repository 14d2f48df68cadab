// Shows an open page in another view: a size, a text size, a language and a theme.

/** Runs in the page. The app hears of the settings as if another tab had changed them. */
async function restyle({ text, language, theme }) {
  const [root, key] = [document.documentElement, 'minesweeper:settings'];
  root.style.fontSize = `${text}px`;
  const settings = { version: 1, ...JSON.parse(localStorage.getItem(key)) };
  if (settings.language !== language || settings.theme !== theme) {
    localStorage.setItem(key, JSON.stringify({ ...settings, language, theme }));
    dispatchEvent(new StorageEvent('storage', { key }));
  }

  // A render can wait for a timer, and then cause another by resizing the board.
  let isChanging = true;
  const observer = new MutationObserver(() => (isChanging = true));
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  while (isChanging || root.lang !== language || root.dataset.palette !== theme) {
    isChanging = false;
    await new Promise(requestAnimationFrame);
    for (let turn = 0; turn < 2; turn++) await new Promise((done) => setTimeout(done));
  }
  observer.disconnect();
}

/** Waits until the page has come to rest in `view`. The pointer stays what it was. */
export async function show(app, { viewport, text = 16, language = 'en', theme = 'light' }) {
  await app.page.setViewportSize(viewport);
  await app.page.evaluate(restyle, { text, language, theme });
}
