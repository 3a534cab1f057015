import { findChild } from '#browser/find-child.ts';
import { readData } from '#browser/page-data.ts';
import type { Role } from '#common/exercise-id.ts';
import type { Language } from '#common/words.ts';
import type { WholeGame } from '#components/program/whole-game.ts';
import type { Manual } from '#games/engine/game.ts';
import type { Status } from '#games/engine/scene.ts';
import type { Program, Task } from '#runner/protocol/program.ts';

/** The game that an exercise drives, as it opens. */
export interface GameData {
  /** The seed of the still picture, so that nothing changes when the live game replaces it. */
  seed: number;
  manual: Manual;
  status: Status;
  /** Its width over its height. */
  aspect: number;
  /** A bug hunt's starter, which is in charge from the start. */
  buggy?: Program;
}

/** What is known of an exercise that is a whole program. */
export interface ProgramData {
  /** Its name in the studio, if it is a game to keep. */
  gameTitle?: string;
  /** Where the gap in a long starter is. */
  workLine?: number;
}

export interface ExerciseData {
  id: string;
  slug: string;
  title: string;
  role: Role;
  /** The id of the exercise whose answer it adds to. */
  continues?: string;
  /** For a challenge: the id of the exercise that teaches the finished game's rule of this name. */
  changesRule?: string;
  task: Task;
  starter: string;
  solution: string;
  /** Of a long program, the parts that the reader changes. They stand for it on slides and paper. */
  excerpt?: { starter: string; solution: string };
  /** Ambient TypeScript for the editor. */
  declarations: string;
  game?: GameData;
  program?: ProgramData;
}

/** What the build tells a page about its lesson. */
export interface LessonData {
  lessonId: string;
  language: Language;
  exercises: ExerciseData[];
  /** The slug of the exercise that the build put in the editor. */
  opening: string;
  /** The slug of the exercise whose game the build put on screen. */
  openingGame: string;
  /** Where to go after passing, from the site's root. */
  nextPath: string;
  /** In the lesson that has the course's whole game. */
  wholeGame?: WholeGame;
}

export function readLessonData(): LessonData {
  return readData(findChild(document.body, '[data-lab]'));
}
