import type { Language } from '#common/words.ts';
import type { CompiledCode } from '#components/game/live-game.ts';
import type { Manual } from '#games/engine/game.ts';
import type { Status } from '#games/engine/scene.ts';
import type { Task } from '#runner/protocol/program.ts';

/** A taught rule of the finished game. */
export interface RuleInfo {
  task: Task;
  exerciseId: string;
  lessonId: string;
  lessonTitle: string;
  solution: string;
  /** Such a rule shows its effect only when the game opens afresh. */
  actsAtStart: boolean;
}

/** What the build tells a play page. */
export interface PlayData {
  course: string;
  title: string;
  language: Language;
  manual: Manual;
  status: Status;
  rules: RuleInfo[];
  declarations: string;
}

/** What a saved game file holds, besides the script that plays it. */
export interface SavedGame extends Pick<PlayData, 'course' | 'language' | 'manual' | 'status'> {
  /** Keeps this file's best score or position apart from any other's. */
  fileId: number;
  worker: string;
  code: CompiledCode[];
}

export const SAVED_GAME_SCRIPT = 'workers/saved-game.js';

export function gameWorkerPath(course: string): string {
  return `workers/play/${course}.js`;
}
