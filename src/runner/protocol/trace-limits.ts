/** The most that one trace keeps. */
export const TRACE_LIMITS = {
  steps: 3000,
  /** Cells in all the different lists and grids together. */
  cells: 300_000,
  /** Items of one list. */
  items: 120,
  /** Rows, and columns, of one grid. */
  side: 32,
  /** Variables, and cells read or written, in one step. */
  variables: 32,
  touches: 64,
  /** Characters in one piece of text. */
  text: 120,
};
