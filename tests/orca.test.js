// What a real screen reader says. It is skipped where Orca is not installed.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { hasOrca, listen } from './support/orca.js';
import { serve } from './support/server.js';

const site = await serve();
after(() => site.stop());
const options = { skip: !hasOrca && 'Orca is not installed' };

test('Orca speaks a short game and a hint, and says each thing once', options, async (t) => {
  const orca = await listen(t, `${site.url}#board=.*..*./....../......`);
  await orca.until(/New game\. Minefield, 6 by 3, 2 mines\./);
  await orca.press('Tab', /Go to the board/);
  assert.doesNotMatch(await orca.press('Return', /Row 1\..*Focus mode/), /Covered/);
  assert.equal(await orca.press('Down', /column 1\./), 'Covered, row 2, column 1.');
  await orca.press('Down', /row 3/);
  await orca.press('Return', /Opened 12 cells\. From row 2, column 1 to row 3, column 6\./);
  assert.equal(await orca.press('j', /covered/), '1, row 2, column 1. Needs 1 more, 2 covered.');
  assert.equal(await orca.press('r', /times/), 'Row 2. 1, 6 times.');
  await orca.press('t', /^The clock shows \d+ seconds?\. 2 mines left\.$/);

  const look = await orca.press('h', /column \d\.$/);
  const why = await orca.press('h', /Safe: .*\.$/);
  assert.equal(
    `${look} ${why}`,
    'Compare the two ringed numbers. Which covered cells do they share? Ringed: row 2, column 1; row 2, column 2. ' +
      'A is row 2, column 1. B is row 2, column 2. The mine that A needs must be in the cells it shares with B. ' +
      'That gives B all it needs, so B’s other cell is safe. Striped: row 1, column 1; row 1, column 2. Safe: row 1, column 3.',
  );
  await orca.press('h', /Opened: 1\./);
  await orca.press('Up Return End Return Left Left Return', /You won!/);
});

test('Orca speaks a puzzle’s rule and its refusal', options, async (t) => {
  const orca = await listen(t, `${site.url}#puzzle=10-2`);
  await orca.until(/A count at the edge gives the mines in its row or column\..*line is safe\./);
  while (!/Row 1/.test(await orca.press('Tab', /button|Row 1|safe/)));
  await orca.press('Down', /row 2, column 1/);
  await orca.press('s', /Row 2: 0 mines, 0 flagged, 5 covered\. Column 1: 1 mine,/);
  await orca.press('Up Right Right', /row 1, column 4/);
  const refusal = await orca.press('Return', /Would be safe: .*\.$/);
  assert.match(
    refusal,
    /^A is row 1, column 4\. A could be a mine\. The marked cells fit every clue as drawn, and also the other way round\. [^A]*$/,
  );
});
