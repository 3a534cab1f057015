import type { Words } from '#common/words.ts';

/** One thing to look up. `Backticks` mark code. */
export interface Entry {
  /** Its place on the page, as in `reference/#for`. Ids are public. */
  id: string;
  title: Words;
  /** How it is written in code. */
  code?: string[];
  /** Other names for it, in either language, with ` | ` between them. */
  also?: string;
  /** The id of the lesson that teaches it, or 'studio'. */
  lesson: string;
  what: Words;
  /** A whole program. The words of the games have none, nor any of the fields below. */
  example?: string;
  mistake?: Words;
  /** Left out where that language has nothing like it. */
  scratch?: Words;
  python?: string;
}
