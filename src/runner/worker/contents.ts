import type { Exercise, ResultShape, Scenario } from '#authoring/exercise.ts';

/** A function that the reader's may replace. */
interface Slot {
  returns: ResultShape;
  given: Record<string, unknown>;
}

/** An exercise, with its function and parameters as the starter names them. */
export interface Checks {
  name: string;
  parameters: string[];
  exercise: Exercise;
}

/** What one worker bundle holds: a game, an exercise's checks, or both. */
export interface WorkerContents {
  scenario?: Scenario<unknown, object>;
  slots: Record<string, Slot>;
  checks?: Checks;
}
