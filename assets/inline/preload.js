// Starts the downloads as soon as the first bytes of the page are in. A first visit with no link
// gets the starter first, and `first-board.js` asks for the page after that.
{
  /** @returns {boolean} */
  const isFirstVisit = () => {
    try {
      if (location.hash || navigator.serviceWorker?.controller) return false;
      const keys = [localStorage, sessionStorage].flatMap(Object.keys);
      return !keys.some((key) => key.startsWith('minesweeper:'));
    } catch {
      return false;
    }
  };
  const files = document.getElementById(isFirstVisit() ? 'starter-files' : 'page-files');
  if (files instanceof HTMLTemplateElement) files.replaceWith(files.content);
}
