import type { Hue } from '#common/palette.ts';
import type { Words } from '#common/words.ts';

/** What a course's `course.ts` exports. `Backticks` mark code. */
export interface Course {
  /** Its place among the courses. */
  order: number;
  hue: Hue;
  title: Words;
  /** One sentence on what the reader builds and learns. */
  summary: Words;
}

/** A course that has a finished game, and follows an article. */
export interface GameCourse extends Course {
  /** For the play page, if the game's one line of help is not enough. */
  howToPlay?: Words[];
  article: { title: string; credit: Words };
  /** Each step of the article, in its order, and the id of the lesson that teaches it. */
  steps: { step: Words; lesson: string }[];
  /** Where the course parts from the article. */
  departures: { what: Words; why: Words }[];
}
