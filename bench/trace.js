// Main-thread time from Chromium's own trace.

/** Script, style and layout. Painting is left out. */
const WORK = new Set([
  'EventDispatch',
  'FireAnimationFrame',
  'FunctionCall',
  'TimerFire',
  'RunMicrotasks',
  'UpdateLayoutTree',
  'Layout',
]);

/**
 * Marks the trace from the next `from` event to the end of the frame that follows the next `to`.
 * Runs in the page.
 * @param {[string, string]} events
 * @returns {void}
 */
function arm([from, to]) {
  const once = { once: true, capture: true };
  addEventListener(from, () => console.timeStamp('from'), once);
  globalThis.measured = new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(console.timeStamp('to'));
    addEventListener(to, () => requestAnimationFrame(() => port2.postMessage(0)), once);
  });
}

/**
 * @callback Sample
 * @param {string} label
 * @param {[string, string]} events
 * @param {() => Promise<unknown>} input
 * @returns {Promise<void>}
 */

/**
 * @param {import('playwright-core').Browser} browser
 * @param {import('playwright-core').Page} page
 * @param {(sample: Sample) => Promise<void>} script
 * @returns {Promise<Record<string, number[]>>} The milliseconds of each sample, by label.
 */
export async function traced(browser, page, script) {
  const labels = [];
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await script(async (label, events, input) => {
    labels.push(label);
    await page.evaluate(arm, events);
    await input();
    await page.evaluate(() => globalThis.measured);
  });
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const marks = events.filter(({ name }) => name === 'TimeStamp');
  if (marks.length !== 2 * labels.length) throw new Error('the trace lost marks');
  const work = events.filter(
    ({ name, pid, tid }) => WORK.has(name) && pid === marks[0].pid && tid === marks[0].tid,
  );

  const samples = {};
  for (const [index, label] of labels.entries()) {
    // Events nest, so only time that no earlier one covered is added.
    let [total, reached, end] = [0, marks[2 * index].ts, marks[2 * index + 1].ts];
    for (const { ts, dur = 0 } of work) {
      const until = Math.min(ts + dur, end);
      if (ts >= end || until <= reached) continue;
      total += until - Math.max(ts, reached);
      reached = until;
    }
    samples[label] = [...(samples[label] ?? []), total / 1000];
  }
  return samples;
}
