import { crawl as firstCrawl } from '#content/lessons/snake/03-crawl/solution.ts';
import { moveUp as asPrinted } from '#content/lessons/snake/04-move-up/starter.ts';
import { game as moveUpGame } from '#content/lessons/snake/04-move-up/scenario.ts';
import { oddOrEven } from '#content/lessons/snake/06-if-else/solution.ts';
import { readScore } from '#content/lessons/snake/07-else-if/grades.ts';
import { game as starGame } from '#content/lessons/snake/07-else-if/scenario.ts';
import { grade } from '#content/lessons/snake/07-else-if/solution.ts';
import { BEAT_TICKS as RUN_BEAT, RUN_TICKS } from '#content/lessons/snake/07-else-if/star-run.ts';
import { bandBy, bmiOf, bmiText, CUTS } from '#content/lessons/snake/08-bmi/bands.ts';
import { bmiBand } from '#content/lessons/snake/08-bmi/solution.ts';
import { game as keysGame } from '#content/lessons/snake/09-keys/scenario.ts';
import { game as wrapGame } from '#content/lessons/snake/10-wrap/scenario.ts';
import { afterJobs } from '#content/lessons/snake/shared/crawl-jobs.ts';
import { BEAT_TICKS, SLIDE_TICKS } from '#content/lessons/snake/shared/pace.ts';
import { cellsAround, freeSteps, randomSnake } from '#content/lessons/snake/shared/samples.ts';
import { presses, replay, ticks, TICKS_PER_SECOND } from '#games/engine/game.ts';
import { sameCell } from '#games/engine/grid.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Cell, Direction, Grid } from '#games/engine/types.ts';
import { neighbour, segmentsOf } from '#games/snake/body.ts';
import { crawl } from '#games/snake/rules/crawl.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { describe, expect, test } from 'vitest';
import { directionsOf, gridOf, groups, listed } from './vectors.ts';

const OPENING = startup(ROWS, COLS);

function crawlAsPrinted(grid: Grid, direction: Direction): Grid {
  return firstCrawl(grid, neighbour(grid, findHead(grid), direction));
}

describe('the side topics agree with the vectors', () => {
  test.each(groups.parity.cases)('parity of $input.n', ({ input, expected }) => {
    expect(oddOrEven(input.n)).toBe(expected);
  });

  test.each(groups.grade.cases)('grade of $input.score', ({ input, expected }) => {
    expect(grade(input.score)).toBe(expected);
  });

  test.each(groups.bmi.cases)('$input.kg kg at $input.cm cm', ({ input, expected }) => {
    const bmi = bmiOf(input.kg, input.cm / 100);
    expect(bmi).toBeCloseTo(expected.bmi, 2);
    expect(bmiBand(input.kg, input.cm / 100)).toBe(expected.china);
    expect(bandBy(CUTS.china, bmi)).toBe(expected.china);
    expect(bandBy(CUTS.who, bmi)).toBe(expected.who);
  });
});

describe('the bugs in the lessons are the article’s own', () => {
  const defects = [...groups.tailChase.cases, ...groups.reverse.cases, ...groups.selfCross.cases];
  test.each(defects)('the first crawl, going $input.dirs', ({ input, as_published }) => {
    const grid = directionsOf(input).reduce(crawlAsPrinted, gridOf(input.cells));
    expect(listed(grid)).toEqual(as_published.cells);
  });

  test.each(groups.moveUpTypo.cases)('moving up $input.ticks times', (vector) => {
    const steps = presses(...Array<string>(vector.input.ticks).fill('w'));
    const opening = moveUpGame.start(seededRandom(1), moveUpGame.rules);
    const printed = replay(moveUpGame, opening, steps, { moveUp: asPrinted });
    expect(listed(printed.snake.grid)).toEqual(vector.as_published.cells);
    expect(listed(replay(moveUpGame, opening, steps).snake.grid)).toEqual(vector.correct.cells);
  });
});

describe('what the lessons say', () => {
  test('the grid has 459 cells, and the head starts in row 8, column 13', () => {
    expect(OPENING.flat()).toHaveLength(459);
    expect(findHead(OPENING)).toEqual({ row: 8, col: 13 });
    expect(findTail(OPENING)).toEqual({ row: 8, col: 9 });
  });

  test('turning straight back cuts five cells to three', () => {
    const opening = keysGame.start(seededRandom(1), keysGame.rules);
    const turned = replay(keysGame, opening, presses('a', 'a', 'a'), { steer: () => 'left' });
    expect(segmentsOf(turned.snake.grid)).toHaveLength(3);
  });

  test('the fast pace is a beat every 100 ms, and the run for stars lasts 20 seconds', () => {
    expect((BEAT_TICKS.fast * 1000) / TICKS_PER_SECOND).toBe(100);
    expect(RUN_TICKS / TICKS_PER_SECOND).toBe(20);
  });

  test('70 kg at 1.75 m is a BMI of about 22.9', () => {
    expect(bmiText(bmiOf(70, 1.75))).toBe('22.9');
  });

  test('a snake of four can have its tail beside its head, and one of five cannot', () => {
    const canClose = (path: Cell[], length: number): boolean => {
      const around = cellsAround(OPENING, path[path.length - 1]);
      if (path.length === length) return around.some((cell) => sameCell(cell, path[0]));
      const free = around.filter((cell) => !path.some((taken) => sameCell(taken, cell)));
      return free.some((cell) => canClose([...path, cell], length));
    };
    const lengths = [4, 5, 6, 7].map((length) => canClose([{ row: 0, col: 0 }], length));
    expect(lengths).toEqual([true, false, true, false]);
  });

  test('the figures’ four jobs add up to crawl', () => {
    const random = seededRandom(5);
    for (let sample = 0; sample < 200; sample++) {
      const grid = randomSnake(random);
      const [head] = freeSteps(grid);
      expect(afterJobs(grid, head, ['age', 'find', 'wipe', 'head'])).toEqual(crawl(grid, head));
    }
  });
});

test('a typed score is read as people type it, and anything else is refused', () => {
  expect([' 85 ', '８５', '89。5', '0', '100'].map(readScore)).toEqual([85, 85, 89.5, 0, 100]);
  for (const typed of ['', 'ten', '-1', '101', '1e1', '0x10', '8 5']) {
    expect(readScore(typed)).toBeNull();
  }
});

test('the run waits while a score is typed, and is graded by the share of stars reached', () => {
  const opening = starGame.start(seededRandom(1), starGame.rules);
  const typed = replay(starGame, opening, [
    { type: 'input', name: 'score', value: '7' },
    ...ticks(60),
  ]);
  expect(typed).toEqual({ ...opening, typed: '7' });
  const stars = opening.stars.map((_, index) => ({ row: index < 7 ? 8 : 0, col: 14 + index }));
  const ended = replay(starGame, { ...opening, stars }, [
    ...presses('d'),
    ...ticks(RUN_TICKS + RUN_BEAT),
  ]);
  const { phase, description } = starGame.view(ended, starGame.rules).status;
  expect(phase).toBe('won');
  expect(description.en).toContain('70%: fair');
});

test('a BMI just under a cut is never shown as the cut itself', () => {
  expect([23.975, 24, 18.5].map(bmiText)).toEqual(['23.9', '24.0', '18.5']);
});

test('one step at a time, the game rests after each key and the single-step button moves one cell', () => {
  const opening = keysGame.start(seededRandom(1), keysGame.rules);
  const isResting = (state: typeof opening): boolean =>
    keysGame.view(state, keysGame.rules).status.resting;
  const pressed = replay(keysGame, opening, [...presses('w'), ...ticks(SLIDE_TICKS)]);
  const stepped = replay(keysGame, opening, ticks(keysGame.manual.ticksPerStep));
  expect([opening, pressed, stepped].map(isResting)).toEqual([true, true, true]);
  expect(findHead(pressed.snake.grid)).toEqual({ row: 7, col: 13 });
  expect(findHead(stepped.snake.grid)).toEqual({ row: 8, col: 14 });
});

test.each([
  ['Space', presses(' ')],
  ['a tap', [{ type: 'tap', x: 0, y: 0 } as const]],
])('a turn still counts when %s follows it at once', (_, step) => {
  const opening = wrapGame.start(seededRandom(1), wrapGame.rules);
  const { snake } = replay(wrapGame, opening, [...presses('ArrowUp'), ...step]);
  expect(findHead(snake.grid)).toMatchObject({ row: 12, col: 23 });
});
