/**
 * The lines that a lesson's listings need round them to run and show something, by the listing's
 * region, or else its file. The listing goes where a line has only `…`.
 */
export type Runs = Record<string, string[]>;
