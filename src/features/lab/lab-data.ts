import type { Language } from '#common/words.ts';
import type { Manual } from '#games/engine/game.ts';
import type { Status } from '#games/engine/scene.ts';
import type { Program, Task } from '#runner/protocol/program.ts';

/** What the build tells a lab about its lesson. */
export interface LabData {
  lessonId: string;
  language: Language;
  task: Task;
  starter: string;
  solution: string;
  declarations: string;
  /** The seed of the still picture, so that nothing changes when the live game replaces it. */
  seed: number;
  manual: Manual;
  status: Status;
  /** A bug hunt's starter, which is in charge from the start. */
  buggy?: Program;
  /** Where to go after passing, from the site's root. */
  nextPath: string;
}

export function workerPath(lessonId: string): string {
  return `workers/${lessonId}.js`;
}
