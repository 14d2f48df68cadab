// Sets the palette before the first paint, and whenever the theme changes. A module would run too
// late for that, so this is a classic script.
{
  const root = document.documentElement;
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more)');

  /** @returns {string | undefined} */
  const storedTheme = () => {
    try {
      return JSON.parse(localStorage.getItem('minesweeper:settings') || '{}').theme;
    } catch {
      return undefined;
    }
  };

  /** @returns {void} */
  const paint = () => {
    const system = contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
    const theme = root.dataset.theme || storedTheme() || 'system';
    const palette = theme === 'system' ? system : theme;
    if (root.dataset.palette === palette) return;
    root.dataset.palette = palette;
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page.trim());
  };

  paint();
  dark.addEventListener('change', paint);
  contrast.addEventListener('change', paint);
  new MutationObserver(paint).observe(root, { attributeFilter: ['data-theme'] });
}
