// Measures the page for what a designer would object to.

/**
 * Runs in the page. Returns a line for each control that is out of reach or covered, and for each
 * text that is cut, broken in mid-word or lying on another. With `mayScroll` off, a card on the
 * stage must show all that it holds.
 */
export function layoutFaults({ mayScroll }) {
  const root = document.querySelector('dialog') ?? document.querySelector('.screen');
  const faults = [];
  const name = (node) => (node.ariaLabel ?? node.textContent).trim().slice(0, 30) || node.outerHTML;
  const isShown = (node) =>
    node.checkVisibility({ visibilityProperty: true }) &&
    !node.closest('.unseen, .surface, .counts');
  const scrolls = (node) => getComputedStyle(node).overflowY === 'auto';
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const sticksOutSideways = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
  const sticksOut = (a, b) =>
    sticksOutSideways(a, b) || a.top < b.top - 1 || a.bottom > b.bottom + 1;
  /** What can be closed may lie over the board and its header. */
  const floating = (node) => node?.closest('.notice, .coach, .tip, .report');

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, new Range()];
    const parent = text.parentElement;
    if (!text.data.trim() || !isShown(parent) || parent.matches('option, textarea')) continue;
    for (const word of text.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`"${word[0]}" breaks`);
    }
    range.selectNodeContents(text);
    const frame = parent.closest('button, .card, .sheet-body, .header, .notice');
    let scroller = parent;
    while (scroller && !(scrolls(scroller) && scroller.scrollHeight > scroller.clientHeight + 1))
      scroller = scroller.parentElement;
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = new DOMRect(line.x, line.y + line.height / 4, line.width, line.height / 2);
      const isCut = scroller ? sticksOutSideways : sticksOut;
      if (isCut(ink, screen) || (frame && isCut(ink, frame.getBoundingClientRect())))
        faults.push(`"${name(parent)}" is cut`);
      lines.push({ parent, ink, layer: scroller ?? floating(parent) });
    }
  }
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(index + 1).filter((b) => b.layer === a.layer)) {
      const across = Math.min(a.ink.right, b.ink.right) - Math.max(a.ink.left, b.ink.left);
      const down = Math.min(a.ink.bottom, b.ink.bottom) - Math.max(a.ink.top, b.ink.top);
      if (across > 1 && down > 1) faults.push(`"${name(a.parent)}" lies on "${name(b.parent)}"`);
    }
  }

  for (const card of root.querySelectorAll('.card, .says, .notice')) {
    if (isShown(card) && !mayScroll && card.scrollHeight > card.clientHeight + 1)
      faults.push(`"${name(card)}" must be scrolled by ${card.scrollHeight - card.clientHeight}`);
  }

  const scrolled = [...root.querySelectorAll('*')]
    .filter(scrolls)
    .map((node) => [node, node.scrollTop]);
  const page = document.querySelector('#app');
  for (const control of root.querySelectorAll('button, input, select, textarea, summary')) {
    if (!isShown(control) || getComputedStyle(control).pointerEvents === 'none') continue;
    if (
      !sticksOut(control.getBoundingClientRect(), screen) ||
      control.closest('.card, .notice, dialog')
    )
      control.scrollIntoView({ block: 'center' });
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 24) faults.push(`"${name(control)}" is too small`);
    for (const share of [0.25, 0.5, 0.75]) {
      const top = document.elementFromPoint(box.x + box.width * share, box.y + box.height / 2);
      const isUnderFloating = floating(top) && !control.closest('.controls, .cards');
      if (!control.contains(top) && !isUnderFloating)
        faults.push(`"${name(control)}" is out of reach`);
    }
    if (sticksOutSideways(box, screen)) faults.push(`"${name(control)}" is off the screen`);
  }
  for (const [node, top] of scrolled) node.scrollTop = top;
  if (page.getBoundingClientRect().top !== 0) faults.push('the page has scrolled');
  return [...new Set(faults)];
}
