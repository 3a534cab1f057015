// The words for code that runs without a fault and is wrong, gathered so that they load as one file.
export { findDoubt } from '../program/doubts.ts';
export { explainCarriedOver } from '../run/carried-over.ts';
export { explainClues } from '../run/clues.ts';
export { findLikelyBugs } from './likely-bugs.ts';
