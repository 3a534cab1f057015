import type { Panel } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import type { GameEvent, Stored } from '#games/engine/game.ts';
import type { Scene } from '#games/engine/scene.ts';
import type { Note } from '#games/engine/sound.ts';
import type { Clue, Fault } from './fault.ts';
import type { Printed } from './printed.ts';
import type { Program } from './program.ts';
import type { ProgramFault, RoundRequest } from './round.ts';
import type { Trace } from './trace.ts';

/** One check, in full. */
export interface Report {
  index: number;
  message?: Words;
  /** The id of the mistake or sign that `message` is about. */
  mistake?: string;
  /** Whether `message` names a proven cause, and does not just say what is seen. */
  proven?: boolean;
  /** Whether the call gives another result when no call has come before it. */
  carriesOver?: boolean;
  fault?: ProgramFault;
  clues: Clue[];
  panels: Panel[];
  printed: Printed;
  /** Whether it was a single call, which can be stepped through. */
  traceable: boolean;
}

export interface Verdict {
  passed: boolean;
  checks: { about: Words; mark: 'passed' | 'failed' | 'skipped' }[];
  /** The first crash, or else the plainest failure. */
  report: Report;
}

/** Whether a program could pass. It is `slim` if only a property can tell. */
export type Chance = 'none' | 'slim' | 'good';

export interface PlayRequest {
  from: { state: string } | { seed: number };
  events: GameEvent[];
  /** Whether the loaded programs are in charge, or the finished rules. */
  mine: boolean;
  stored?: Stored;
}

/** `call` counts the calls to `rule` within the start, update or view that failed. */
export interface RuleFailure {
  rule: string;
  call: number;
  fault: Fault;
}

export interface Played {
  /** One for the start, if there was one, and one for each event up to any failure. */
  moments: { state: string; wrong: boolean }[];
  /** Missing when a rule failed before anything could be drawn. */
  scene?: Scene;
  sounds: Note[];
  printed: Printed;
  /** Whether the scenario has nothing more to show. */
  over: boolean;
  memory?: string;
  failure?: RuleFailure;
}

export type TraceTarget = { check: number } | { play: PlayRequest; call: number };

/** What a page can ask a worker. */
export interface Service {
  /** Puts the reader's programs in charge of their rules. */
  load(programs: Program[]): { failure?: RuleFailure };
  /**
   * Runs the checks and the game once and forgets them, so that the real Run finds them compiled.
   * The page keeps the scene's shapes, and is not sent them again.
   */
  warmUp(starter: Program): { scene?: Scene };
  /** Freezes every global, so that one pupil's code can leave nothing behind for the next one's. */
  seal(nothing: undefined): object;
  check(program: Program): Verdict;
  /** One check of the last verdict. */
  report(index: number): Report;
  /** A quick look at many forms of one program. */
  sift(request: { name: string; codes: string[] }): Chance[];
  play(request: PlayRequest): Played;
  trace(request: { program: Program; target: TraceTarget }): { trace?: Trace };
  /** Plays a whole program. Lessons do not load the reply's schema, so `askRound` applies it. */
  round(request: RoundRequest): unknown;
}

export type Method = keyof Service;
export type Input<Name extends Method> = Parameters<Service[Name]>[0];
export type Output<Name extends Method> = ReturnType<Service[Name]>;

/** A page's line to one worker. A request that gets no sound answer rejects with WorkerLost. */
export interface Connection {
  ask<Name extends Method>(method: Name, input: Input<Name>): Promise<Output<Name>>;
  close(): void;
}

export class WorkerLost extends Error {
  /** False when the reader's code cannot be to blame: the worker never started, or was closed. */
  readonly stuck: boolean;
  /** All that is known about how the code ended, if it is to blame. */
  readonly fault: Fault;

  constructor(reason: string, stuck: boolean, fault: Fault = { kind: 'no-answer' }) {
    super(reason);
    this.stuck = stuck;
    this.fault = fault;
  }
}

export function isStuck(error: unknown): error is WorkerLost {
  return error instanceof WorkerLost && error.stuck;
}
