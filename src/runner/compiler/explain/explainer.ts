// All the words that load on demand, gathered so that they load as one file.
export { explainClues, explainFault } from './explain-fault.ts';
export { explainRefusal } from './explain-refusal.ts';
export { findLikelyBugs } from './lint/likely-bugs.ts';
export { explainCarriedOver } from './run/carried-over.ts';
