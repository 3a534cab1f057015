// The whole parser, and the words for refusals and faults, gathered so that they load as one file.
export { parse } from '../compile/parse.ts';
export { explainFault } from './explain-fault.ts';
export { explainRefusal } from './explain-refusal.ts';
export { explainProgramFault } from './program/explain-program-fault.ts';
