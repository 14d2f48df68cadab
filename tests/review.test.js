// After a loss, and the review of a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './support/chromium.js';
import { coach, marked, openWall } from './support/coach.js';
import { openStatistics, statistics } from './support/data.js';
import { EASY, minesOf } from './support/deals.js';
import {
  open,
  openTab,
  openWithClock,
  openWithSlowSolver,
  startEasy,
  startEasyInEarnest,
  winEasy,
} from './support/suite.js';

const [MINE] = minesOf(EASY.layout);

test('the banner says what lost the game, and "Show me" shows it', async (t) => {
  const wall = '.*..*./....../......';
  for (const [layout, clicks, line, shown, mark, cells] of [
    [
      wall,
      [
        [0, 2],
        [1, 0],
      ],
      'The numbers showed that mine',
      'the numbers prove it',
      'mine',
      ['1,0'],
    ],
    [
      wall,
      [
        [0, 2],
        [2, 0, 'right'],
        [1, 1],
      ],
      'A wrong flag misled the chord',
      'The flag at B is wrong',
      'wrong',
      ['2,0'],
    ],
    [
      '*.../....',
      [
        [1, 0],
        [0, 0],
      ],
      'That guess was needless',
      'There is no need: B is safe',
      'safe',
      ['3,0'],
    ],
    [
      '*..*/....',
      [
        [1, 1],
        [3, 0],
      ],
      'Forced guess: 50% (safest 20%)',
      'the best guess is B, at 20%',
      'safe',
      [],
    ],
  ]) {
    const app = await open(t, `#board=${layout}`, { device: PHONE });
    for (const click of clicks) await app.click(...click);
    await app.page.getByRole('heading', { name: line }).waitFor();
    await app.button('Show me').tap();
    await coach(app, shown);
    assert.deepEqual(await marked(app, mark), cells);
    await app.page.goBack();
    await app.status('lost');
  }
});

test('par plays to a win, and Back or a reload returns to the review', async (t) => {
  const app = await open(t, '#board=.../.*./...', { device: PHONE });
  await app.clear('.../.*./...');
  await app.page.locator('.figures').tap();
  await app.button('Review').tap();
  const watch = app.page.locator('.watch-par');
  for (const leave of [() => app.page.goBack(), () => app.page.reload()]) {
    assert.match(await watch.innerText(), /8 clicks, par 5/);
    await watch.press('Enter');
    await app.page.getByText('Par, after 5 of 5').waitFor();
    assert.equal((await marked(app, 'wrong')).length, 8 - 5);
    await leave();
    await watch.waitFor();
  }
});

test('a loss that is undone counts once, and the game goes on as assisted', async (t) => {
  const app = await open(t);
  await startEasy(app);
  const position = await app.board();
  await app.click(...MINE);
  await app.button('Show me').click();
  await app.button('Undo').click();
  await app.shows(position);
  await app.click(...MINE);
  await app.page.keyboard.press('u');
  await app.reload();
  await app.shows(position);
  await app.clear(EASY.layout);
  assert.equal(await app.page.locator('.badge').textContent(), 'Assisted');
  const { list, Games } = await statistics(app, 'Easy');
  assert.deepEqual([list, Games], [['Lost'], '1']);
});

test('a board can be retried as practice, from its marked first cell', async (t) => {
  const app = await open(t);
  await startEasy(app);
  await app.click(...MINE);
  await app.button('Show me').click();
  await app.button('Retry').click();
  await app.reload();
  await app.untouched();
  assert.deepEqual(await marked(app, 'safe'), [EASY.first.join()]);
  await app.click(...EASY.first);
  await app.clear(EASY.layout);
  assert.deepEqual((await statistics(app, 'Unranked games')).list, ['Won']);
});

/** Wins the wall with one wasted click, and opens its review from the history. */
async function reviewWall(t) {
  const app = await openWall(t);
  for (const cell of [
    [0, 2],
    [0, 0],
    [2, 0],
    [3, 0],
    [5, 0],
  ])
    await app.click(...cell);
  await app.status('won');
  await app.page.keyboard.press('n');
  const position = await startEasyInEarnest(app);
  await openStatistics(app, 'Unranked games');
  await app.button(/^Won/).click();
  await app.button('Review').click();
  await app.status('won');
  await app.button('Next move').click();
  await coach(
    app,
    '4 proved, 0 needless guesses, 0 forced guesses, 0 mistakes and 1 wasted click.',
  );
  return [app, position];
}

test('a game from the history is stepped, scrubbed and played, and the game in progress waits', async (t) => {
  const [app, position] = await reviewWall(t);
  await app.untouched();
  await app.button('Next move').click();
  await coach(app, 'Move 2 of 6: wasted click');
  await app.click(3, 0);
  await app.shows('######/111111/000000');
  await app.page.getByRole('slider').press('ArrowRight');
  await coach(app, 'A can be proved safe');
  await app.page.getByRole('slider').press('End');
  await app.status('won');
  await app.page.getByRole('slider').press('Home');
  await app.button('Speed: 1×').click();
  await app.button('Speed: 2×').waitFor();
  await app.button('Play the replay').click();
  await app.status('won');
  await app.button('Play the replay').waitFor();

  await app.button('Back').click();
  await app.page.getByRole('dialog').waitFor();
  await app.closeSheet();
  await app.status('paused');
  await app.page.keyboard.press('p');
  await app.shows(position);
  assert.doesNotMatch(await app.page.locator('.level').textContent(), /Assisted/);
});

test('key moments are marked and jumped to, and one can be played on from', async (t) => {
  const app = await open(t, '#board=*..../...../....*');
  await app.click(1, 1);
  await app.click(1, 0);
  await app.click(1, 1);
  await app.page.waitForFunction(() => document.querySelector('#timer').textContent >= 3);
  await app.click(1, 1);
  await app.click(0, 0);
  await app.button('Show me').click();
  await app.page.locator('.timeline .pause').waitFor();
  await app.button('Previous key moment').click();
  await coach(app, /Move 4 of 5: wasted click, after [\d.]+ s/);
  await app.button('Previous key moment').click();
  await coach(app, 'Move 2 of 5: forced guess');
  await app.button('Play on').click();
  await app.shows('#####/#1###/#####');
  await app.click(1, 0);
  await app.shows('#1###/#1###/#####');
});

test('an abandoned game that has been reviewed comes back as assisted', async (t) => {
  const app = await open(t);
  await startEasyInEarnest(app);
  await app.page.keyboard.press('n');
  await app.openSheet('Statistics');
  await app.button(/^Abandoned/).click();
  await app.button('Review').click();
  await coach(app, 'Abandoned');
  await app.reload();
  await app.button('Back to the game').click();
  await app.openSheet('Take back the unfinished game');
  await app.page.getByText('Assisted').waitFor();
});

test('so does one that another tab is still playing', async (t) => {
  const app = await open(t);
  await startEasyInEarnest(app);
  const other = await openTab(t, app.context);
  await other.page.keyboard.press('n');
  await startEasy(other);
  await other.click(...MINE);
  await other.openSheet('Statistics');
  await other.button(/^Abandoned/).click();
  await other.button('Review').click();
  await app.page.getByText('Assisted').waitFor();
});

test('a review opens on the habit to work on, shows it on the board, and leads to its drill', async (t) => {
  const app = await openWithClock(t, '#board=.*..*./....../......');
  await app.click(0, 2);
  for (const [x, waitMs] of [
    [2, 20_000],
    [0, 0],
    [3, 0],
    [5, 0],
  ]) {
    await app.page.clock.fastForward(waitMs);
    await app.click(x, 0);
  }
  await app.page.locator('.strip').click();
  await coach(app, /Stalls took 2\d\.\d s, most of all at this pattern/);
  await app.status('won');
  await app.button(/Stalls$/).click();
  assert.equal(await app.page.locator('.time-map circle').count(), 1);

  await app.button('Show me').click();
  await coach(app, /Move 2 of 5: proved, after 2\d/);
  await app.shows('######/111111/000000');
  await app.button('Summary').press('Enter');
  await app.button('Drill it').press('Enter');
  await coach(app, 'One minute from your first move');
});

test('a review shows no button that its advice would replace', async (t) => {
  const [app, release] = await openWithSlowSolver(t, '', { device: PHONE });
  await winEasy(app);
  await app.page.locator('.verdicts').tap();
  await coach(app, 'Won');
  assert.equal(await app.page.locator('.summary .actions button').count(), 0);
  release();
  await app.button('Retry').waitFor();
});
