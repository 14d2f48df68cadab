// What the built site weighs after brotli. Run by itself, it prints that.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';

/** Each part's name, its files, and its ceiling in bytes, which only an accident should reach. */
const PARTS = [
  ['Before the shell paints', /^index\.html$/, 22_000],
  ['The first board, to be played', /^(index\.html|starter-.*)$/, 110_000],
  ['The page, to be played', /^(index\.html|app-.*|page-.*\.(js|css)|locales.en\..*)$/, 600_000],
  ["The solver's worker", /^worker(-start\.js|\.js|_bg\.wasm)$/, 200_000],
];

/** Each worker but the solver's is a part of its own. */
const otherWorkers = (files) =>
  files
    .flatMap((file) => file.match(/^worker_(\w+)\.js$/)?.[1] ?? [])
    .map((name) => [
      `The ${name} worker, on demand`,
      new RegExp(`^worker_${name}(\\.js|_bg\\.wasm)$`),
      350_000,
    ]);

/**
 * @param {string} site
 * @returns {{ name: string, files: string[], bytes: number, budget: number }[]}
 */
export function sizes(site) {
  const all = readdirSync(site, { recursive: true });
  const weigh = (file) => brotliCompressSync(readFileSync(join(site, file))).length;
  return [...PARTS, ...otherWorkers(all)].map(([name, pattern, budget]) => {
    const files = all.filter((file) => pattern.test(file));
    return { name, files, bytes: files.reduce((sum, file) => sum + weigh(file), 0), budget };
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { name, bytes, budget } of sizes(process.argv[2])) {
    const figures = `${(bytes / 1000).toFixed(1).padStart(6)} KB of ${budget / 1000}`;
    console.log(`${name.padEnd(30)}${figures}${bytes > budget ? '  TOO LARGE' : ''}`);
  }
}
