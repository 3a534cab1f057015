import { signal, type Signal } from '@preact/signals';
import type { Language, Words } from '#common/words.ts';
import type { TypeErrors } from '#components/editor/editor.ts';
import { LiveGameDisplay, type CompiledCode } from '#components/game/live-game.ts';
import type { ExerciseData, LessonData } from '#components/lesson/lesson-data.ts';
import type { Checked } from '#runner/host/check-code.ts';
import type { Report } from '#runner/protocol/messages.ts';
import type { Trace } from '#runner/protocol/trace.ts';

/** A finished Run. `report` is the check on show, and `problem` goes with it. */
export interface Result extends Checked {
  source: string;
  report?: Report;
  count: number;
}

/** One recorded call, for the stepper. */
export interface SteppedCall {
  trace: Trace;
  source: string;
  /** For a program: the frame. */
  at?: number;
  /** The check that was asked for and the one recorded, if they are not the same. */
  swap?: { wanted: Words; taken: Words };
}

/** The code that a game opens on: a bug hunt's starter, or none. */
export function openingCode({ game, starter, task }: ExerciseData): CompiledCode[] {
  return game?.buggy ? [{ source: starter, task, program: game.buggy }] : [];
}

/** What one exercise's lab shows. The build renders one of these too, with no lab behind it. */
export class LabDisplay {
  readonly lesson: LessonData;
  readonly exercise: ExerciseData;
  readonly language: Language;
  /** Missing when the exercise drives no game. */
  readonly game: LiveGameDisplay | undefined;
  /** The editor's text. A result from any other code must say so, or go. */
  readonly code: Signal<string>;
  /** Whether that text came in a link, and is not the reader's own. */
  readonly isShared = signal(false);
  readonly typeErrors = signal<TypeErrors | undefined>(undefined);
  readonly ready = signal(false);
  readonly running = signal(false);
  /** Whether something that the lab needs could not be loaded. */
  readonly unreachable = signal(false);
  readonly result = signal<Result | undefined>(undefined);
  readonly stepping = signal<SteppedCall | undefined>(undefined);
  /** The code that Reset replaced, until the next edit. */
  readonly beforeReset = signal<string | undefined>(undefined);

  constructor(lesson: LessonData, exercise: ExerciseData) {
    this.lesson = lesson;
    this.exercise = exercise;
    this.language = lesson.language;
    this.code = signal(exercise.starter);
    this.game = exercise.game && new LiveGameDisplay(openingCode(exercise));
  }
}
