import type { Exercise, ResultShape, Scenario } from '#authoring/exercise.ts';

/** A rule that a reader's function may replace. */
export interface Slot {
  returns: ResultShape;
  given: Record<string, unknown>;
}

export interface Lesson {
  /** The function and its parameters, as the starter names them. */
  name: string;
  parameters: string[];
  exercise: Exercise;
}

/** What one worker bundle holds: a lesson, or a finished game. */
export interface WorkerContents {
  scenario: Scenario<unknown, object>;
  slots: Record<string, Slot>;
  lesson?: Lesson;
}
