import type { Demo, Game, Stored } from '#games/engine/game.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Scene } from '#games/engine/scene.ts';
import type { Drawing } from '#kit/drawing.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { compileProgram } from '#runner/compiler/program/compile-program.ts';
import { Meter } from '#runner/worker/meter.ts';
import { Copy } from '#runner/worker/round/copy.ts';
import type { ExerciseFolder } from './catalogue.ts';
import { briefOf } from './exercise-code.ts';

export const STILL_SEED = 1;

const starters = import.meta.glob<object>('/src/content/lessons/*/*/**/starter.ts');
const games = import.meta.glob<Game<unknown, object>>('/src/games/*/game.ts', { import: 'game' });

export function loadGame(course: string): Promise<Game<unknown, object>> {
  return games[`/src/games/${course}/game.ts`]();
}

export function openingScene(
  game: Game<unknown, object>,
  rules = game.rules,
  stored?: Stored,
): Scene {
  return game.view(game.start(seededRandom(STILL_SEED), rules), rules, stored);
}

/** The first frame of an exercise's game, if it has one, exactly as the live one will draw it. */
export async function exerciseStill(exercise: ExerciseFolder): Promise<Scene | undefined> {
  const { scenario, solution } = await exercise.load();
  if (!scenario) return undefined;
  const inCharge = scenario.bugHunt
    ? await starters[`/${exercise.folder}/starter.ts`]()
    : { [briefOf(exercise).task.name]: solution };
  return openingScene(scenario.game, { ...scenario.game.rules, ...inCharge });
}

const demos = import.meta.glob<Demo<unknown, object>>('/src/games/*/demo.ts', { import: 'demo' });

export async function demoStill(course: string): Promise<Scene> {
  return openingScene((await demos[`/src/games/${course}/demo.ts`]()).game);
}

/** Whether a game calls a rule as it starts. */
export function actsAtStart(game: Game<unknown, object>, rule: string): boolean {
  let called = false;
  const watched = (...args: unknown[]): unknown => {
    called = true;
    return Reflect.get(game.rules, rule)(...args);
  };
  game.start(seededRandom(STILL_SEED), { ...game.rules, [rule]: watched });
  return called;
}

/** The first frame of one of our own programs, and the keys that it names. */
export function programStill(source: string): {
  drawing: Drawing;
  isStill: boolean;
  keys: string[];
} {
  const compiled = compileProgram(source, parse);
  if (!compiled.ok) throw compiled.error;
  const { program, keys } = compiled;
  const copy = new Copy(program, { seed: STILL_SEED, startedAt: 0, saved: {} }, new Meter());
  copy.playFrame([]);
  if (copy.fault) throw new Error(`A model answer stopped: ${JSON.stringify(copy.fault)}`);
  return { drawing: copy.world.pad.toDrawing(), isStill: copy.isStill, keys };
}
