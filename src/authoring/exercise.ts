import type { Hue } from '#common/palette.ts';
import type { Label, Words } from '#common/words.ts';
import type { Game, GameEvent } from '#games/engine/game.ts';
import type { Random } from '#games/engine/random.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { ResultShape } from './result-shape.ts';

export * from './result-shape.ts';

/** The game that an exercise drives. The reader's function replaces the rule of the same name. */
export interface Scenario<State, Rules> {
  game: Game<State, Rules>;
  /** A bug hunt opens with its starter in charge, not the finished rule. */
  bugHunt?: boolean;
  /**
   * Whether Run should open the scenario afresh: its moment has passed, or the rule acts only at
   * the start. A game that has ended always does.
   */
  isOver?(state: State): boolean;
}

export interface Case<Args> {
  /** A few words on what this case tries. */
  about: Words;
  /** A function among them stands for `random`, and is replaced by a freshly seeded one. */
  args: Args;
}

/** A wrong turn that beginners take. Its message names the cause, with `backticks` round code. */
export interface Mistake<Args extends unknown[], Result> {
  id: string;
  message: Words;
  /** The mistaken function. It is the reader's mistake if the two agree on every case. */
  like(...args: Args): Result;
}

/** Something to point out in one wrong result. One case proves no cause, so it names none. */
export interface Sign<Args extends unknown[], Result> {
  id: string;
  /** What is on show, and what the task wants there. Nothing about the reader's code. */
  seen: Words;
  when(yours: Result, expected: Result, ...args: Args): boolean;
}

/** One labelled picture, or piece of code, in a verdict. */
export interface Panel {
  label: Label;
  picture?: Picture;
  /** Shown when there is no picture, and read aloud when there is. */
  text: Label;
}

export interface Finding {
  passed: boolean;
  /** What was measured. Like a sign, it names no cause. */
  message: Words;
  /** Names this kind of failure, as a sign's id does. */
  sign?: string;
  panels: Panel[];
}

export interface PropertyTools<Args extends unknown[], Result> {
  /** The reader's function. A fault in it ends the property, and is explained for you. */
  call(...args: Args): Result;
  /** Seeded, so the same code always gets the same finding. */
  random: Random;
  /** Steps that the reader's code has taken in this property, so that slow code is sampled less. */
  steps(): number;
}

/** A check over many calls, such as fairness. It is tried once every case passes. */
export interface Property<Args extends unknown[], Result> {
  about: Words;
  check(tools: PropertyTools<Args, Result>): Finding;
}

export interface Exercise<Args extends unknown[] = unknown[], Result = unknown, State = unknown> {
  solution(...args: Args): Result;
  returns: ResultShape;
  /** Without one, the reader's function is only checked, and the game on screen is left alone. */
  scenario?: Scenario<State, object>;
  cases: Case<Args>[];
  /** Where the inputs are few: all that the function can be given. */
  everyInput?(): Args[];
  /** Elsewhere: both sides of every boundary, and every shape of input. */
  edges?(): Args[];
  /** Makes one more case, to be judged like the fixed ones. */
  generate?(random: Random): Args;
  /** For exercises with many right results. Otherwise a result must equal the solution's. */
  accepts?(yours: Result, expected: Result, ...args: Args): boolean;
  properties?: Property<Args, Result>[];
  /** Tried in order. */
  mistakes?: Mistake<Args, Result>[];
  /** Tried in order, when no mistake is proven. */
  signs?: Sign<Args, Result>[];
  /** The colour of the tiles in the usual pictures. Blue unless given. */
  hue?: Hue;
  /** Replaces the usual pictures, which show grids and lists as tiles and anything else as code. */
  drawGiven?(...args: Args): Picture;
  /** `other` is the result to mark differences from. `result` may be far out of range. */
  drawResult?(result: Result, other: Result, ...args: Args): Picture;
}

export function defineExercise<Args extends unknown[], Result, State>(
  exercise: Exercise<Args, Result, State>,
): Exercise<Args, Result, State> {
  return exercise;
}

/** Cases that need no name. */
export function examples<Args extends unknown[]>(...calls: NoInfer<Args>[]): Case<Args>[] {
  return calls.map((args, at) => ({
    about: { en: `Example ${at + 1}`, zh: `例 ${at + 1}` },
    args,
  }));
}

/** What the content tests try on an exercise. Readers never load it. */
export interface Answers {
  /** Two or more, written quite differently from the solution. */
  right: string[];
  /** Three or more, each with the id of the mistake, sign or problem that it must be told about. */
  wrong: { mistake: string; code: string }[];
  /** A few seconds of play in which the starter and the solution look different. */
  script?: GameEvent[];
  /** Any input that the task allows. Written apart from the cases, it finds what they miss. */
  anyInput?(random: Random): unknown[];
  /** With properties: a stricter judge of an answer that passed, but differs from the solution. */
  isAlsoRight?(answer: (...args: unknown[]) => unknown): boolean;
}
