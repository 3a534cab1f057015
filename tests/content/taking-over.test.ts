import { afterEach, describe, expect, test } from 'vitest';
import { findExercise, functionExercises, gameCourses, lessonsOf } from '#build/catalogue.ts';
import { briefOf, exerciseCode, finalRuleExercises, ruleChangedBy } from '#build/exercise-code.ts';
import { loadGame } from '#build/stills.ts';
import { exerciseWorker, gameWorker } from '#build/worker-bundle.ts';
import { presses, ticks, type GameEvent } from '#games/engine/game.ts';
import { pick, seededRandom } from '#games/engine/random.ts';
import { compileTraced } from '#runner/compiler/trace/compile-traced.ts';
import { GameSession } from '#runner/host/game-session.ts';
import type { Connection } from '#runner/protocol/messages.ts';
import type { Program } from '#runner/protocol/program.ts';
import { MALFORMED, oddResults } from './support/results.ts';
import { programOf, startWorker, withWorker } from './support/workers.ts';

const taskOf = (id: string) => briefOf(findExercise(id)).task;

describe('Run in a game under way', async () => {
  const exercise = findExercise('blocks/rotate');
  const bundle = await exerciseWorker(exercise);
  const { task, solution: RIGHT } = exerciseCode(exercise, 'en');
  const MIRROR = 'const rotate = (p) => p.map((_, c) => p.map((row) => row[c]));';
  const THROWS = 'function rotate(p) {\n  const size = p.length;\n  return p[size][0];\n}';
  let session: GameSession;

  async function run(source: string) {
    session.worker.close();
    session.worker = startWorker(bundle);
    session.mine = true;
    await session.worker.ask('load', [programOf(task, source)]);
    return session.takeOver();
  }
  async function begin(source: string) {
    session = new GameSession(startWorker(bundle), 1);
    await session.open();
    await run(source);
    await session.advance(160);
  }
  const now = () => JSON.parse(session.timeline!.now.state);
  const piece = () =>
    now()
      .piece.grid.map((row) => row.join(''))
      .join('/');
  afterEach(() => session.worker.close());

  test('new code takes over at the present moment', async () => {
    await begin(RIGHT);
    const before = now();
    await run(MIRROR);
    expect(now()).toEqual(before);
    await session.input(presses('ArrowUp'));
    expect(piece()).toBe('100/111/000');
  });

  test('the game first goes back to just before a wrong result', async () => {
    await begin(MIRROR);
    const before = now();
    await session.input(presses('ArrowUp', ' '));
    await run(RIGHT);
    expect(now()).toEqual(before);
    expect(session.replaying).toBe(false);
  });

  test('after a rewind, the same inputs replay with the new code', async () => {
    await begin(MIRROR);
    await session.input([...presses('ArrowUp'), ...ticks(5)]);
    await session.seek(100);
    await run(RIGHT);
    while (session.replaying) await session.advance(1);
    expect(piece()).toBe('000/111/100');
  });

  test.for([10, 4000])(
    'a key that was down at a wrong result %i ticks ago is let go',
    async (ago) => {
      await begin(MIRROR);
      const key = 'ArrowLeft';
      await session.input([
        { type: 'press', key },
        ...presses('ArrowUp'),
        { type: 'release', key },
      ]);
      await session.advance(ago);
      await run(RIGHT);
      expect([piece(), now().held]).toEqual(['110/010/010', []]);
      await session.seek(50);
      while (session.replaying) await session.advance(10);
      expect(now().held).toEqual([]);
    },
  );

  test('a game that has ended opens afresh', async () => {
    await begin(RIGHT);
    for (let drop = 0; drop < 20 && now().phase !== 'lost'; drop++)
      await session.input(presses(' '));
    expect(now().phase).toBe('lost');
    await run(RIGHT);
    expect([now().phase, now().locked]).toEqual(['playing', 0]);
  });

  test('a throw keeps the last good frame, and that very call can be stepped through', async () => {
    await begin(THROWS);
    const before = now();
    const { failure } = await session.input(presses('ArrowUp'));
    expect(now()).toEqual(before);
    expect(failure?.fault).toMatchObject({ kind: 'throw', line: 3 });
    const { program } = compileTraced(THROWS, task) as never;
    const { trace } = await session.worker.ask('trace', { program, target: failure!.target });
    expect(trace?.steps.map(({ line }) => line)).toEqual(expect.arrayContaining([2, 3]));
  });
});

test('a rule that calls another gets the reader’s version', async () => {
  const never = programOf(taskOf('blocks/collision'), 'const canMove = () => false;');
  const asks = programOf(
    taskOf('blocks/gravity'),
    'function fall(well, piece, at) { console.log(canMove(well, piece, at)); return at; }',
  );
  await withWorker(await gameWorker('blocks'), async (worker) => {
    await worker.ask('load', [never, asks]);
    const { printed } = await worker.ask('play', { from: { seed: 1 }, events: [], mine: true });
    expect(printed.lines[0].text).toBe('false');
  });
});

test('rewinding to the start keeps what the game recalled', async () => {
  await withWorker(await gameWorker('blocks'), async (worker) => {
    const session = new GameSession(worker, 1);
    await session.open([{ type: 'recall', memory: '500' }]);
    await session.input(presses('Enter'));
    expect((await session.seek(0)).memory).toBe('500');
  });
});

describe.for(gameCourses)('the finished $id game', async ({ id }) => {
  const bundle = await gameWorker(id);
  const rules = finalRuleExercises(id);
  const { manual } = await loadGame(id);
  const random = seededRandom(7);
  // Some rules only draw what is moving, so a frame is drawn just after each key too.
  const turns: GameEvent[][] = Array.from({ length: 30 }, (_, turn) => [
    [...presses(turn === 0 ? 'Enter' : pick(random, manual.keys)), ...ticks(3)],
    ticks(12),
  ]).flat();
  async function play(worker: Connection, programs: Program[]) {
    await worker.ask('load', programs);
    let played = await worker.ask('play', { from: { seed: 3 }, events: [], mine: true });
    for (const events of turns) {
      if (played.failure) break;
      played = await worker.ask('play', { from: played.moments.at(-1)!, events, mine: true });
    }
    return played;
  }

  test('plays exactly the same on every model answer', async () => {
    const answers = rules
      .map((rule) => exerciseCode(rule, 'en'))
      .map(({ task, solution }) => programOf(task, solution));
    const mine = await withWorker(bundle, (worker) => play(worker, answers));
    const finished = await withWorker(bundle, (worker) => play(worker, []));
    expect(mine.failure).toBeUndefined();
    expect([mine.moments.at(-1), mine.scene]).toEqual([finished.moments.at(-1), finished.scene]);
  });

  const challenges = functionExercises(lessonsOf(id)).filter(ruleChangedBy);
  test.for(challenges)('runs on the rule that $id changes', async (challenge) => {
    const { task, solution } = exerciseCode(challenge, 'en');
    const played = await withWorker(bundle, (worker) => play(worker, [programOf(task, solution)]));
    expect(played.failure).toBeUndefined();
  });

  test.for(rules)('stops on a malformed result from $id, and survives odd ones', async (rule) => {
    const { task } = briefOf(rule);
    await withWorker(bundle, async (worker) => {
      const failureOn = async (result: string) =>
        (await play(worker, [programOf(task, `const ${task.name} = () => ${result};`)])).failure;
      // This also shows that the game reaches the rule, without which nothing here could fail.
      for (const result of MALFORMED)
        expect((await failureOn(result))?.fault.kind, result).toBe('malformed');
      for (const result of oddResults((await rule.load()).returns)) {
        expect(await failureOn(result), result.slice(0, 60)).toBeUndefined();
      }
    });
  });
});
