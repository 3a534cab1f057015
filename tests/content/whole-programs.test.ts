import { describe, expect, test } from 'vitest';
import { findExercise, findLesson, gameCourses } from '#build/catalogue.ts';
import { exerciseCode } from '#build/exercise-code.ts';
import { finalProgramOf, programCode } from '#build/program-code.ts';
import { loadFigures } from '#components/figures/registry.ts';
import { wholeGameOf } from '#components/program/whole-game.build.ts';
import { legalPlans } from '#games/aeroplane/match/plan.ts';
import { RULES } from '#games/aeroplane/rulebook.ts';
import { randomIndex, seededRandom } from '#games/engine/random.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { compileProgram } from '#runner/compiler/program/compile-program.ts';
import { withOwnFunctions } from '#runner/compiler/program/own-functions.ts';
import { declaring, statementsOf } from '#runner/compiler/program/statements.ts';
import { Trial } from '#runner/worker/round/check/trial.ts';
import { matchWith } from '../unit/aeroplane/support.ts';
import { atOf, vectors, wellOf } from '../unit/blocks/vectors.ts';
import { groups as puzzle } from '../unit/puzzle/vectors.ts';
import { gridOf, groups as snake, listed } from '../unit/snake/vectors.ts';
import aeroplane from '../vectors/aeroplane.json';
import { answersOf } from './support/answers.ts';

const gameOf = (course: string) => wholeGameOf(course, 'en')!.game;

function starterFor(source: string) {
  const compiled = compileProgram(source, parse);
  if (!compiled.ok) throw compiled.error;
  return (state = {}, how = {}) => {
    const game = new Trial(compiled.program, how).begin();
    for (const [name, value] of Object.entries(state)) game.assign(name, value);
    return game;
  };
}

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

describe('the puzzle', () => {
  const start = starterFor(gameOf('puzzle').source);

  test('moves and judges as the vectors say', () => {
    for (const { input, expected } of puzzle.moves.cases) {
      const game = start({ board: input.board });
      // This game holds still once it is solved, where the vectors play on.
      for (const key of input.keys) {
        if (!game.call('isSolved', game.read('board'))) game.press(ARROWS[key] ?? 'x');
        else if (key in ARROWS) {
          game.assign('before', game.read('board'));
          game.assign('board', game.call('slide', game.read('board'), key));
          game.call('countMove');
        }
      }
      const [board, moves] = [game.read('board'), game.read('moves')];
      expect({ board, moves, solved: game.call('isSolved', board) }).toEqual(expected);
    }
    for (const { input, expected } of puzzle.solvable.cases)
      expect(start().call('isSolvable', input.board)).toBe(expected.solvable);
  });

  test('its own deal is played to a win', () => {
    const game = start();
    const routes = new Map([[String(game.read('board')), [] as string[]]]);
    const finder = start();
    const queue = [{ board: game.read('board'), distance: 1 }];
    while (queue[0].distance > 0) {
      const { board } = queue.shift()!;
      for (const [way, key] of Object.entries(ARROWS)) {
        const next = finder.call('slide', board, way);
        if (routes.has(String(next))) continue;
        routes.set(String(next), [...routes.get(String(board))!, key]);
        queue.push({ board: next, distance: Number(finder.call('distanceToGoal', next)) });
      }
      queue.sort((a, b) => a.distance - b.distance);
    }
    const route = routes.get(String(queue[0].board))!;
    game.press(...route);
    expect(game.texts()).toEqual(expect.arrayContaining(['Solved!', `Moves ${route.length}`]));
    expect(game.notes()).toBeGreaterThan(0);
  });
});

describe('Falling Blocks', () => {
  const start = starterFor(gameOf('blocks').source);
  const at = (input) => start({ well: wellOf(input), piece: input.piece, at: atOf(input) });

  test('turns, falls, lands and clears as the vectors say', () => {
    for (const { input, expected } of vectors('rotate')) {
      const game = at({ rows: [], x: 4, y: 5, ...input });
      game.press(...Array(input.turns).fill('ArrowUp'));
      expect(game.read('piece')).toEqual(expected);
    }
    for (const { input, expected } of vectors('canMove'))
      expect(start().call('canMove', wellOf(input), input.piece, atOf(input))).toBe(expected);
    for (const { input, expected } of vectors('tick')) {
      const game = at(input);
      game.call('onTimer');
      if (!expected.locked) expect(game.read('at')).toEqual(atOf({ ...input, y: input.y + 1 }));
      expect(game.read('well')).toEqual(wellOf(expected.locked ? expected : input));
      if (expected.gameOver) expect(game.read('isOver')).toBe(true);
    }
    for (const { input, correct } of [...vectors('lateClear'), ...vectors('adjacentClear')]) {
      const game = at({ piece: [[0]], x: 0, y: 5, ...input });
      game.call('land');
      expect([game.read('well'), game.read('points')]).toEqual([wellOf(correct), correct.score]);
    }
  });

  test('a well that is left to fill ends the game, and Enter begins another', () => {
    const game = start({}, { set: { FALL_MS: 20 } });
    game.wait(400);
    expect(game.texts()).toContain('Game over');
    game.press('Enter');
    expect(game.texts()).not.toContain('Game over');
  });
});

describe('Snake', () => {
  const start = starterFor(gameOf('snake').source);
  const KEYS = { up: 'w', down: 's', left: 'a', right: 'd' };
  const cellsIn = (game) => listed(game.read('game').grid);

  function play({ cells, dirs }, direction) {
    const game = start({ game: { grid: gridOf(cells), direction }, apple: { row: -1, col: -1 } });
    for (const way of dirs) {
      game.call('onKey', KEYS[way]);
      game.call('step');
    }
    return game;
  }

  test('starts, crawls, wraps and crashes as the vectors say', () => {
    expect(cellsIn(start())).toEqual(snake.start.cases[0].expected.cells);
    for (const { input, expected } of [...snake.steps.cases, ...snake.wraps.cases])
      expect(cellsIn(play(input, input.dirs[0] ?? 'right'))).toEqual(expected);
    const mended = [snake.tailChase, snake.reverse, snake.selfCross].flatMap(({ cases }) => cases);
    for (const { input, correct } of mended) {
      const [[row, col], [neckRow, neckCol]] = input.cells;
      const across = col > neckCol ? 'right' : 'left';
      const game = play(input, row === neckRow ? across : row > neckRow ? 'down' : 'up');
      expect({ cells: cellsIn(game), dead: game.read('isOver') }).toEqual(correct);
    }
  });

  test('a snake that sweeps a small board fills it, which ends the game', () => {
    const game = start({}, { set: { ROWS: 9, COLS: 9, STEP_MS: 1e6 } });
    // Eight steps right and one down visit every cell of this board in turn.
    for (let step = 4; !game.read('isOver') && step < 9000; step++) {
      game.call('onKey', step % 9 === 8 ? 's' : 'd');
      game.call('step');
    }
    game.wait(1);
    expect(game.texts()).toEqual(['Snake  81', 'Press Enter']);
  });
});

describe('Aeroplane Chess', () => {
  const start = starterFor(gameOf('aeroplane').source);
  const { groups } = aeroplane;
  const game = start();

  function planIn(planes: number[][], roll: number) {
    const { players, turn } = matchWith(planes);
    for (const [name, value] of Object.entries({ players, turn, roll })) game.assign(name, value);
    return game.call('movable').includes(0) ? game.call('planFor', 0) : undefined;
  }

  test('moves and places planes as the vectors say', () => {
    const names = ['takeOff', 'plain', 'bounce', 'jump', 'flight', 'blockedFlight', 'capture'];
    for (const { input, expected } of [...names, 'blockade'].flatMap(
      (name) => groups[name].cases,
    )) {
      const { player, rel, roll, others = [] } = input;
      const plan = planIn([[player, rel], ...others], roll);
      expect(plan && [plan.to, plan.hits.map((hit) => [hit.player, hit.position])]).toEqual(
        expected ? [expected.rel, expected.captured.map((index) => others[index])] : undefined,
      );
    }
    for (const { input, expected } of groups.square.cases) {
      planIn([[input.player, input.rel]], 1);
      expect(Object.values(game.call('pointOf', input.player, 0))).toEqual(expected);
    }
  });

  test('plans each move of seeded games as the finished game does', () => {
    const random = seededRandom(1);
    const live = start({}, { set: { PEOPLE: 0 } });
    for (let move = 0; move < 600 && live.read('phase') !== 'won'; move++) {
      live.call('onTimer');
      const [players, turn, roll] = [
        live.read('players'),
        live.read('turn'),
        1 + randomIndex(random, 6),
      ];
      for (const [name, value] of Object.entries({ players, turn, roll })) game.assign(name, value);
      const ours = game.call('movable').map((plane) => game.call('planFor', plane));
      const theirs = legalPlans({ ...matchWith([[0, -2]]), players, turn }, roll, RULES);
      expect(ours.map(({ to, hits }) => [to, hits.length])).toEqual(
        theirs.map(({ to, captures }) => [to, captures]),
      );
    }
  });

  test('a person at the keys plays three computers to the end', () => {
    const live = start();
    for (let move = 0; move < 5000 && live.read('phase') !== 'won'; move++) {
      for (const key of ' 1234') live.call('onKey', key);
      live.call('onTimer');
    }
    live.wait(1);
    expect(live.texts()).toContain('The winner!');
    expect(live.read('players')[live.number('turn')].planes).toEqual([55, 55, 55, 55]);
  });
});

test('the brick game can be won by keeping the bat under the ball', () => {
  const game = starterFor(finalProgramOf('start', 'en'))();
  for (let frame = 0; frame < 60 * 60 * 10 && !game.call('isOver'); frame++) {
    const gap = game.number('ballX') - game.number('batX') - 40;
    if (Math.abs(gap) > 6) game.press(gap < 0 ? 'ArrowLeft' : 'ArrowRight');
    else game.wait(1);
  }
  expect([game.read('bricksLeft'), game.saved('best')]).toEqual([0, game.read('score')]);
});

describe.for(gameCourses)('$id', ({ id }) => {
  const { source, parts } = gameOf(id);
  const KEYS = [
    'ArrowUp',
    'w',
    ' ',
    'ArrowLeft',
    'a',
    '1',
    'ArrowDown',
    's',
    '2',
    'ArrowRight',
    'd',
  ];

  function played(code: string) {
    const game = starterFor(code)(
      {},
      { set: { ...{ blocks: { FALL_MS: 30 }, aeroplane: { THINK_MS: 17 } }[id] } },
    );
    for (let frame = 0; frame < 120; frame++) game.press(KEYS[frame % KEYS.length]);
    return new Set(game.shapes().map((shape) => JSON.stringify(shape)));
  }

  test('every taught rule is there as its file has it', () => {
    for (const { exerciseId } of parts.filter(({ isProgram }) => !isProgram))
      expect(source).toContain(exerciseCode(findExercise(exerciseId), 'en').solution);
  });

  test('its figure shows only calls that are in the code, and every taught rule', async () => {
    const { triggers } = await loadFigures(findLesson(`${id}/whole-program`).folder);
    const statements = statementsOf(source);
    const calls: string[] = triggers.flatMap((trigger) => trigger.calls);
    const nameOf = (call: string) => call.replace(/\W/g, '');
    calls.forEach((call, index) => {
      const depth = call.search(/\S/);
      const caller = calls.slice(0, index).findLast((each) => each.search(/\S/) < depth);
      const text = caller ? declaring(nameOf(caller), statements)?.text : source;
      expect(text, call).toContain(`${nameOf(call)}(`);
    });
    const starred = new Set(calls.filter((call) => call.includes('*')).map(nameOf));
    expect(starred).toEqual(new Set(parts.flatMap((part) => (part.isProgram ? [] : part.name))));
  });

  test('it plays the same with any right answer swapped in', async () => {
    const ours = played(source);
    for (const part of parts.filter(({ isProgram }) => !isProgram)) {
      for (const code of (await answersOf(findExercise(part.exerciseId)))!.right) {
        const own = withOwnFunctions(source, [{ ...part, code }], [source]);
        expect(own.names, code).toEqual([part.name]);
        const shapes = played(own.code);
        // Right answers to these two give different games.
        if (!/^(shuffle|chooseMove)$/.test(part.name)) expect(shapes, code).toEqual(ours);
      }
    }
  });
});

describe('swapping in', () => {
  const { source, parts } = gameOf('snake');
  const own = (name: string, code: string) => ({
    ...parts.find((part) => part.name === name)!,
    code,
  });
  const swap = (into: string, ...functions) => withOwnFunctions(into, functions, [source]);

  test('keeps a helper apart from a name that the program has, and brings what was given', () => {
    const hue = own(
      'hueOf',
      'const CELL = 7\nexport const hueOf = (n: number) => n * CELL // mine',
    );
    const startup = own(
      'startup',
      'function startup(r, c) { const g = emptyGrid(r, c); g[middle(r)][0] = 1; return g; }',
    );
    const game = starterFor(swap(source, hue, startup).code)();
    expect([game.call('hueOf', 2), game.read('CELL')]).toEqual([14, 18]);
    expect(listed(game.read('game').grid)).toEqual([[8, 0, 1]]);
  });

  test('takes a function and its new helpers out of a whole program', () => {
    const { starter } = programCode(findExercise('snake/whole-program/apple'), 'en');
    const code = `const LUCKY = 3;\n${starter.replace('row: 8,', 'row: LUCKY,').replace('= 18', '= 9')}`;
    const game = starterFor(swap(source, own('freeCell', code)).code)();
    expect([game.read('apple'), game.read('CELL')]).toEqual([{ row: 3, col: 20 }, 18]);
  });

  test('leaves alone what the reader has changed here, and code that does not parse', () => {
    const hue = own('hueOf', 'const hueOf = () => 1;');
    for (const code of [source.replace('value * 10', 'value * 20'), `${source}{`])
      expect(swap(code, hue)).toEqual({ code, names: [] });
  });
});
