// Links, files and text, into the app and out of it.
import { readFileSync } from 'node:fs';

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Presses a button that shares, and returns what it copied. */
export async function copied(app, button) {
  await (button.click ? button : app.button(button)).click();
  await app.says('Copied');
  return app.page.evaluate(() => navigator.clipboard.readText());
}

/** Pastes with the real keys. */
export async function paste(app, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.page.keyboard.press('ControlOrMeta+v');
}

/** Opens a file, given as a path or as `{ name, buffer }`, by the picker. */
export async function pick(app, file) {
  if (!(await app.page.locator('.paste').count())) await app.openSheet('Files and backups');
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Choose a file').click();
  await (await chooser).setFiles(file.name ? { mimeType: '', ...file } : file);
}

/** Drags a file in from the desktop. */
export async function drop(app, path) {
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await app.cdp.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
  }
}

/** Presses a button that saves a file, and returns the file. */
export async function saved(app, button) {
  const started = app.page.waitForEvent('download');
  await app.button(button).click();
  const download = await started;
  await app.says('The file has gone to your browser');
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** The figures in the open sheet, by name. */
export async function figures(app) {
  for (const hasText of [/^ZiNi.*\d$/, /^Par.*\d$/])
    await app.page.locator('.explained div', { hasText }).waitFor();
  const rows = await app.page.$$eval('.explained div', (all) =>
    all.map((row) => [row.querySelector('dt span').firstChild.data, row.lastChild.textContent]),
  );
  return Object.fromEntries(rows);
}
