// What the built site weighs after brotli, against its budgets. Run by itself, it prints that.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';

/** Each part's name, its files, and its budget in bytes. */
const PARTS = [
  ['Before the shell paints', /^index\.html$/, 15_000],
  ['The page, to be played', /^(index\.html|app-.*|page-.*\.js|locales.en\..*)$/, 350_000],
  ["The solver's worker", /^worker(-start\.js|\.js|_bg\.wasm)$/, 160_000],
  ['The file worker, on demand', /^worker_files/, 300_000],
];

/**
 * @param {string} site
 * @returns {{ name: string, files: string[], bytes: number, budget: number }[]}
 */
export function sizes(site) {
  const weigh = (file) => brotliCompressSync(readFileSync(join(site, file))).length;
  return PARTS.map(([name, pattern, budget]) => {
    const files = readdirSync(site, { recursive: true }).filter((file) => pattern.test(file));
    return { name, files, bytes: files.reduce((sum, file) => sum + weigh(file), 0), budget };
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { name, bytes, budget } of sizes(process.argv[2])) {
    const figures = `${(bytes / 1000).toFixed(1).padStart(6)} KB of ${budget / 1000}`;
    console.log(`${name.padEnd(28)}${figures}${bytes > budget ? '  OVER BUDGET' : ''}`);
  }
}
