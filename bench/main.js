// Runs the benchmarks named on the command line, or all of them.
import { cpus } from 'node:os';
import { launch } from '../tests/support/chromium.js';
import { serve } from '../tests/support/server.js';
import { guessing, hints, review, run } from './coach.js';
import { files } from './files.js';
import { firstClick } from './first-click.js';
import { history } from './history.js';
import { load } from './load.js';
import { ghost, moves } from './moves.js';
import { par } from './par.js';
import { pictures } from './pictures.js';
import { puzzles } from './puzzles.js';
import { shapes } from './shapes.js';
import { leaks, soak } from './soak.js';
import { dealing, probabilities } from './solver.js';

const BENCHMARKS = {
  load,
  dealing,
  probabilities,
  'first-click': firstClick,
  puzzles,
  par,
  guessing,
  hints,
  review,
  run,
  moves,
  ghost,
  shapes,
  history,
  files,
  pictures,
  leaks,
  soak,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}`,
  );
  process.exit(2);
}

const [site, browser] = await Promise.all([serve(), launch()]);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const name of names) await BENCHMARKS[name](browser, site.url);
} finally {
  site.stop();
  await browser.close();
}
