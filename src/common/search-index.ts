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
  course?: string;
  /** The name of the function that the lesson has its reader write. */
  exercise?: string;
  passages: Passage[];
  /** Hints, answers, notes and controls: a search finds their page, but does not quote them. */
  hidden: string;
}
