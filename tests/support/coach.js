// What the coach shows.
import { open } from './suite.js';

export const coach = (app, text) =>
  app.page.locator('.coach').getByText(text).first().waitFor({ state: 'attached' });

/** The cells with that mark, as `x,y`. */
export const marked = (app, mark) =>
  app.page.$$eval(`[data-mark="${mark}"]`, (all) =>
    all.map(({ dataset }) => `${dataset.x},${dataset.y}`),
  );

/** A row of six 1s under covered cells, with a 1-1 at each end. */
export async function openWall(t, options) {
  const app = await open(t, '#board=.*..*./....../......', options);
  await app.click(0, 2);
  return app;
}
