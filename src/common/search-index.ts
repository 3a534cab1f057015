// The build writes the search index in this shape, and the search dialog reads it.

/** The text from one heading to the next. */
export interface Passage {
  heading: string;
  /** The id to scroll to. */
  anchor?: string;
  text: string;
}

export interface IndexedPage {
  path: string;
  title: string;
  /** For an entry of the reference: its id, and all that it is called in either language or in code. */
  entry?: { id: string; names: string[] };
  course?: string;
  /** The name of the function that the lesson has its reader write. */
  exercise?: string;
  passages: Passage[];
  /** Hints, answers, notes and controls: a search finds their page, but does not quote them. */
  hidden: string;
}
