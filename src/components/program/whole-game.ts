/** One function of a whole game that an exercise has the reader write. */
export interface WrittenPart {
  name: string;
  exerciseId: string;
  /** Whether that exercise's answer is a whole program. */
  isProgram: boolean;
  /** What that exercise gives the reader, and the game lacks. */
  given: string;
}

/** What the build tells a page about a game that can go to the studio. */
export interface WholeGame {
  title: string;
  source: string;
  parts: WrittenPart[];
}
